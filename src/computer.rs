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

use std::{
    fmt,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

pub use crate::engine::levels::Level;
use crate::{
    engine::{
        Engine,
        levels::MoveChooser,
        oware::{Limit, OwareEngine},
        search::{
            prover::Prover,
            root::{Goal, Root},
        },
        tables::size::Size,
    },
    rules::{Game, GameType, Pit, Variant},
};

/// The most memory that the solver's tables may use.
const MAX_MEGABYTES: usize = 2048;
/// The budgets for a position of Oware, which take about three seconds together.
const OWARE_ESTIMATE_NODES: u64 = 1_000_000;
const OWARE_PROOF_NODES: u64 = 30_000_000;

/// A solver and computer opponent, which runs on the calling thread.
///
/// It builds its tables on first use, and again when the variant changes, so reuse one `Computer`
/// for many calls. Solving uses up to 200 MB for 48 seeds in play, and up to 2 GB for more.
///
/// A *margin* is the mover's final store minus the opponent's, with best play by both. Finding one
/// takes milliseconds with 30 seeds in play, seconds with 48, and minutes with 60.
///
/// Oware is not solved, and its margins can be proven only near the end of a game. Use
/// [`Computer::margin_bounds`] to learn what is certain there.
pub struct Computer {
    solver: Engine,
    /// Always has the same table sizes as the page's engine, so that it plays the same moves.
    player: Engine,
    oware: Option<OwareEngine>,
}

impl Computer {
    /// Creates a computer. No tables are built until they are needed.
    pub fn new() -> Self {
        let [solver, player] =
            [Size::to_solve(0), Size::WORKER].map(|size| Engine::new(Variant::Standard, size));
        Self { solver, player, oware: None }
    }

    /// Returns the exact margin of the game's position, or South's lead if the game is over. In
    /// Oware it is an estimate wherever no proof is found.
    pub fn margin(&mut self, game: &Game) -> i32 {
        let root = self.solve(game, Goal::Best);
        root.margin(root.leader().map_or(0, |best| best.likely_share()))
    }

    /// Returns each legal move, from pit 1 to pit 6, with the mover's exact margin after it. In
    /// Oware a margin is an estimate wherever no proof is found.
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
        let root = self.solve(game, Goal::Everything);
        let moves = Pit::ALL.into_iter().filter_map(|pit| root.candidate(pit));
        moves.map(|it| (it.pit, root.margin(it.likely_share()))).collect()
    }

    /// Returns each legal move, from pit 1 to pit 6, with proven bounds on the mover's margin after
    /// it. In Kalah the two bounds are always equal.
    ///
    /// ```
    /// use mancala::computer::Computer;
    /// use mancala::rules::{Game, Position, Variant};
    ///
    /// let position = Position::parse_by("<6,22,20,1,0,0,0,0,1,2,0,0,1,0,1>", Variant::Oware)?;
    /// let bounds = Computer::new().margin_bounds(&Game::set_up(position, Variant::Oware));
    /// let (pit, margins) = &bounds[1];
    /// assert_eq!((pit.number(), margins), (6, &(4..=4)));
    /// # Ok::<(), mancala::rules::PositionError>(())
    /// ```
    pub fn margin_bounds(&mut self, game: &Game) -> Vec<(Pit, RangeInclusive<i32>)> {
        let root = self.solve(game, Goal::Everything);
        let moves = Pit::ALL.into_iter().filter_map(|pit| root.candidate(pit));
        moves.map(|it| (it.pit, root.margin(it.low)..=root.margin(it.high))).collect()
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
        match game.game_type() {
            GameType::Kalah => {
                let chooser = MoveChooser::new(level, game, random_seed)?.with_unknown_past();
                Some(chooser.finish(&mut self.player))
            }
            GameType::Oware if level.is_instant() => level.instant_move(game, random_seed),
            GameType::Oware => self.oware().choose(game, level, random_seed),
        }
    }

    /// Returns the best move of Oware that a search finds in `time`, or `None` if the game is over
    /// or is not Oware. The first call also builds the endgame table, which is not counted.
    pub fn choose_in_time(&mut self, game: &Game, time: Duration) -> Option<Pit> {
        let engine = (game.variant() == Variant::Oware).then(|| self.oware())?;
        let started = Instant::now();
        let is_out_of_time = &|| started.elapsed() >= time;
        engine.choose_within(game, Limit { nodes: u64::MAX, is_out_of_time })
    }

    /// Reaches `goal`, or in Oware gets as near to it as a few seconds allow.
    #[doc(hidden)]
    pub fn solve(&mut self, game: &Game, goal: Goal) -> Root {
        match game.game_type() {
            GameType::Kalah => self.prover_for(game).solve(game.position(), goal),
            GameType::Oware => {
                let engine = self.oware();
                let mut root = engine.estimated_root(game, OWARE_ESTIMATE_NODES);
                engine.prove(game, &mut root, goal, OWARE_PROOF_NODES);
                root
            }
        }
    }

    fn oware(&mut self) -> &mut OwareEngine {
        self.oware.get_or_insert_with(OwareEngine::new)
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
