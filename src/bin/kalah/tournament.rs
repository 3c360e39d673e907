//! `kalah match`: two players, each opening played once from each side.

use std::{
    fmt,
    io::{Write, stdout},
    num::NonZeroUsize,
    str::FromStr,
    sync::OnceLock,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::Args;
use fastrand::Rng;
use mancala::{
    computer::{Computer, Level},
    rules::{Game, Pit, Rules, Side},
};

use crate::{Options, parallel, program::Program, progress};

const PROGRAM_PREFIX: &str = "run:";

#[derive(Args)]
pub struct Arguments {
    /// The player whose points are reported: a level, or run:COMMAND for a program that answers
    /// as `kalah move` does
    level: Player,
    /// The level or program that it plays
    opponent: Player,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "200")]
    games: NonZeroUsize,
    /// How many random moves open each pair of games
    #[arg(long, value_name = "N", default_value_t = 3)]
    opening: usize,
    /// How long a program may take over a move, its start included
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    limit.filter(|it| !it.is_zero()).ok_or("a time limit is a number of seconds above zero")
}

#[derive(Clone)]
enum Player {
    Level(Level),
    Program(String),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix(PROGRAM_PREFIX) {
            Some(command) => Ok(Self::Program(command.to_owned())),
            None => text
                .parse()
                .map(Self::Level)
                .map_err(|error| format!("{error}; a program is written {PROGRAM_PREFIX}COMMAND")),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Program(command) => write!(f, "{PROGRAM_PREFIX}{command}"),
        }
    }
}

/// A game to be played on from its opening, and the side of the first player named.
struct Fixture {
    game: Game,
    side: Side,
    seed: u64,
}

/// One thread's players. Each program runs once for each thread, and is started on first use.
struct Table<'a> {
    arguments: &'a Arguments,
    computer: Computer,
    seats: [(&'a Player, Option<Program>); 2],
}

impl Table<'_> {
    /// The final lead of the first player named.
    fn play(&mut self, Fixture { game, side, seed }: &Fixture) -> Result<i32> {
        let mut game = game.clone();
        while let Some(mover) = game.position().to_move() {
            let seat = usize::from(mover != *side);
            let pit = self.choose(seat, &game, *seed);
            game.play(pit.with_context(|| self.seats[seat].0.to_string())?)?;
        }
        Ok(game.position().lead(*side))
    }

    fn choose(&mut self, seat: usize, game: &Game, seed: u64) -> Result<Pit> {
        let program = match &mut self.seats[seat] {
            (Player::Level(level), _) => {
                return Ok(self.computer.choose(game, *level, seed).expect("the game is not over"));
            }
            (_, Some(program)) => program,
            (Player::Program(command), unstarted) => unstarted.insert(Program::start(command)?),
        };
        program.choose(game.position(), self.arguments.time_limit)
    }
}

fn fixtures(rules: Rules, opening: usize, rng: &mut Rng) -> [Fixture; 2] {
    let mut game = Game::new(rules);
    for _ in 0..opening {
        let Some(pit) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) else {
            break;
        };
        game.play(pit).expect("a legal move");
    }
    [Side::South, Side::North].map(|side| Fixture { game: game.clone(), side, seed: rng.u64(..) })
}

pub fn run(options: Options, arguments: &Arguments) -> Result<()> {
    let Arguments { level, opponent, games, opening, .. } = arguments;
    let mut rng = Rng::with_seed(options.repeatable_seed());
    let pairs = std::iter::repeat_with(|| fixtures(options.rules(), *opening, &mut rng));
    let fixtures: Vec<_> = pairs.flatten().take(games.get()).collect();

    let mut tables = parallel::workers(|| Table {
        arguments,
        computer: Computer::new(),
        seats: [(level, None), (opponent, None)],
    });
    let bar = progress::bar("games", fixtures.len());
    // The first fault ends the match.
    let fault = OnceLock::new();
    let leads = parallel::map(&mut tables, &fixtures, &bar, |table, fixture| {
        let outcome = fault.get().is_none().then(|| table.play(fixture))?;
        outcome.map_err(|error| fault.set(error)).ok()
    });
    drop(bar);
    fault.into_inner().map_or(Ok(()), Err)?;

    let [wins, draws, losses] =
        [1, 0, -1].map(|sign| leads.iter().flatten().filter(|it| it.signum() == sign).count());
    let points = 50.0 * (2 * wins + draws) as f64 / leads.len() as f64;
    writeln!(stdout(), "level\topponent\twins\tdraws\tlosses\tpoints")?;
    Ok(writeln!(stdout(), "{level}\t{opponent}\t{wins}\t{draws}\t{losses}\t{points:.1}%")?)
}
