//! The state of the replay page, which steps through a game with or without its review.

use super::{
    exercise::Problem,
    highlights::{Highlights, Moment, MomentKind},
};
use crate::{
    coach::{
        review::Review,
        story::{Plot, Story},
    },
    links::route::Replay,
    rules::{Game, Pit, Side},
};

/// One of the two lines that explain a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Played,
    Better,
}

/// An input to [`ReplayState::reduce`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    /// Shows the move with this number, counted from 1. At 0 a review shows its first moment.
    GoTo(usize),
    Flip,
    ShowLine(Line),
    /// Lets the player retry the move at this index.
    Retry(usize),
    StopRetrying,
    /// Asks for a review of this depth.
    LookDeeper(u8),
}

/// The state of the replay page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayState {
    /// The game and the current move, as they appear in the page's link.
    pub replay: Replay,
    /// The line that is being shown instead of the game's own moves.
    pub line: Option<Line>,
    /// How many times the player has asked the review to look deeper.
    pub depth: u8,
}

impl Moment {
    pub fn pits_of(&self, line: Line) -> Option<&[Pit]> {
        let why = self.explanation()?;
        Some(if line == Line::Played { &why.played_line } else { &why.better_line })
    }

    /// Explains the mistake by `line`, for use while that line is shown.
    fn explained_by(self, line: Option<Line>) -> Self {
        let remark = match (line, self.explanation()) {
            (Some(Line::Played), Some(why)) => why.criticism.clone(),
            (Some(Line::Better), Some(why)) => why.advice.clone(),
            _ => return self,
        };
        Self { remark, kind: MomentKind::Explained, ..self }
    }
}

impl ReplayState {
    pub fn new(replay: Replay) -> Self {
        let retry = replay.retry && replay.at > 0;
        Self { replay: Replay { retry, ..replay }, line: None, depth: 0 }
    }

    pub fn reduce(&mut self, action: ReplayAction) {
        match action {
            ReplayAction::GoTo(number) => self.go_to(number, false),
            ReplayAction::Flip => self.replay.viewpoint.is_flipped ^= true,
            ReplayAction::ShowLine(line) => self.line = Some(line),
            ReplayAction::Retry(index) => self.go_to(index + 1, true),
            ReplayAction::StopRetrying => self.replay.retry = false,
            ReplayAction::LookDeeper(depth) => self.depth = depth,
        }
    }

    fn go_to(&mut self, number: usize, retry: bool) {
        self.replay.at = number.min(self.replay.furthest());
        self.replay.retry = retry;
        self.line = None;
    }

    /// The index of the move in view.
    pub fn index(&self) -> Option<usize> {
        self.replay.at.checked_sub(1).filter(|&index| index < self.replay.game.pits().len())
    }

    /// The highest number that the player can step to. A move with a remark is shown before it is
    /// played, so if the last move has one, the final position gets an extra step.
    pub fn last_step(&self, review: Option<&Review>) -> usize {
        let moves = self.replay.game.pits().len();
        let last_moment = review.and_then(|it| self.moment_at(moves.checked_sub(1)?, it));
        self.replay.at.max(moves + usize::from(last_moment.is_some()))
    }

    /// The side whose play is reviewed, or `None` in a game between two people, where both are.
    pub fn player(&self) -> Option<Side> {
        self.replay.level.map(|_| Side::South)
    }

    /// Whether the computer played the move at `index` after "Skip to the end".
    pub fn is_skipped(&self, index: usize) -> bool {
        self.replay.skipped_from.is_some_and(|chosen| chosen <= index)
    }

    /// Returns the story once the review is done, or earlier if further search cannot change it.
    pub fn story(&self, review: &Review) -> Option<Story> {
        let story = Story::of(review, self.player())?;
        let has_idea = |index| review.verdict(index)?.idea();
        let is_ready = matches!(story.plot, Plot::OwnError(index) if has_idea(index).is_some());
        (review.is_done || is_ready && story.is_final(review)).then_some(story)
    }

    /// There are none until the story is ready.
    pub fn highlights(&self, review: &Review) -> Highlights {
        let of = |story| Highlights::of(&self.replay.game, review, &story, self.player());
        self.story(review).map(of).unwrap_or_default()
    }

    /// The index of the move that the card is about. A review opens on its first moment.
    pub fn shown_index(&self, review: &Review) -> Option<usize> {
        match self.replay.at {
            0 => self.highlights(review).moments.first().map(|it| it.index),
            _ => self.index(),
        }
    }

    /// Where Next leads: the number of the next moment's move, or else the review's conclusion.
    pub fn next_stop(&self, review: &Review) -> usize {
        let highlights = self.highlights(review);
        let next = self.shown_index(review).and_then(|index| highlights.after(index));
        next.map_or(self.replay.furthest(), |it| it.index + 1)
    }

    /// The move in view, if it is a mistake or is one of the highlights.
    pub fn moment(&self, review: &Review) -> Option<Moment> {
        Some(self.moment_at(self.shown_index(review)?, review)?.explained_by(self.line))
    }

    fn moment_at(&self, index: usize, review: &Review) -> Option<Moment> {
        let highlight = self.highlights(review).moments.into_iter().find(|it| it.index == index);
        let verdict = review.verdict(index)?;
        let is_criticised = self.story(review).is_some_and(|it| it.criticises(index));
        let is_mistake = verdict.is_mistake_or_blunder() || is_criticised;
        highlight
            .or_else(|| Moment::of_mistake(index, verdict, self.player()).filter(|_| is_mistake))
    }

    /// The game to display. A question is shown before its move, and any other moment at the end of
    /// the selected line or at the position of its picture. An ordinary move is shown after it has
    /// been played.
    pub fn displayed_game(&self, moment: Option<&Moment>) -> Game {
        let Some(moment) = moment else { return self.replay.game.until(self.replay.at) };
        let before = self.replay.game.until(moment.index);
        match self.line.and_then(|line| moment.pits_of(line)) {
            Some(line) => before.then(line),
            None if moment.kind == MomentKind::Question => before,
            None => moment.remark.game_to_show(&before),
        }
    }

    /// The index of the move that is being retried.
    pub fn retried_index(&self) -> Option<usize> {
        self.index().filter(|_| self.replay.retry)
    }

    pub fn problem(&self, index: usize) -> Problem {
        Problem::mistake_in(&self.replay.game, index)
    }
}
