//! What the parts of the page share.

use leptos::prelude::*;
use mancala::{
    coach::{review::Review, verdict::Explanation},
    links::route::{Replay, Viewpoint},
    rules::{Game, Side},
    words::{Cast, play},
};

use crate::state::Enquiry;

/// One of the two lines that explain a mistake.
#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Played,
    Better,
}

#[derive(Clone, Copy)]
pub struct Study {
    pub replay: StoredValue<Replay>,
    /// Whether the one who played the computer is the reader.
    pub is_own: bool,
    pub viewpoint: RwSignal<Viewpoint>,
    pub enquiry: Enquiry,
    pub review: Memo<Option<Review>>,
    /// The number of the move in view, from 1. At 0 a review shows its summary.
    pub at: RwSignal<usize>,
    pub is_retrying: RwSignal<bool>,
    /// The line that is being played out in place of the game's.
    pub line: RwSignal<Option<Line>>,
}

impl Study {
    pub fn cast(self) -> Cast {
        match &*self.replay.read_value() {
            Replay { level: Some(_), .. } if self.is_own => play::against_computer(),
            Replay { level: Some(_), .. } => play::someone_against_computer(),
            Replay { names, .. } => play::two_players(names),
        }
    }

    /// The side whose play is reviewed. Between two people, both are.
    pub fn player(self) -> Option<Side> {
        self.replay.read_value().level.map(|_| Side::South)
    }

    /// The place in view, as a link names it.
    pub fn here(self) -> Replay {
        Replay {
            at: self.at.get(),
            retry: self.is_retrying.get(),
            viewpoint: self.viewpoint.get(),
            ..self.replay.get_value()
        }
    }

    pub fn is_skipped(self, index: usize) -> bool {
        self.replay.read_value().skipped_from.is_some_and(|chosen| chosen <= index)
    }

    pub fn game(self) -> Game {
        self.replay.read_value().game.clone()
    }

    /// The index of the move in view.
    pub fn index(self) -> Option<usize> {
        self.at.get().checked_sub(1)
    }

    pub fn explanation(self) -> Option<Explanation> {
        self.review.read().as_ref()?.judgement(self.index()?)?.explanation.clone()
    }

    /// The indices of the player's mistakes, or of both players' in a game between two people.
    pub fn mistakes(self) -> Vec<usize> {
        self.review.read().as_ref().map(|it| it.mistakes(self.player())).unwrap_or_default()
    }

    /// A mistake is shown before it is made, and any other move after.
    pub fn on_the_board(self) -> Game {
        let (game, at) = (self.game(), self.at.get());
        match (self.explanation(), self.line.get()) {
            (None, _) => game.until(at),
            (Some(_), None) => game.until(at - 1),
            (Some(why), Some(Line::Played)) => game.until(at - 1).then(&why.played_line),
            (Some(why), Some(Line::Better)) => game.until(at - 1).then(&why.better_line),
        }
    }
}
