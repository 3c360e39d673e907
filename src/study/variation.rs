//! The state of the analysis board.

use std::mem;

use crate::{
    coach::analysis::{Analysis, Plan},
    game::draft::{Draft, with_variant},
    links::{
        pasted::{self, BadPaste, Pasted},
        route::{Route, Viewpoint},
    },
    rules::{Game, Pit, Reading, Rules, Side, Variant},
};

/// An input to [`Variation::reduce`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VariationAction {
    /// Plays `pit`. `best_turn` is the engine's recommendation at that moment.
    Play {
        pit: Pit,
        best_turn: Option<Plan>,
    },
    /// Shows the position after this many moves.
    GoTo(usize),
    Flip,
    Load(Pasted),
    /// Loads the editor's board, in which the reader is always South.
    Edit(Game),
    SetVariant(Variant),
    /// Switches to another interpretation of the board that was pasted.
    Reread(Reading),
    Restart,
    UndoEdit,
}

/// A recommended turn, and how many of its steps are done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FollowedPlan {
    pub plan: Plan,
    pub done: usize,
}

impl FollowedPlan {
    pub fn next_pit(&self) -> Option<Pit> {
        self.plan.steps.get(self.done).copied()
    }
}

/// The state of the analysis board: a line of play, the position in view, and the recommended turn
/// that the player is following.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    current: Pasted,
    /// The undo stack: the state before each edit.
    replaced: Vec<Pasted>,
    /// The game from which the player started to follow a recommended turn, and that turn.
    followed: Option<(Game, Plan)>,
}

impl Variation {
    pub fn new(opened: Pasted) -> Self {
        Self { current: opened, replaced: Vec::new(), followed: None }
    }

    pub fn reduce(&mut self, action: VariationAction) {
        let variant = self.line().variant();
        match action {
            VariationAction::Play { pit, best_turn } => self.play(pit, best_turn),
            VariationAction::GoTo(moves) => self.current.at = Some(moves),
            VariationAction::Flip => self.current.viewpoint.is_flipped ^= true,
            VariationAction::Load(pasted) => self.replace(pasted),
            VariationAction::Edit(game) => self.replace_board(self.mirrored_for_reader(game), None),
            VariationAction::SetVariant(variant) => {
                self.replace_board(with_variant(&self.game(), variant), self.reading());
            }
            VariationAction::Reread(reading) => {
                self.replace_board(Game::set_up(reading.position, variant), Some(reading));
            }
            VariationAction::Restart => {
                let rules = Rules::of(Rules::STANDARD.seeds, variant, Side::South);
                self.replace(Game::new(rules).into());
            }
            VariationAction::UndoEdit => {
                if let Some(earlier) = self.replaced.pop() {
                    self.current = earlier;
                }
            }
        }
    }

    /// Plays a move. The rest of the line is kept if the move is the line's own next move.
    fn play(&mut self, pit: Pit, best_turn: Option<Plan>) {
        let before = self.game();
        if self.followed_guide().is_none()
            && let Some(plan) = best_turn.filter(|plan| plan.steps.first() == Some(&pit))
        {
            self.followed = Some((before.clone(), plan));
        }
        let after = before.then(&[pit]);
        self.current.at = Some(after.pits().len());
        self.current.reading = None;
        if !self.line().continues(&after) {
            self.current.game = after;
        }
    }

    fn replace(&mut self, new: Pasted) {
        self.replaced.push(mem::replace(&mut self.current, new));
    }

    /// Replaces the game, and keeps the reader's viewpoint.
    fn replace_board(&mut self, game: Game, reading: Option<Reading>) {
        self.replace(Pasted { game, at: None, viewpoint: self.viewpoint(), reading });
    }

    /// Mirrors the game if the reader plays North. This converts both to and from the editor's
    /// view.
    fn mirrored_for_reader(&self, game: Game) -> Game {
        if self.viewpoint().you == Side::South { game } else { game.mirrored() }
    }

    pub fn line(&self) -> &Game {
        &self.current.game
    }

    /// How many of the line's moves are on the board.
    pub fn at(&self) -> usize {
        self.current.at.unwrap_or(usize::MAX).min(self.line().pits().len())
    }

    pub fn game(&self) -> Game {
        self.line().until(self.at())
    }

    /// The board for the editor, with the reader as South. If the reader has just followed a turn
    /// to its end, they are to move, because they are about to copy the board for their next turn.
    pub fn draft(&self) -> Draft {
        let mut draft = Draft::of(&self.mirrored_for_reader(self.game()));
        if self.finished_turn().is_some_and(|(side, _)| side == self.viewpoint().you) {
            draft.to_move = Side::South;
        }
        draft
    }

    pub fn viewpoint(&self) -> Viewpoint {
        self.current.viewpoint
    }

    /// How a pasted board was interpreted. It is cleared when a move is played.
    pub fn reading(&self) -> Option<Reading> {
        self.current.reading
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn route(&self) -> Route {
        Route::Analysis(self.line().clone(), Some(self.at()), self.viewpoint())
    }

    /// Parses pasted text under the rules of the current game.
    pub fn read_pasted(&self, text: &str) -> Result<Pasted, BadPaste> {
        pasted::read_game(text, self.line().rules().seeds, self.line().variant())
    }

    /// The turn to recommend. A turn that the player has started is preferred to the latest
    /// analysis, so that its steps keep their numbers.
    pub fn guide(&self, analysis: &Analysis) -> Option<FollowedPlan> {
        self.followed_guide()
            .or_else(|| Some(FollowedPlan { plan: analysis.plan.clone()?, done: 0 }))
    }

    /// If a recommended turn has just been followed to its end, returns its side and the seeds
    /// stored.
    pub fn finished_turn(&self) -> Option<(Side, u8)> {
        let (from, plan) = self.followed.as_ref()?;
        let side = from.position().to_move()?;
        (from.then(&plan.steps) == self.game()).then_some((side, plan.stored))
    }

    fn followed_guide(&self) -> Option<FollowedPlan> {
        let (from, plan) = self.followed.as_ref()?;
        let done = self.at().checked_sub(from.pits().len())?;
        let is_on_course =
            (1..plan.steps.len()).contains(&done) && from.then(&plan.steps).continues(&self.game());
        is_on_course.then(|| FollowedPlan { plan: plan.clone(), done })
    }
}
