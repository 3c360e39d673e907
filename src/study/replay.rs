//! Stepping through a game, with or without its review.

use super::exercise::Problem;
use crate::{
    coach::{review::Review, verdict::Explanation},
    links::route::Replay,
    rules::{Game, Side},
};

/// One of the two lines that explain a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Played,
    Better,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    /// Shows the move of this number, from 1. At 0 a review shows its summary.
    GoTo(usize),
    Flip,
    ShowLine(Line),
    /// Tries the move of this index again.
    Retry(usize),
    StopRetrying,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayState {
    /// The game and the place in view, as a link names them.
    pub replay: Replay,
    /// The line that is being played out in place of the game's.
    pub line: Option<Line>,
}

impl ReplayState {
    pub fn new(replay: Replay) -> Self {
        Self { replay: Replay { retry: replay.retry && replay.at > 0, ..replay }, line: None }
    }

    pub fn reduce(&mut self, action: ReplayAction) {
        match action {
            ReplayAction::GoTo(number) => self.go_to(number, false),
            ReplayAction::Flip => self.replay.viewpoint.is_flipped ^= true,
            ReplayAction::ShowLine(line) => self.line = Some(line),
            ReplayAction::Retry(index) => self.go_to(index + 1, true),
            ReplayAction::StopRetrying => self.replay.retry = false,
        }
    }

    fn go_to(&mut self, number: usize, retry: bool) {
        self.replay.at = number.min(self.replay.game.pits().len());
        self.replay.retry = retry;
        self.line = None;
    }

    /// The index of the move in view.
    pub fn index(&self) -> Option<usize> {
        self.replay.at.checked_sub(1)
    }

    /// The side whose play is reviewed. Between two people, both are.
    pub fn player(&self) -> Option<Side> {
        self.replay.level.map(|_| Side::South)
    }

    pub fn is_skipped(&self, index: usize) -> bool {
        self.replay.skipped_from.is_some_and(|chosen| chosen <= index)
    }

    pub fn explanation(&self, review: &Review) -> Option<Explanation> {
        review.judgement(self.index()?)?.explanation.clone()
    }

    /// The index of the first mistake after the move in view.
    pub fn next_mistake(&self, review: &Review) -> Option<usize> {
        review.mistakes(self.player()).into_iter().find(|&index| index >= self.replay.at)
    }

    /// A mistake is shown before it is made, and any other move after.
    pub fn on_the_board(&self, explanation: Option<&Explanation>) -> Game {
        let Some((why, index)) = explanation.zip(self.index()) else {
            return self.replay.game.until(self.replay.at);
        };
        let before = self.replay.game.until(index);
        match self.line {
            None => before,
            Some(Line::Played) => before.then(&why.played_line),
            Some(Line::Better) => before.then(&why.better_line),
        }
    }

    /// The index of the move that is being tried again.
    pub fn retried_index(&self) -> Option<usize> {
        self.index().filter(|&index| self.replay.retry && index < self.replay.game.pits().len())
    }

    pub fn problem(&self, index: usize) -> Problem {
        Problem::mistake_in(&self.replay.game, index)
    }
}
