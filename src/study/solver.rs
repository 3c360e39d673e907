//! The state of the Solver page, where the player enters a board, follows the steps of the best
//! turn, and then enters the next board.

use serde::{Deserialize, Serialize};

use crate::{
    coach::analysis::{Plan, PlanStatus},
    game::{draft::Draft, turns::last_turn},
    links::route::Route,
    rules::{Game, Pit, Rules, Seeds, Side},
};

/// The state of the Solver page. It is saved in the browser's history, so that a reload loses
/// nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolverState {
    Entering(BoardEntry),
    Following(PlannedTurn),
}

/// A board that the player is typing in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardEntry {
    pub draft: Draft,
    /// The turn that the player followed just before, in the state in which they left it.
    previous: Option<PlannedTurn>,
}

/// A recommended turn, and how far the player has followed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlannedTurn {
    /// The board that was entered, plus the steps that are done.
    game: Game,
    /// The turn to play, including the steps that are done. It is `None` until the engine answers.
    plan: Option<Plan>,
    /// Whether the player has started to follow the plan. From then on the plan must not change.
    is_begun: bool,
}

/// An input to [`SolverState::reduce`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolverAction {
    Edit(Draft),
    Solve,
    /// The engine's latest answer to [`PlannedTurn::question`].
    Answer(Plan),
    /// Marks the current step as done. After the last step, the player enters the next board.
    Next,
    /// Goes back one step. From the first step it returns to the editor, and from the next board to
    /// the steps.
    Back,
    /// Marks all the remaining steps as done.
    Finish,
}

impl SolverState {
    /// Creates the state for the game in a link. A link without a board opens the editor, and a
    /// link to the middle of a turn continues from that step.
    pub fn open(game: &Game) -> Self {
        if game.position().is_over() {
            return Self::Entering(BoardEntry::after(PlannedTurn::new(game.clone())));
        }
        if !game.is_set_up() && game.pits().is_empty() {
            return Self::Entering(BoardEntry { draft: Draft::of(game), previous: None });
        }
        let mut done = last_turn(game.history());
        done.retain(|played| played.side == game.position().mover());
        let start = done.first().map_or(game.position(), |first| first.before);
        let steps = Vec::from_iter(done.iter().map(|played| played.pit));
        Self::Following(PlannedTurn::new(Game::set_up(start, game.variant()).then(&steps)))
    }

    pub fn reduce(&mut self, action: SolverAction) {
        match (&mut *self, action) {
            (Self::Entering(entry), SolverAction::Edit(draft)) => entry.draft = draft,
            (Self::Entering(entry), SolverAction::Solve) if !entry.awaits_reply() => {
                if let Ok(game) = entry.draft.game() {
                    *self = Self::Following(PlannedTurn::new(game));
                }
            }
            (Self::Following(turn), SolverAction::Answer(rest)) if !turn.is_begun => {
                turn.plan = Some(turn.with_done_steps(rest));
            }
            (Self::Following(turn), SolverAction::Next) if !turn.is_at_last_step() => {
                turn.game = turn.game.then(turn.next_pit().as_slice());
                turn.is_begun = turn.plan.is_some();
            }
            (Self::Following(turn), SolverAction::Next | SolverAction::Finish)
                if turn.plan.is_some() =>
            {
                *self = Self::Entering(BoardEntry::after(turn.clone()));
            }
            (Self::Entering(entry), SolverAction::Back) if entry.can_go_back() => {
                *self = Self::Following(entry.previous.take().expect("it can go back"));
            }
            (Self::Following(turn), SolverAction::Back) => match turn.done().checked_sub(1) {
                Some(done) => turn.game = turn.game.until(done),
                None => {
                    *self =
                        Self::Entering(BoardEntry { draft: Draft::of(&turn.game), previous: None })
                }
            },
            _ => {}
        }
    }

    pub fn entry(&self) -> Option<&BoardEntry> {
        if let Self::Entering(entry) = self { Some(entry) } else { None }
    }

    pub fn turn(&self) -> Option<&PlannedTurn> {
        if let Self::Following(turn) = self { Some(turn) } else { None }
    }

    pub fn route(&self) -> Route {
        match self {
            Self::Entering(entry) => Route::solver(entry.draft.variant),
            Self::Following(turn) => Route::Solver(turn.game.clone(), None),
        }
    }
}

impl BoardEntry {
    fn after(turn: PlannedTurn) -> Self {
        Self { draft: turn.next_draft(), previous: Some(turn) }
    }

    /// The turn that was just played, with all its steps. Returns `None` once the player changes a
    /// count.
    pub fn just_played(&self) -> Option<Game> {
        let turn = self.previous.as_ref()?;
        (turn.next_draft().counts == self.draft.counts).then(|| turn.played_out())
    }

    /// Whether the board is still as the player's turn left it, so that the opponent's reply has
    /// yet to be entered.
    pub fn awaits_reply(&self) -> bool {
        let to_move = self.just_played().and_then(|game| game.position().to_move());
        to_move.is_some_and(|side| side != self.draft.to_move)
    }

    /// Whether the player can still undo "Done" and return to the steps.
    pub fn can_go_back(&self) -> bool {
        self.just_played().is_some() && self.previous.as_ref().is_some_and(|it| it.plan.is_some())
    }

    /// The number of seeds on the previous board, unless that game has ended.
    pub fn expected_total(&self) -> Option<u32> {
        let left = self.previous.as_ref()?.played_out();
        (!left.position().is_over()).then(|| Draft::of(&left).total())
    }
}

impl PlannedTurn {
    fn new(game: Game) -> Self {
        Self { game, plan: None, is_begun: false }
    }

    /// The game after every step of the plan.
    fn played_out(&self) -> Game {
        self.plan().map_or_else(|| self.game.clone(), |plan| self.game.until(0).then(&plan.steps))
    }

    /// The board to edit next: the position after the turn with the player to move, or a new board
    /// if the turn ends the game.
    fn next_draft(&self) -> Draft {
        let mut game = self.played_out();
        if game.position().is_over() {
            game = Game::new(Rules::of(Seeds::STANDARD, game.variant(), Side::South));
        }
        Draft { to_move: Side::South, ..Draft::of(&game) }
    }

    /// Returns `rest` with the steps that are already done added at the front.
    fn with_done_steps(&self, rest: Plan) -> Plan {
        let stored = self.game.position().store(self.side()) - self.game.start().store(self.side());
        Plan {
            steps: [self.game.pits(), &rest.steps].concat(),
            stored: stored + rest.stored,
            ..rest
        }
    }

    /// The game for the engine to analyse. Returns `None` once the plan is proven best, or the
    /// player has started to follow it.
    pub fn engine_request(&self) -> Option<Game> {
        let is_proven = self.plan().is_some_and(|it| matches!(it.status, PlanStatus::Best(_)));
        (!self.is_begun && !is_proven).then(|| self.game.clone())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn side(&self) -> Side {
        self.game.start().mover()
    }

    /// How many steps are done.
    pub fn done(&self) -> usize {
        self.game.pits().len()
    }

    pub fn next_pit(&self) -> Option<Pit> {
        self.plan()?.steps.get(self.done()).copied()
    }

    pub fn is_at_last_step(&self) -> bool {
        self.plan().is_some_and(|plan| self.done() + 1 == plan.steps.len())
    }
}
