//! `--threads` and `--memory`, for the subcommands that prove.

use std::{num::NonZeroUsize, str::FromStr, thread};

use anyhow::{Context, Result};
use clap::Args;
use mancala::{
    engine::{Engine, solver::Size},
    rules::Variant,
};

/// The program itself, its stacks and its small tables.
const OTHER_MEGABYTES: usize = 8;

#[derive(Args, Clone, Copy)]
pub struct Resources {
    /// How many threads share each proof [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// The most memory to take, in megabytes or as in 8G
    #[arg(long, global = true, value_name = "SIZE", default_value = "2G")]
    memory: Megabytes,
}

#[derive(Clone, Copy)]
struct Megabytes(usize);

impl FromStr for Megabytes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let scale = match unit.to_ascii_uppercase().as_str() {
            "" | "M" | "MB" => Some(1.0),
            "G" | "GB" => Some(1024.0),
            _ => None,
        };
        let number = number.trim().parse::<f64>().ok().filter(|&it| it >= 0.0);
        let megabytes = number.zip(scale).map(|(number, scale)| Self((number * scale) as usize));
        megabytes.ok_or("a size is a number of megabytes, or is written like 500M or 8G")
    }
}

impl Resources {
    /// One thread, unless more were asked for.
    pub fn alone_by_default(self) -> Self {
        Self { threads: self.threads.or(Some(1)), ..self }
    }

    /// An engine with tables as near to `wanted` as the memory allows.
    pub fn engine(self, variant: Variant, wanted: Size) -> Result<Engine> {
        let asked = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        let threads = asked.or_else(|| thread::available_parallelism().ok());
        Ok(Engine::new(variant, self.size(wanted)?)
            .with_threads(threads.unwrap_or(NonZeroUsize::MIN)))
    }

    /// Fails now if the system would refuse the tables later.
    pub fn size(self, wanted: Size) -> Result<Size> {
        let Megabytes(limit) = self.memory;
        let size = wanted.within(limit.saturating_sub(OTHER_MEGABYTES)).with_context(|| {
            let least = Size::SMALLEST.megabytes() + OTHER_MEGABYTES;
            format!("{limit} MB of memory is too little: the solver needs at least {least} MB")
        })?;
        let needed = size.megabytes() + OTHER_MEGABYTES;
        let mut trial = Vec::<u8>::new();
        trial.try_reserve_exact(needed.saturating_mul(1 << 20)).ok().with_context(|| {
            format!("the system refuses {needed} MB of memory: give a smaller --memory")
        })?;
        // An allocation that is never used may be optimised away.
        std::hint::black_box(trial);
        Ok(size)
    }
}
