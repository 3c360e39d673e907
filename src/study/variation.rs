//! The analysis board: a line of play, how much of it is on the board, and the turn being followed.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VariationAction {
    /// `best_turn` is the engine's at that moment.
    Play {
        pit: Pit,
        best_turn: Option<Plan>,
    },
    /// Puts this many moves on the board.
    GoTo(usize),
    Flip,
    Load(Pasted),
    /// The editor's board, which has the reader's row first.
    Edit(Game),
    SetVariant(Variant),
    /// Another reading of the board that was pasted.
    Reread(Reading),
    Restart,
    UndoEdit,
}

/// A turn to play, and how many of its steps are done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub plan: Plan,
    pub done: usize,
}

impl Guide {
    pub fn next_pit(&self) -> Option<Pit> {
        self.plan.steps.get(self.done).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    current: Pasted,
    /// What each edit replaced.
    replaced: Vec<Pasted>,
    /// The turn that the player has begun to follow, and the game that it starts from.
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
            VariationAction::Edit(game) => self.replace_board(self.as_seen(game), None),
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

    /// Playing the line's own next move keeps the rest of the line.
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

    /// The reader stays where they sit.
    fn replace_board(&mut self, game: Game, reading: Option<Reading>) {
        self.replace(Pasted { game, at: None, viewpoint: self.viewpoint(), reading });
    }

    fn as_seen(&self, game: Game) -> Game {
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

    /// The board for the editor, with the reader's row first. Someone who has just followed their
    /// turn is about to copy the board for their next one.
    pub fn draft(&self) -> Draft {
        let mut draft = Draft::of(&self.as_seen(self.game()));
        if self.finished_turn().is_some_and(|(side, _)| side == self.viewpoint().you) {
            draft.to_move = Side::South;
        }
        draft
    }

    pub fn viewpoint(&self) -> Viewpoint {
        self.current.viewpoint
    }

    /// How a pasted board was read, until a move is played on it.
    pub fn reading(&self) -> Option<Reading> {
        self.current.reading
    }

    pub fn can_undo_edit(&self) -> bool {
        !self.replaced.is_empty()
    }

    pub fn route(&self) -> Route {
        Route::Analysis(self.line().clone(), Some(self.at()), self.viewpoint())
    }

    /// Reads pasted text under the rules that are on the board.
    pub fn read_pasted(&self, text: &str) -> Result<Pasted, BadPaste> {
        pasted::read_game(text, self.line().rules().seeds, self.line().variant())
    }

    /// Keeps to a turn that the player has begun, so that its steps keep their numbers.
    pub fn guide(&self, analysis: &Analysis) -> Option<Guide> {
        self.followed_guide().or_else(|| Some(Guide { plan: analysis.plan.clone()?, done: 0 }))
    }

    /// The side whose turn has just been followed to its end, and what it stored.
    pub fn finished_turn(&self) -> Option<(Side, u8)> {
        let (from, plan) = self.followed.as_ref()?;
        let side = from.position().to_move()?;
        (from.then(&plan.steps) == self.game()).then_some((side, plan.stored))
    }

    fn followed_guide(&self) -> Option<Guide> {
        let (from, plan) = self.followed.as_ref()?;
        let done = self.at().checked_sub(from.pits().len())?;
        let is_on_course =
            (1..plan.steps.len()).contains(&done) && from.then(&plan.steps).continues(&self.game());
        is_on_course.then(|| Guide { plan: plan.clone(), done })
    }
}
