//! The state of the replay page, which steps through a game with or without its review.

use super::exercise::Problem;
use crate::{
    coach::{
        remark::Remark,
        review::Review,
        story::{Plot, Story},
        verdict::{Explanation, Verdict},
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
    /// Shows the move with this number, counted from 1. At 0 a review shows its story.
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

/// A move that the coach remarks on, with its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub index: usize,
    pub verdict: Verdict,
    pub remark: Remark,
}

impl Moment {
    /// Returns `None` for a good move.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.verdict.explanation.as_ref()
    }

    /// The line that demonstrates the remark, or `None` for a good move.
    pub fn demonstrating_line(&self) -> Option<Line> {
        let is_defence = self.explanation()?.advice.reason.is_defence();
        Some(if is_defence { Line::Played } else { Line::Better })
    }

    pub fn pits_of(&self, line: Line) -> Option<&[Pit]> {
        let why = self.explanation()?;
        Some(if line == Line::Played { &why.played_line } else { &why.better_line })
    }

    /// Replaces the remark with the one that describes `line`, for use while that line is shown.
    pub fn as_shown_by(self, line: Option<Line>) -> Self {
        let remark = match (line, self.explanation()) {
            (Some(Line::Played), Some(why)) => why.criticism.clone(),
            (Some(Line::Better), Some(why)) => why.advice.clone(),
            _ => return self,
        };
        Self { remark, ..self }
    }

    /// A retry needs a proven cost, because otherwise the engine could not judge the player's try.
    pub fn can_retry(&self) -> bool {
        self.explanation().is_some() && self.verdict.cost().is_proven()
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
        (review.is_done || is_ready && story.is_certain(review)).then_some(story)
    }

    /// The indices of the player's mistakes and blunders, and of the story's lesson.
    pub fn lessons(&self, review: &Review) -> Vec<usize> {
        let story_lesson = self.story(review).and_then(|story| story.lesson);
        let is_own = |verdict: &Verdict| self.player().is_none_or(|side| side == verdict.side);
        let own = review.verdicts().filter(|(_, it)| is_own(it) && it.explanation.is_some());
        own.filter(|&(index, it)| it.is_mistake_or_blunder() || Some(index) == story_lesson)
            .map(|it| it.0)
            .collect()
    }

    /// The first of [`Self::lessons`] after the move in view.
    pub fn next_lesson(&self, review: &Review) -> Option<usize> {
        self.lessons(review).into_iter().find(|&index| index >= self.replay.at)
    }

    /// The first of [`Self::lessons`] after the move in view that can be retried.
    pub fn next_retry(&self, review: &Review) -> Option<usize> {
        let is_proven = |index| review.verdict(index).is_some_and(|it| it.cost().is_proven());
        self.lessons(review).into_iter().find(|&index| index >= self.replay.at && is_proven(index))
    }

    /// The move in view, if it is a mistake or is part of the story. While the story is showing,
    /// this is the story's main move.
    pub fn moment(&self, review: &Review) -> Option<Moment> {
        let index = match self.replay.at {
            0 => self.story(review).and_then(|story| story.lesson.or(story.praised_move)),
            _ => self.index(),
        };
        self.moment_at(index?, review)
    }

    fn moment_at(&self, index: usize, review: &Review) -> Option<Moment> {
        let story = self.story(review);
        let reviewed = review.moves.get(index)?;
        let verdict = reviewed.verdict.clone();
        let remark = match story {
            Some(story) if story.praised_move == Some(index) => reviewed.praise.clone()?,
            _ if verdict.is_mistake_or_blunder()
                || story.is_some_and(|it| it.criticises(index)) =>
            {
                verdict.explanation.as_ref()?.remark()
            }
            _ => return None,
        };
        Some(Moment { index, verdict, remark })
    }

    /// The game to display. A moment is shown at the position of its picture, or at the end of the
    /// selected line. Any other move is shown after it has been played.
    pub fn displayed_game(&self, moment: Option<&Moment>) -> Game {
        let Some(moment) = moment else { return self.replay.game.until(self.replay.at) };
        let line = self.line.and_then(|line| moment.pits_of(line));
        let before = self.replay.game.until(moment.index);
        line.map_or_else(|| moment.remark.game_to_show(&before), |line| before.then(line))
    }

    /// The index of the move that is being retried.
    pub fn retried_index(&self) -> Option<usize> {
        self.index().filter(|_| self.replay.retry)
    }

    pub fn problem(&self, index: usize) -> Problem {
        Problem::mistake_in(&self.replay.game, index)
    }
}
