//! `kalah match`: two levels, each opening played once from each side.

use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;
use fastrand::Rng;
use mancala::{
    engine::{
        Engine,
        level::{Choice, Level},
        solver::Size,
    },
    rules::{Game, Side},
};

use crate::{Options, parallel, progress};

#[derive(Args)]
pub struct Arguments {
    /// The level whose points are reported
    level: Level,
    /// The level that it plays
    opponent: Level,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "200")]
    games: NonZeroUsize,
    /// How many random moves open each pair of games
    #[arg(long, value_name = "N", default_value_t = 3)]
    opening: usize,
}

pub fn run(options: Options, arguments: &Arguments) -> Result<()> {
    let &Arguments { level, opponent, games, opening } = arguments;
    let mut rng = Rng::with_seed(options.repeatable_seed());
    let pairs = std::iter::repeat_with(|| {
        let mut game = Game::new(options.rules());
        for _ in 0..opening {
            let Some(pit) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) else {
                break;
            };
            game.play(pit).expect("a legal move");
        }
        [Side::South, Side::North].map(|side| (game.clone(), side, rng.u64(..)))
    });
    let fixtures: Vec<_> = pairs.flatten().take(games.get()).collect();

    let mut engines = parallel::workers(|| Engine::new(options.variant(), Size::WORKER));
    let bar = progress::bar("games", fixtures.len());
    let leads = parallel::map(&mut engines, &fixtures, &bar, |engine, (game, side, seed)| {
        let mut game = game.clone();
        let level_of =
            |game: &Game| if game.position().to_move() == Some(*side) { level } else { opponent };
        while let Some(choice) = Choice::new(level_of(&game), &game, *seed) {
            game.play(choice.finish(engine)).expect("levels choose legal moves");
        }
        game.position().lead(*side)
    });
    drop(bar);

    let [wins, draws, losses] =
        [1, 0, -1].map(|sign| leads.iter().filter(|it| it.signum() == sign).count());
    let points = 50.0 * (2 * wins + draws) as f64 / leads.len() as f64;
    println!("level\topponent\twins\tdraws\tlosses\tpoints");
    println!("{level}\t{opponent}\t{wins}\t{draws}\t{losses}\t{points:.1}%");
    Ok(())
}
