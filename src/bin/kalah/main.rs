//! The `kalah` command: the page's rules and engine on the command line.

mod answer;
mod atlas;
mod bench;
mod book;
mod coach;
mod coaches;
mod fair;
mod guide;
mod help;
mod journal;
mod ladder;
mod lines;
mod network;
mod options;
mod oware;
mod parallel;
mod process_group;
mod program;
mod progress;
mod proof_file;
mod puzzles;
mod resources;
mod six_seeds;
mod solve;
mod tournament;
mod verify;

use std::{
    io::{Write, stderr},
    process::ExitCode,
};

use answer::Format;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind};
use mancala::rules::Variant;
use options::{Flags, Options};
use resources::Resources;

/// Replay, solve and play Kalah and Oware. The replay, solve and move commands read standard input, and
/// answer each line with one line.
#[derive(Parser)]
#[command(name = "kalah", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    flags: Flags,
}

/// The commands for everyday use, which the help lists first.
#[derive(Subcommand)]
enum Command {
    /// Read moves (or a position, a tab and moves), and print the position after them
    Replay(Format),
    /// Read a position, and print the exact margin after each of pits 1 to 6
    Solve(solve::SolveArguments),
    /// Read a position, and print the pit that the computer plays
    Move(answer::MoveArguments),
    /// Play a match between two levels, simulated players or your own programs
    Match(tournament::MatchArguments),
    #[command(flatten)]
    Tool(Tool),
}

/// The commands that make or measure the project's data, which the help lists separately.
#[derive(Subcommand)]
enum Tool {
    /// Build or verify the opening atlas
    Atlas(WithResources<atlas::AtlasCommand>),
    /// Build or verify Master's opening books
    Book(WithResources<book::BookCommand>),
    /// Extract or verify the proven bounds of the six-seed opening
    SixSeeds(WithResources<six_seeds::SixSeedsCommand>),
    /// Find or verify starting positions that are a draw
    Fair(WithResources<fair::FairCommand>),
    /// Generate or verify the puzzles
    #[command(subcommand)]
    Puzzles(puzzles::PuzzlesCommand),
    /// Train or verify the network that estimates margins
    #[command(subcommand)]
    Network(network::NetworkCommand),
    /// Train or verify the network that orders the solver's moves
    Guide(WithResources<guide::GuideCommand>),
    /// Measure the solver's nodes and time, on one thread unless --threads is given
    Bench(Resources),
    /// Measure the levels at which simulated players settle, and how often they win
    Ladder(ladder::LadderArguments),
    /// Measure the coach's reviews, hints and accuracy scores
    #[command(subcommand)]
    Coach(coach::CoachCommand),
}

/// A tool's own subcommand, together with `--threads` and `--memory`.
#[derive(clap::Args)]
struct WithResources<C: Subcommand> {
    #[command(subcommand)]
    command: C,
    #[command(flatten)]
    resources: Resources,
}

fn run_tool(options: Options, tool: Tool) -> anyhow::Result<()> {
    match tool {
        Tool::Atlas(it) => atlas::run(options, it.resources, it.command),
        Tool::Book(it) => book::run(options, it.resources, it.command),
        Tool::SixSeeds(it) => six_seeds::run(options, it.resources, it.command),
        Tool::Fair(it) => fair::run(options, it.resources, it.command),
        Tool::Puzzles(command) => puzzles::run(options, command),
        Tool::Network(command) => network::run(options, command),
        Tool::Guide(it) => guide::run(options, it.resources, it.command),
        Tool::Bench(resources) => bench::run(options, resources),
        Tool::Ladder(arguments) => ladder::run(options, arguments),
        Tool::Coach(command) => coach::run(options, command),
    }
}

fn run_oware_tool(options: Options, tool: Tool) -> anyhow::Result<()> {
    match tool {
        Tool::Network(command) => oware::network::run(options, command),
        Tool::Bench(_) => oware::bench::run(options),
        Tool::Ladder(_) | Tool::Coach(_) => run_tool(options, tool),
        Tool::Puzzles(command) => oware::puzzles::run(options, command),
        Tool::Atlas(_) | Tool::Book(_) | Tool::SixSeeds(_) | Tool::Fair(_) | Tool::Guide(_) => {
            anyhow::bail!("this tool makes data for Kalah's solver, which Oware does not use")
        }
    }
}

fn main() -> ExitCode {
    resources::report_out_of_memory_as_error();
    let Cli { command, flags } =
        Cli::from_arg_matches(&help::parser().get_matches()).unwrap_or_else(|error| error.exit());
    let options = Options::try_from(flags)
        .unwrap_or_else(|reason| Cli::command().error(ErrorKind::ArgumentConflict, reason).exit());
    let is_oware = options.variant() == Variant::Oware;
    let outcome = match command {
        Command::Solve(arguments) if is_oware => oware::solve::run(options, &arguments),
        Command::Tool(tool) if is_oware => run_oware_tool(options, tool),
        Command::Replay(format) => answer::replay(options, format),
        Command::Solve(arguments) => solve::run(options, &arguments),
        Command::Move(arguments) => answer::choose(options, arguments),
        Command::Match(arguments) => tournament::run(options, &arguments),
        Command::Tool(tool) => run_tool(options, tool),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if lines::is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed, the exit status still reports the failure.
            let _ = writeln!(stderr(), "kalah: {error:#}");
            ExitCode::FAILURE
        }
    }
}
