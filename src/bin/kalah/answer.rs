//! `kalah replay`, `kalah solve` and `kalah move`.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use mancala::{
    engine::{
        Engine, book,
        level::{Choice, Level},
        root::Goal,
        solver::Size,
    },
    rules::{Game, IllegalMove, Pit, Position},
};

use crate::{Options, lines::answer_each, progress};

pub fn replay(options: Options) -> Result<()> {
    answer_each(|moves| Ok(Game::new(options.rules()).with_moves(moves)?.position().to_string()))
}

pub fn solve(options: Options, best: bool, cold: bool) -> Result<()> {
    const NODES_BETWEEN_REPORTS: u64 = 20_000_000;
    let mut engine = Engine::new(options.variant(), Size::to_solve(0));
    answer_each(|line| {
        let position: Position = line.parse()?;
        if best
            && !cold
            && let Some(entry) = book::find(&position, options.variant())
        {
            return Ok(format!("{position}\t{}", entry.margin));
        }
        engine.grow_to(Size::to_solve(position.seeds_in_play()));
        let mut root = engine.survey(position);
        let goal = if best { Goal::Best } else { Goal::Everything };
        let mut spinner = None;
        while root.prove(engine.solver(NODES_BETWEEN_REPORTS), goal).is_err() {
            spinner.get_or_insert_with(|| progress::spinner("nodes")).inc(NODES_BETWEEN_REPORTS);
        }
        if best {
            return Ok(format!("{position}\t{}", root.margin(root.assured())));
        }
        let margins = Pit::ALL.map(|pit| {
            root.candidate(pit).map_or("-".to_owned(), |it| root.margin(it.low).to_string())
        });
        Ok(format!("{position}\t{}", margins.join("\t")))
    })
}

pub fn choose(options: Options, level: Level, moves: bool) -> Result<()> {
    let mut engine = Engine::new(options.variant(), Size::WORKER);
    answer_each(|line| {
        let game = if moves {
            Game::new(options.rules()).with_moves(line)?
        } else {
            Game::set_up(line.parse()?, options.variant())
        };
        let seed = options.rng.unwrap_or_else(|| RandomState::new().hash_one(()));
        let choice = Choice::new(level, &game, seed).ok_or(IllegalMove::GameOver)?;
        Ok(format!("{}\t{}", game.position(), choice.finish(&mut engine)))
    })
}
