//! The page's [`ReplayState`] and its review, as signals that the parts of the page share.

use leptos::prelude::*;
use mancala::{
    coach::{review::Review, verdict::Explanation},
    links::route::{Replay, Viewpoint},
    rules::{Game, Side},
    study::replay::{Line, ReplayAction, ReplayState},
    words::{Players, play},
    worker::{protocol::ReviewGame, scheduler::Urgency},
};

use crate::state::{QueryControl, WorkerQuery};

#[derive(Clone, Copy)]
pub struct ReplayController {
    pub state: RwSignal<ReplayState>,
    /// The number of the move in view, from 1. At 0 a review shows its summary.
    pub at: Memo<usize>,
    pub viewpoint: Memo<Viewpoint>,
    pub line: Memo<Option<Line>>,
    pub review: Memo<Option<Review>>,
    pub query: QueryControl,
    /// Whether the one who played the computer is the reader.
    is_own: bool,
}

impl ReplayController {
    pub fn new(replay: Replay, is_own: bool) -> Self {
        let question = replay.review.then(|| ReviewGame(replay.chosen()));
        let query = WorkerQuery::new(Urgency::Now, move || question.clone());
        let state = RwSignal::new(ReplayState::new(replay));
        Self {
            state,
            at: Memo::new(move |_| state.read().replay.at),
            viewpoint: Memo::new(move |_| state.read().replay.viewpoint),
            line: Memo::new(move |_| state.read().line),
            review: query.answer,
            query: query.control,
            is_own,
        }
    }

    pub fn dispatch(self, action: ReplayAction) {
        self.state.write().reduce(action);
    }

    pub fn players(self) -> Players {
        match &self.state.read_untracked().replay {
            Replay { level: Some(_), .. } if self.is_own => play::against_computer(),
            Replay { level: Some(_), .. } => play::someone_against_computer(),
            Replay { names, .. } => play::two_players(names),
        }
    }

    pub fn player(self) -> Option<Side> {
        self.state.read_untracked().player()
    }

    pub fn game(self) -> Game {
        self.state.read_untracked().replay.game.clone()
    }

    /// The place in view, as a link names it.
    pub fn here(self) -> Replay {
        self.state.read().replay.clone()
    }

    pub fn index(self) -> Option<usize> {
        self.state.read().index()
    }

    pub fn is_skipped(self, index: usize) -> bool {
        self.state.read_untracked().is_skipped(index)
    }

    pub fn explanation(self) -> Option<Explanation> {
        self.state.read().explanation(self.review.read().as_ref()?)
    }

    /// The indices of the player's mistakes, or of both players' in a game between two people.
    pub fn mistakes(self) -> Vec<usize> {
        match &*self.review.read() {
            Some(review) => review.mistakes(self.player()),
            None => Vec::new(),
        }
    }

    pub fn next_mistake(self) -> Option<usize> {
        self.state.read().next_mistake(self.review.read().as_ref()?)
    }

    pub fn on_the_board(self) -> Game {
        self.state.read().on_the_board(self.explanation().as_ref())
    }
}
