//! The `--threads` and `--memory` flags, and the handling of too little memory.

use std::{
    io::{Write, stderr},
    iter,
    num::NonZeroUsize,
    panic, process,
    str::FromStr,
    thread,
};

use anyhow::{Context, Result, bail};
use clap::Args;
use mancala::{
    engine::{Engine, OUT_OF_MEMORY, can_allocate, tables::size::Size},
    rules::Variant,
};

/// An allowance for the program itself, its stacks and its small tables.
const OTHER_MEGABYTES: usize = 8;
const FREE_MORE: &str = "close other programs, or raise the limit that `ulimit -v` shows";

/// The limits on threads and memory, for the subcommands that run the solver.
#[derive(Args, Clone, Copy)]
pub struct Resources {
    /// How many threads to search with [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// The most memory to use, in megabytes or with a unit, as in 8G
    #[arg(long, global = true, value_name = "SIZE", default_value = "2G")]
    memory: Megabytes,
}

#[derive(Clone, Copy)]
struct Megabytes(usize);

impl FromStr for Megabytes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const MEGABYTE: u64 = 1 << 20;
        match parse_size::Config::new().with_binary().with_default_factor(MEGABYTE).parse_size(text)
        {
            Ok(bytes) => Ok(Self((bytes / MEGABYTE) as usize)),
            Err(_) => Err("a size is a number of megabytes, or is written like 500M or 8G"),
        }
    }
}

impl Resources {
    /// Uses one thread unless `--threads` was given.
    pub fn one_thread_by_default(self) -> Self {
        Self { threads: self.threads.or(Some(1)), ..self }
    }

    /// Creates an engine whose tables are as close to `wanted` as the memory limit allows.
    pub fn engine(self, variant: Variant, wanted: Size) -> Result<Engine> {
        Ok(Engine::new(variant, self.size(wanted)?).with_threads(self.threads()))
    }

    pub fn threads(self) -> NonZeroUsize {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        asked.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    /// Shrinks `wanted` to the memory limit. Fails now if the tables could not be allocated later.
    pub fn size(self, wanted: Size) -> Result<Size> {
        let Megabytes(limit) = self.memory;
        let size = wanted.within(limit.saturating_sub(OTHER_MEGABYTES)).with_context(|| {
            let least = Size::SMALLEST.megabytes() + OTHER_MEGABYTES;
            format!("{limit} MB of memory is too little: the solver needs at least {least} MB")
        })?;
        if fits(size) {
            return Ok(size);
        }
        let needed = size.megabytes() + OTHER_MEGABYTES;
        let mut smaller =
            iter::successors(Some(size), |size| size.within(size.megabytes() * 7 / 8));
        match smaller.find(|&size| fits(size)) {
            Some(size) => bail!(
                "the system refuses {needed} MB of memory: give --memory {}M",
                size.megabytes() + OTHER_MEGABYTES
            ),
            None => {
                bail!("the system refuses even the least memory that the solver needs: {FREE_MORE}")
            }
        }
    }
}

fn fits(size: Size) -> bool {
    can_allocate(size.megabytes() + OTHER_MEGABYTES)
}

/// Installs a panic hook that reports a failed table allocation as an ordinary error. A hook is
/// needed because tables are allocated on first use, on any thread.
pub fn report_out_of_memory_as_error() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload().downcast_ref::<String>();
        if message.is_some_and(|message| message.starts_with(OUT_OF_MEMORY)) {
            let _ = writeln!(stderr(), "kalah: {OUT_OF_MEMORY}: {FREE_MORE}");
            process::exit(1);
        }
        usual(panic);
    }));
}
