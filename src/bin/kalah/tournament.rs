//! `kalah match`: two players, each opening played once from each side.

use std::{
    fmt,
    fs::File,
    io::{Write, stderr, stdout},
    num::NonZeroUsize,
    path::PathBuf,
    str::FromStr,
    sync::OnceLock,
    time::Duration,
};

use anyhow::{Context, Error, Result, ensure};
use clap::Args;
use fastrand::Rng;
use mancala::{
    computer::{Computer, Level},
    engine::levels::stand_ins::StandIn,
    game::outcome::Outcome,
    rules::{Game, Rules, Side},
};

use crate::{Options, lines::printable, parallel, program::Program, progress};

const PROGRAM_PREFIX: &str = "run:";

#[derive(Args)]
pub struct MatchArguments {
    /// The player whose points are reported: a level; a stand-in for a person (random, casual or
    /// careful); or run:COMMAND for a program that answers as `kalah move` does
    level: Player,
    /// The level, stand-in or program that it plays
    opponent: Player,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "200")]
    games: NonZeroUsize,
    /// How many random moves open each pair of games
    #[arg(long, value_name = "N", default_value_t = 3)]
    opening: usize,
    /// The first player named is South in every game, where sides would be swapped
    #[arg(long)]
    keep_sides: bool,
    /// How long a program may take over a move, its start included
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    /// Write each game to this file as it ends: its number, South, North, the winner, the moves,
    /// and the fault if a program lost by one
    #[arg(long, value_name = "FILE")]
    games_file: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    limit.filter(|it| !it.is_zero()).ok_or("a time limit is a number of seconds above zero")
}

#[derive(Clone)]
enum Player {
    Level(Level),
    StandIn(StandIn),
    Program(String),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(command) = text.strip_prefix(PROGRAM_PREFIX) {
            return Ok(Self::Program(command.to_owned()));
        }
        let known = text.parse().map(Self::StandIn).or_else(|_| text.parse().map(Self::Level));
        known.map_err(|error| {
            format!(
                "{error}; the stand-ins are random, casual and careful, and a program is written \
                 {PROGRAM_PREFIX}COMMAND"
            )
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::StandIn(stand_in) => stand_in.fmt(f),
            Self::Program(command) => write!(f, "{PROGRAM_PREFIX}{command}"),
        }
    }
}

/// A game to be played on from its opening, and the side of the first player named.
struct Fixture {
    /// From 1.
    number: usize,
    game: Game,
    side: Side,
    seed: u64,
}

/// A game as far as it got.
struct Played {
    game: Game,
    /// What went wrong with the program to move, which has thereby lost.
    fault: Option<Error>,
}

impl Played {
    fn winner(&self) -> Option<Side> {
        let position = self.game.position();
        match Outcome::of(&position, Side::South) {
            Some(Outcome::Win) => Some(Side::South),
            Some(Outcome::Loss) => Some(Side::North),
            Some(Outcome::Draw) => None,
            None => position.to_move().map(|failed| !failed),
        }
    }

    fn moves(&self) -> String {
        if self.game.pits().is_empty() { "-".to_owned() } else { self.game.notation() }
    }

    /// Its line in the file of games.
    fn line(&self, fixture: &Fixture, arguments: &MatchArguments) -> String {
        let name = |side| {
            let player = if side == fixture.side { &arguments.level } else { &arguments.opponent };
            printable(&player.to_string())
        };
        let fields = [
            fixture.number.to_string(),
            name(Side::South),
            name(Side::North),
            self.winner().map_or("draw", Side::word).to_owned(),
            self.moves(),
            self.fault.as_ref().map_or("-".to_owned(), |fault| printable(&format!("{fault:#}"))),
        ];
        fields.join("\t") + "\n"
    }
}

/// One thread's players. Each program runs once for each thread. It is started on first use, and
/// again after a fault.
struct Contestants<'a> {
    arguments: &'a MatchArguments,
    computer: Computer,
    seats: [(&'a Player, Option<Program>); 2],
}

impl Contestants<'_> {
    /// Fails only if a program cannot be started.
    fn play(&mut self, Fixture { game, side, seed, .. }: &Fixture) -> Result<Played> {
        let mut game = game.clone();
        let mut rng = Rng::with_seed(*seed);
        while let Some(mover) = game.position().to_move() {
            let (player, running) = &mut self.seats[usize::from(mover != *side)];
            let pit = match player {
                Player::Level(level) => {
                    self.computer.choose(&game, *level, *seed).expect("the game is not over")
                }
                Player::StandIn(stand_in) => {
                    stand_in.choose(&game, &mut rng).expect("the game is not over")
                }
                Player::Program(command) => {
                    let mut program = match running.take() {
                        Some(program) => program,
                        None => Program::start(command).with_context(|| player.to_string())?,
                    };
                    match program.choose(game.position(), self.arguments.time_limit) {
                        Ok(pit) => {
                            *running = Some(program);
                            pit
                        }
                        Err(fault) => {
                            return Ok(Played {
                                game,
                                fault: Some(fault.context(player.to_string())),
                            });
                        }
                    }
                }
            };
            game.play(pit)?;
        }
        Ok(Played { game, fault: None })
    }
}

fn fixtures(pair: usize, rules: Rules, arguments: &MatchArguments, rng: &mut Rng) -> [Fixture; 2] {
    let mut game = Game::new(rules);
    for _ in 0..arguments.opening {
        let Some(pit) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) else {
            break;
        };
        game.play(pit).expect("a legal move");
    }
    let second_side = if arguments.keep_sides { Side::South } else { Side::North };
    [(1, Side::South), (2, second_side)].map(|(place, side)| Fixture {
        number: 2 * pair + place,
        game: game.clone(),
        side,
        seed: rng.u64(..),
    })
}

pub fn run(options: Options, arguments: &MatchArguments) -> Result<()> {
    let MatchArguments { level, opponent, games, .. } = arguments;
    let mut rng = Rng::with_seed(options.repeatable_seed());
    let pairs = (0..).map(|pair| fixtures(pair, options.rules(), arguments, &mut rng));
    let fixtures: Vec<_> = pairs.flatten().take(games.get()).collect();

    let mut contestants = parallel::workers(|| Contestants {
        arguments,
        computer: Computer::new(),
        seats: [(level, None), (opponent, None)],
    });
    let create = |path: &PathBuf| {
        let mut file =
            File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
        writeln!(file, "game\tsouth\tnorth\twinner\tmoves\tfault")?;
        anyhow::Ok(file)
    };
    let file = arguments.games_file.as_ref().map(create).transpose()?;
    let bar = progress::bar("games", fixtures.len());
    let play = |pair: &mut Contestants, fixture: &Fixture| {
        let played = pair.play(fixture)?;
        if let Some(fault) = &played.fault {
            let message = format!(
                "game {} is lost after the moves {}: {fault:#}\n",
                fixture.number,
                played.moves()
            );
            bar.suspend(|| stderr().write_all(message.as_bytes()))?;
        }
        if let Some(mut file) = file.as_ref() {
            file.write_all(played.line(fixture, arguments).as_bytes())?;
        }
        anyhow::Ok((played.winner().map(|winner| winner == fixture.side), played.fault.is_some()))
    };
    // What no further game can get past ends the match, which is scored as far as it went.
    let obstacle = OnceLock::new();
    let results = parallel::map(&mut contestants, &fixtures, &bar, |pair, fixture| {
        let result = obstacle.get().is_none().then(|| play(pair, fixture))?;
        result.map_err(|error| obstacle.set(error)).ok()
    });
    bar.finish_and_clear();

    let results: Vec<_> = results.into_iter().flatten().collect();
    if !results.is_empty() {
        let [wins, draws, losses] = [Some(true), None, Some(false)]
            .map(|wanted| results.iter().filter(|(is_won, _)| *is_won == wanted).count());
        let points = 50.0 * (2 * wins + draws) as f64 / results.len() as f64;
        writeln!(stdout(), "level\topponent\twins\tdraws\tlosses\tpoints")?;
        writeln!(stdout(), "{level}\t{opponent}\t{wins}\t{draws}\t{losses}\t{points:.1}%")?;
    }
    obstacle.into_inner().map_or(Ok(()), Err)?;
    let faults = results.iter().filter(|(_, was_a_fault)| *was_a_fault).count();
    ensure!(faults == 0, "games that a program lost by a fault: {faults}");
    Ok(())
}
