//! The `kalah` command: the page's rules and engine, a line in and a line out.

mod answer;
mod atlas;
mod bench;
mod book;
mod check;
mod coach;
mod fair;
mod guide;
mod journal;
mod kept;
mod ladder;
mod lines;
mod network;
mod options;
mod parallel;
mod process_group;
mod program;
mod progress;
mod puzzles;
mod resources;
mod six_seeds;
mod solve;
mod tournament;

use std::{
    io::{Write, stderr},
    process::ExitCode,
};

use answer::Format;
use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use mancala::engine::levels::Level;
use options::{Flags, Options};
use resources::Resources;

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
    flags: Flags,
}

#[derive(Subcommand)]
enum Command {
    /// Reads moves, or a position, a tab and moves, and prints the position after them
    Replay(Format),
    /// Reads a position, and prints it with the exact margin after each of pits 1 to 6
    Solve(solve::SolveArguments),
    /// Reads a position, and prints it with the pit that the page would play
    Move {
        /// gentle, beginner, apprentice, classic, strong, expert or master
        #[arg(long, default_value_t)]
        level: Level,
        /// Read the moves of a game so far in place of a position
        #[arg(long)]
        moves: bool,
        #[command(flatten)]
        format: Format,
    },
    /// Plays levels, stand-ins or programs against each other from varied openings, with sides swapped
    Match(tournament::MatchArguments),
    /// Has each stand-in follow the page's offers for twenty games: what it wins, and at which levels
    Ladder(ladder::LadderArguments),
    /// Measures the solver: stage, nodes, time. One thread unless --threads says otherwise
    Bench(Resources),
    /// Builds and checks Master's opening books
    Book(Proving<book::BookCommand>),
    /// Builds and checks the opening atlas
    Atlas(Proving<atlas::AtlasCommand>),
    /// Takes and checks what is proven of the six-seed opening
    SixSeeds(Proving<six_seeds::SixSeedsCommand>),
    /// Finds and checks starts that are a draw
    Fair(Proving<fair::FairCommand>),
    /// Trains and checks the network that orders the moves of a proof
    Guide(Proving<guide::GuideCommand>),
    /// Trains and checks the network that guesses margins
    #[command(subcommand)]
    Network(network::NetworkCommand),
    /// Makes and checks the puzzles
    #[command(subcommand)]
    Puzzles(puzzles::PuzzlesCommand),
    /// Measures reviews, hints and accuracy
    #[command(subcommand)]
    Coach(coach::CoachCommand),
}

#[derive(clap::Args)]
struct Proving<C: Subcommand> {
    #[command(subcommand)]
    command: C,
    #[command(flatten)]
    resources: Resources,
}

fn main() -> ExitCode {
    resources::refuse_plainly_when_out_of_memory();
    let Cli { command, flags } = Cli::parse();
    let options = Options::try_from(flags)
        .unwrap_or_else(|reason| Cli::command().error(ErrorKind::ArgumentConflict, reason).exit());
    let outcome = match command {
        Command::Replay(format) => answer::replay(options, format),
        Command::Solve(arguments) => solve::run(options, &arguments),
        Command::Move { level, moves, format } => answer::choose(options, level, moves, format),
        Command::Match(arguments) => tournament::run(options, &arguments),
        Command::Ladder(arguments) => ladder::run(options, arguments),
        Command::Bench(resources) => bench::run(options, resources),
        Command::Book(it) => book::run(options, it.resources, it.command),
        Command::Atlas(it) => atlas::run(options, it.resources, it.command),
        Command::SixSeeds(it) => six_seeds::run(options, it.resources, it.command),
        Command::Fair(it) => fair::run(options, it.resources, it.command),
        Command::Guide(it) => guide::run(options, it.resources, it.command),
        Command::Network(command) => network::run(options, command),
        Command::Puzzles(command) => puzzles::run(options, command),
        Command::Coach(command) => coach::run(options, command),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if lines::reader_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If nobody reads the message, the status still tells.
            let _ = writeln!(stderr(), "kalah: {error:#}");
            ExitCode::FAILURE
        }
    }
}
