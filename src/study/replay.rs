//! Stepping through a game, with or without its review.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    /// Shows the move of this number, from 1. At 0 a review shows its story.
    GoTo(usize),
    Flip,
    ShowLine(Line),
    /// Tries the move of this index again.
    Retry(usize),
    StopRetrying,
    /// Asks for a review of this depth.
    LookDeeper(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayState {
    /// The game and the place in view, as a link names them.
    pub replay: Replay,
    /// The line that is being played out in place of the game's.
    pub line: Option<Line>,
    pub depth: u8,
}

/// A move that the coach has something to say about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub index: usize,
    pub verdict: Verdict,
    pub remark: Remark,
}

impl Moment {
    /// `None` for a good move.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.verdict.explanation.as_ref()
    }

    /// The line that bears the remark out, if there are lines.
    pub fn telling_line(&self) -> Option<Line> {
        let is_defence = self.explanation()?.advice.reason.is_defence();
        Some(if is_defence { Line::Played } else { Line::Better })
    }

    pub fn pits_of(&self, line: Line) -> Option<&[Pit]> {
        let why = self.explanation()?;
        Some(if line == Line::Played { &why.played_line } else { &why.better_line })
    }

    /// With the remark that is true of `line`, while that is played out.
    pub fn as_shown_by(self, line: Option<Line>) -> Self {
        let remark = match (line, self.explanation()) {
            (Some(Line::Played), Some(why)) => why.setback.clone(),
            (Some(Line::Better), Some(why)) => why.advice.clone(),
            _ => return self,
        };
        Self { remark, ..self }
    }

    /// Only a try that can be proven can be judged.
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

    /// The number of the last place to step to. A last move that the coach remarks on is shown
    /// before it is made, so the final position then gets a place of its own.
    pub fn last_place(&self, review: Option<&Review>) -> usize {
        let moves = self.replay.game.pits().len();
        let last_moment = review.and_then(|it| self.moment_at(moves.checked_sub(1)?, it));
        self.replay.at.max(moves + usize::from(last_moment.is_some()))
    }

    /// The side whose play is reviewed. Between two people, both are.
    pub fn player(&self) -> Option<Side> {
        self.replay.level.map(|_| Side::South)
    }

    pub fn is_skipped(&self, index: usize) -> bool {
        self.replay.skipped_from.is_some_and(|chosen| chosen <= index)
    }

    /// It waits for the review's end, unless the rest of the review cannot change it.
    pub fn story(&self, review: &Review) -> Option<Story> {
        let story = Story::of(review, self.player())?;
        let has_idea = |index| review.verdict(index)?.idea();
        let is_ready = matches!(story.plot, Plot::Lost(index) if has_idea(index).is_some());
        (review.is_done || is_ready && story.is_certain(review)).then_some(story)
    }

    /// The indices of the player's marked moves, and of the story's lesson.
    pub fn lessons(&self, review: &Review) -> Vec<usize> {
        let told = self.story(review).and_then(|story| story.lesson);
        let is_own = |verdict: &Verdict| self.player().is_none_or(|side| side == verdict.side);
        let own = review.verdicts().filter(|(_, it)| is_own(it) && it.explanation.is_some());
        own.filter(|&(index, it)| it.is_fault() || Some(index) == told).map(|it| it.0).collect()
    }

    /// The first of those after the move in view.
    pub fn next_lesson(&self, review: &Review) -> Option<usize> {
        self.lessons(review).into_iter().find(|&index| index >= self.replay.at)
    }

    /// The first after the move in view that can be tried again.
    pub fn next_retry(&self, review: &Review) -> Option<usize> {
        let is_proven = |index| review.verdict(index).is_some_and(|it| it.cost().is_proven());
        self.lessons(review).into_iter().find(|&index| index >= self.replay.at && is_proven(index))
    }

    /// The move in view, if it is marked or in the story. Beside the story, the move that it is about.
    pub fn moment(&self, review: &Review) -> Option<Moment> {
        let index = match self.replay.at {
            0 => self.story(review).and_then(|story| story.lesson.or(story.well_done)),
            _ => self.index(),
        };
        self.moment_at(index?, review)
    }

    fn moment_at(&self, index: usize, review: &Review) -> Option<Moment> {
        let story = self.story(review);
        let reviewed = review.moves.get(index)?;
        let verdict = reviewed.verdict.clone();
        let remark = match story {
            Some(story) if story.well_done == Some(index) => reviewed.merit.clone()?,
            _ if verdict.is_fault() || story.is_some_and(|it| it.is_about(index)) => {
                verdict.explanation.as_ref()?.remark()
            }
            _ => return None,
        };
        Some(Moment { index, verdict, remark })
    }

    /// A moment is shown where its picture is drawn, and any other move once it is made.
    pub fn on_the_board(&self, moment: Option<&Moment>) -> Game {
        let Some(moment) = moment else { return self.replay.game.until(self.replay.at) };
        let line = self.line.and_then(|line| moment.pits_of(line));
        let before = self.replay.game.until(moment.index);
        line.map_or_else(|| moment.remark.game_to_show(&before), |line| before.then(line))
    }

    /// The index of the move that is being tried again.
    pub fn retried_index(&self) -> Option<usize> {
        self.index().filter(|_| self.replay.retry)
    }

    pub fn problem(&self, index: usize) -> Problem {
        Problem::mistake_in(&self.replay.game, index)
    }
}
