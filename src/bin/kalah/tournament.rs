//! `kalah match`: plays two players against each other, with each opening played once from each
//! side.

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

use crate::{lines::printable, options::Options, parallel, program::Program, progress};

const PROGRAM_PREFIX: &str = "run:";

/// The arguments of `kalah match`.
#[derive(Args)]
pub struct MatchArguments {
    /// The player whose score is reported: a level, a simulated player (random, casual or careful),
    /// or run:COMMAND for a program that answers as `kalah move` does
    level: Player,
    /// The other player, written in the same way
    opponent: Player,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "200")]
    games: NonZeroUsize,
    /// How many random moves open each pair of games
    #[arg(long, value_name = "N", default_value_t = 3)]
    opening: usize,
    /// Let the first player be South in every game, instead of swapping sides
    #[arg(long)]
    keep_sides: bool,
    /// Send a program the game so far, as `kalah move --moves` reads it, instead of the position.
    /// In Oware it needs that to foresee a repetition
    #[arg(long)]
    send_moves: bool,
    /// How long a program may take for a move, including its start-up
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    /// Write each game to this file as it ends: its number, South, North, the winner, the moves,
    /// and the fault if a program forfeited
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

/// One scheduled game: its opening, and the side that the first player takes.
struct Fixture {
    /// Counted from 1.
    number: usize,
    game: Game,
    side: Side,
    random_seed: u64,
}

/// A game that has ended, normally or by forfeit.
struct Played {
    game: Game,
    /// The error by which the program to move forfeited the game, if any.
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

    /// Formats the game as a line of the `--games-file`.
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
            moves_of(&self.game),
            self.fault.as_ref().map_or("-".to_owned(), |fault| printable(&format!("{fault:#}"))),
        ];
        fields.join("\t") + "\n"
    }
}

fn moves_of(game: &Game) -> String {
    if game.pits().is_empty() { "-".to_owned() } else { game.notation() }
}

/// One thread's pair of players. Each thread runs its own copy of a program, which is started on
/// first use and again after a fault.
struct Contestants<'a> {
    arguments: &'a MatchArguments,
    computer: Computer,
    seats: [(&'a Player, Option<Program>); 2],
}

impl Contestants<'_> {
    /// Plays one game. Fails only if a program cannot be started.
    fn play(&mut self, Fixture { game, side, random_seed, .. }: &Fixture) -> Result<Played> {
        let mut game = game.clone();
        let mut rng = Rng::with_seed(*random_seed);
        while let Some(mover) = game.position().to_move() {
            let (player, running) = &mut self.seats[usize::from(mover != *side)];
            let pit = match player {
                Player::Level(level) => {
                    self.computer.choose(&game, *level, *random_seed).expect("the game is not over")
                }
                Player::StandIn(stand_in) => {
                    stand_in.choose(&game, &mut rng).expect("the game is not over")
                }
                Player::Program(command) => {
                    let mut program = match running.take() {
                        Some(program) => program,
                        None => Program::start(command).with_context(|| player.to_string())?,
                    };
                    let question = match self.arguments.send_moves {
                        true => moves_of(&game),
                        false => game.position().to_string(),
                    };
                    match program.choose(&question, &game, self.arguments.time_limit) {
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

/// Schedules two games from the same random opening.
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
        random_seed: rng.u64(..),
    })
}

pub fn run(options: Options, arguments: &MatchArguments) -> Result<()> {
    let MatchArguments { level, opponent, games, .. } = arguments;
    let mut rng = Rng::with_seed(options.repeatable_random_seed());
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
                moves_of(&played.game)
            );
            bar.suspend(|| stderr().write_all(message.as_bytes()))?;
        }
        if let Some(mut file) = file.as_ref() {
            file.write_all(played.line(fixture, arguments).as_bytes())?;
        }
        anyhow::Ok((played.winner().map(|winner| winner == fixture.side), played.fault.is_some()))
    };
    // An error that would affect every game ends the match, and the games so far are scored.
    let fatal_error = OnceLock::new();
    let results = parallel::map(&mut contestants, &fixtures, &bar, |pair, fixture| {
        let result = fatal_error.get().is_none().then(|| play(pair, fixture))?;
        result.map_err(|error| fatal_error.set(error)).ok()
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
    fatal_error.into_inner().map_or(Ok(()), Err)?;
    let faults = results.iter().filter(|(_, was_a_fault)| *was_a_fault).count();
    ensure!(faults == 0, "games that a program lost by a fault: {faults}");
    Ok(())
}
