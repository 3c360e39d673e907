//! The solver, and the opponents of the browser game.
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

/// The most memory that the tables for solving take.
const MAX_MEGABYTES: usize = 2048;

/// Solves positions and chooses moves, on the calling thread.
///
/// It builds its tables when it first needs them, and again when the variant changes, so keep one
/// for many questions. Solving takes up to 200 MB for 48 seeds in play, and up to 2 GB for more.
///
/// A *margin* is the mover's final store minus the opponent's, with best play by both. Finding one
/// takes milliseconds with 30 seeds in play, seconds with 48, and minutes with 60.
pub struct Computer {
    solver: Engine,
    /// Always of the page's size, so that it plays the page's moves.
    player: Engine,
}

impl Computer {
    /// A computer that has built no tables yet.
    pub fn new() -> Self {
        let [solver, player] =
            [Size::to_solve(0), Size::WORKER].map(|size| Engine::new(Variant::Standard, size));
        Self { solver, player }
    }

    /// The exact margin of the game's position. Once the game is over, it is South's lead.
    pub fn margin(&mut self, game: &Game) -> i32 {
        let root = self.prover_for(game).solve(game.position(), Goal::Best);
        root.margin(root.assured())
    }

    /// Each legal move, from pit 1 to pit 6, with the mover's exact margin after it.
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

    /// The move that `level` plays, or `None` if the game is over.
    ///
    /// `chance` decides between equal moves, and where the weaker levels go wrong. In one version
    /// of this library, the same game, level and chance always give the same move.
    ///
    /// Master keeps its guarantee from a position alone, which may take it some seconds.
    pub fn choose(&mut self, game: &Game, level: Level, chance: u64) -> Option<Pit> {
        Some(MoveChooser::new(level, game, chance)?.with_unknown_past().finish(&mut self.player))
    }

    fn prover_for(&mut self, game: &Game) -> Prover<'_> {
        let size = Size::to_solve(game.position().seeds_in_play()).within(MAX_MEGABYTES);
        self.solver.set_variant(game.variant());
        self.solver.grow_to(size.expect("the smallest tables are far smaller"));
        Prover {
            engine: &mut self.solver,
            reads_books: true,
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
