//! `kalah replay` and `kalah move`, and the output formats that they share with `kalah solve`.

use std::{
    hash::{BuildHasher, RandomState},
    num::NonZeroU64,
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use clap::Args;
use mancala::{
    computer::{Computer, Level},
    rules::{Game, IllegalMove, Position, Side, Variant},
};
use serde::Serialize;

use crate::{lines::answer_each, options::Options};

/// The choice between tab-separated and JSON output.
#[derive(Args, Clone, Copy)]
pub struct Format {
    /// Print each answer as one line of JSON
    #[arg(long)]
    json: bool,
}

/// The arguments of `kalah move`.
#[derive(Args, Clone, Copy)]
pub struct MoveArguments {
    /// The computer's level: gentle, beginner, apprentice, classic, strong, expert or master. The
    /// default is classic, or master with --millis
    #[arg(long)]
    level: Option<Level>,
    /// In Oware, search for this many milliseconds instead of the level's usual amount
    #[arg(long, value_name = "N")]
    millis: Option<NonZeroU64>,
    /// Read the moves of a game so far instead of a position
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    format: Format,
}

/// One line of JSON output: the position, and the subcommand's own fields.
#[derive(Serialize)]
struct Answer<T> {
    position: String,
    to_move: Option<Side>,
    #[serde(flatten)]
    found: T,
}

impl Format {
    /// Formats one answer: either the position and `fields` separated by tabs, or a JSON object
    /// with the position and the fields of `found`.
    pub fn line(
        self,
        position: Position,
        fields: &[String],
        found: impl Serialize,
    ) -> Result<String> {
        let to_move = position.to_move();
        let position = position.to_string();
        if self.json {
            return Ok(serde_json::to_string(&Answer { position, to_move, found })?);
        }
        Ok([&[position], fields].concat().join("\t"))
    }
}

pub fn replay(options: Options, format: Format) -> Result<()> {
    answer_each(|line| format.line(read_game(line, options)?.position(), &[], ()))
}

pub fn choose(options: Options, arguments: MoveArguments) -> Result<()> {
    #[derive(Serialize)]
    struct Chosen {
        pit: u8,
    }

    let MoveArguments { level, millis, moves, format } = arguments;
    let time = millis.map(|it| Duration::from_millis(it.get()));
    let mut computer = Computer::new();
    if time.is_some() {
        ensure!(options.variant() == Variant::Oware, "--millis needs --game oware");
        ensure!(level.is_none_or(|it| it == Level::Master), "--millis is for --level master only");
        // This builds the tables before the first line is read, so that its answer is not late.
        computer.choose_in_time(&Game::new(options.rules()), Duration::ZERO);
    }
    answer_each(|line| {
        let game = if moves {
            read_game(line, options)?
        } else {
            Game::set_up(options.position(line)?, options.variant())
        };
        let random_seed = options.rng.unwrap_or_else(|| RandomState::new().hash_one(()));
        let pit = match time {
            Some(time) => computer.choose_in_time(&game, time),
            None => computer.choose(&game, level.unwrap_or_default(), random_seed),
        };
        let pit = pit.ok_or(IllegalMove::GameOver)?;
        format.line(game.position(), &[pit.to_string()], Chosen { pit: pit.number() })
    })
}

/// Parses either moves from the start, or a position, a tab and moves. The position and the moves
/// may themselves contain tabs.
fn read_game(line: &str, options: Options) -> Result<Game> {
    let rules = options.rules();
    let set_up = |(position, moves): (&str, &str)| {
        Some(Game::set_up(options.position(position).ok()?, rules.variant()).with_moves(moves))
    };
    let first_tab = line.split_once('\t');
    let from_position = first_tab.and_then(set_up).or_else(|| set_up(line.rsplit_once('\t')?));
    match (Game::new(rules).with_moves(line), from_position) {
        (Ok(_), Some(Ok(_))) => {
            bail!(
                "this is both a game from the start, and a position with moves: put the position in <…>"
            )
        }
        (Ok(game), _) => Ok(game),
        (Err(_), Some(game)) => Ok(game?),
        (Err(_), None) if line.trim_start().starts_with('<') => {
            let _: Position = first_tab.map_or(line, |(position, _)| position).parse()?;
            bail!("a position must be followed by a tab and moves")
        }
        (Err(error), None) => Err(error.into()),
    }
}
