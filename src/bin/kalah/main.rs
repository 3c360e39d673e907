//! The `kalah` command: the page's rules and engine, a line in and a line out.

mod answer;
mod bench;
mod book;
mod coach;
mod lines;
mod network;
mod parallel;
mod progress;
mod puzzles;
mod tournament;

use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use mancala::{
    engine::level::Level,
    rules::{Capture, Rules, Seeds, Side, Variant},
};

const NOTATION: &str = "\
A position is <6,S,N,s1,…,s6,n1,…,n6>: the two stores, South's pits, North's pits, with a
trailing n when North is to move. Moves are one digit a sowing, as in 3625, or - for none.

  echo 3625 | kalah replay | kalah solve";

/// Replays, solves and plays Kalah. Reads one item a line from standard input.
#[derive(Parser)]
#[command(name = "kalah", version, after_help = NOTATION)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "House rules and chance")]
struct Options {
    /// Seeds in each pit at the start, from 1 to 6
    #[arg(long, global = true, value_name = "N", default_value_t = Seeds::STANDARD)]
    seeds: Seeds,
    /// standard, or empty to store a last seed that has nothing across
    #[arg(long, global = true, value_name = "RULE", default_value_t)]
    capture: Capture,
    /// Who moves first: south or north
    #[arg(long, global = true, value_name = "SIDE", default_value_t)]
    first: Side,
    /// Fixes the random choices
    #[arg(long, global = true, value_name = "N")]
    rng: Option<u64>,
}

impl Options {
    fn rules(self) -> Rules {
        Rules::new(self.seeds, self.capture, self.first)
    }

    fn variant(self) -> Variant {
        self.rules().variant()
    }

    /// Measurements and generated data repeat exactly unless `--rng` says otherwise.
    fn repeatable_seed(self) -> u64 {
        self.rng.unwrap_or(1)
    }
}

#[derive(Subcommand)]
enum Command {
    /// Reads moves, and prints the position after them
    Replay,
    /// Reads a position, and prints it with the exact margin after each of pits 1 to 6
    Solve {
        /// Print only the position's own margin
        #[arg(long)]
        best: bool,
        /// Prove everything from nothing, without the book
        #[arg(long)]
        cold: bool,
    },
    /// Reads a position, and prints it with the pit that the page would play
    Move {
        /// beginner, classic, strong, expert or master
        #[arg(long, default_value_t)]
        level: Level,
        /// Read the moves of a game so far in place of a position
        #[arg(long)]
        moves: bool,
    },
    /// Plays two levels against each other from varied openings, with sides swapped
    Match(tournament::Arguments),
    /// Measures the solver: stage, nodes, time
    Bench,
    /// Builds and checks Master's opening books
    #[command(subcommand)]
    Book(book::Command),
    /// Trains and checks the network that guides the search
    #[command(subcommand)]
    Network(network::Command),
    /// Makes and checks the puzzles
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Measures reviews, hints and accuracy
    #[command(subcommand)]
    Coach(coach::Command),
}

fn main() -> ExitCode {
    let Cli { command, options } = Cli::parse();
    let outcome = match command {
        Command::Replay => answer::replay(options),
        Command::Solve { best, cold } => answer::solve(options, best, cold),
        Command::Move { level, moves } => answer::choose(options, level, moves),
        Command::Match(arguments) => tournament::run(options, &arguments),
        Command::Bench => bench::run(options),
        Command::Book(command) => book::run(options, command),
        Command::Network(command) => network::run(options, command),
        Command::Puzzles(command) => puzzles::run(options, command),
        Command::Coach(command) => coach::run(options, command),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if lines::reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("kalah: {error:#}");
            ExitCode::FAILURE
        }
    }
}
