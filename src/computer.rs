//! Solves positions exactly, and plays the computer levels of the browser game.
//!
//! ```
//! use mancala::computer::{Computer, Level};
//! use mancala::rules::{Game, Rules, Side};
//!
//! let mut computer = Computer::new();
//! let mut game = Game::new(Rules::STANDARD);
//! assert_eq!(computer.margin(&game), 8);
//!
//! while let Some(side) = game.position().to_move() {
//!     let level = if side == Side::South { Level::Expert } else { Level::Beginner };
//!     let pit = computer.choose(&game, level, 1).expect("the game is not over");
//!     game.play(pit)?;
//! }
//! assert!(game.position().lead(Side::South) > 0);
//! # Ok::<(), mancala::rules::IllegalMove>(())
//! ```

use std::fmt;

pub use crate::engine::levels::Level;
use crate::{
    engine::{
        Engine,
        levels::MoveChooser,
        search::{prover::Prover, root::Goal},
        tables::size::Size,
    },
    rules::{Game, Pit, Variant},
};

/// The most memory that the solver's tables may use.
const MAX_MEGABYTES: usize = 2048;

/// A solver and computer opponent, which runs on the calling thread.
///
/// It builds its tables on first use, and again when the variant changes, so reuse one `Computer`
/// for many calls. Solving uses up to 200 MB for 48 seeds in play, and up to 2 GB for more.
///
/// A *margin* is the mover's final store minus the opponent's, with best play by both. Finding one
/// takes milliseconds with 30 seeds in play, seconds with 48, and minutes with 60.
pub struct Computer {
    solver: Engine,
    /// Always has the same table sizes as the page's engine, so that it plays the same moves.
    player: Engine,
}

impl Computer {
    /// Creates a computer. No tables are built until they are needed.
    pub fn new() -> Self {
        let [solver, player] =
            [Size::to_solve(0), Size::WORKER].map(|size| Engine::new(Variant::Standard, size));
        Self { solver, player }
    }

    /// Returns the exact margin of the game's position, or South's lead if the game is over.
    pub fn margin(&mut self, game: &Game) -> i32 {
        let root = self.prover_for(game).solve(game.position(), Goal::Best);
        root.margin(root.best_lower_bound())
    }

    /// Returns each legal move, from pit 1 to pit 6, with the mover's exact margin after it.
    ///
    /// ```
    /// use mancala::computer::Computer;
    /// use mancala::rules::{Game, Variant};
    ///
    /// let position = "<6,14,15,1,3,4,1,6,0,0,1,1,0,1,1>".parse()?;
    /// let margins = Computer::new().margins(&Game::set_up(position, Variant::Standard));
    /// let (pit, margin) = margins.into_iter().max_by_key(|&(_, margin)| margin).unwrap();
    /// assert_eq!((pit.number(), margin), (5, 2));
    /// # Ok::<(), mancala::rules::PositionError>(())
    /// ```
    pub fn margins(&mut self, game: &Game) -> Vec<(Pit, i32)> {
        let root = self.prover_for(game).solve(game.position(), Goal::Everything);
        root.atlas_entry().moves().collect()
    }

    /// Returns the move that `level` plays, or `None` if the game is over.
    ///
    /// `random_seed` breaks ties between equal moves, and decides where the weaker levels make
    /// mistakes. Within one version of this library, the same game, level and random seed always
    /// give the same move.
    ///
    /// Master keeps a won game won even when it is given only a position and not the moves that led
    /// there. That may take some seconds.
    pub fn choose(&mut self, game: &Game, level: Level, random_seed: u64) -> Option<Pit> {
        Some(
            MoveChooser::new(level, game, random_seed)?
                .with_unknown_past()
                .finish(&mut self.player),
        )
    }

    fn prover_for(&mut self, game: &Game) -> Prover<'_> {
        let size = Size::to_solve(game.position().seeds_in_play()).within(MAX_MEGABYTES);
        self.solver.set_variant(game.variant());
        self.solver.grow_to(size.expect("the smallest tables are far smaller"));
        Prover {
            engine: &mut self.solver,
            uses_opening_data: true,
            find_earlier: &|_| None,
            prepare: &|_| (),
            report: &|_| (),
        }
    }
}

impl Default for Computer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Computer").finish_non_exhaustive()
    }
}
