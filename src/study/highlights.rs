//! The few moments that a review walks the player through, one at a time.

use std::cmp::Reverse;

use crate::{
    coach::{
        idea::Idea,
        remark::Remark,
        review::Review,
        story::Story,
        verdict::{Explanation, Verdict},
    },
    rules::{Game, Side, Sowing},
};

/// With the move that is praised, a review has at most one more moment than this.
const MAX_MISTAKES: usize = 3;

/// Why the coach remarks on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MomentKind {
    /// A mistake whose better move the player is asked to find, and so must not see yet.
    Question,
    /// A mistake that is explained at once.
    Explained,
    /// A free turn that the move passed up. Anyone can count that, even where the best move is deep.
    MissedFreeTurn,
    Praise,
}

/// A move that the coach remarks on, with its verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub index: usize,
    pub kind: MomentKind,
    pub verdict: Verdict,
    pub remark: Remark,
}

impl Moment {
    /// `player` is the side whose play is reviewed, or `None` if both are. Returns `None` if the
    /// move has no explanation.
    pub(super) fn of_mistake(
        index: usize,
        verdict: &Verdict,
        player: Option<Side>,
    ) -> Option<Self> {
        let remark = verdict.explanation.as_ref()?.remark();
        let is_asked = verdict.is_settled() && player.is_none_or(|it| it == verdict.side);
        let kind = if is_asked { MomentKind::Question } else { MomentKind::Explained };
        Some(Self { index, kind, verdict: verdict.clone(), remark })
    }

    /// Returns `None` for a good move.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.verdict.explanation.as_ref()
    }

    fn can_be_found_by_counting(&self) -> bool {
        self.explanation().is_some_and(|it| it.is_visible)
    }
}

/// A review's moments in the order that they are shown, and the idea that it ends with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlights {
    pub moments: Vec<Moment>,
    /// The idea to practise. A lost game of avalanche always has one.
    pub idea: Option<Idea>,
}

impl Highlights {
    /// A lost game begins with its lesson and ends on praise. Any other begins with the praise.
    pub fn of(game: &Game, review: &Review, story: &Story, player: Option<Side>) -> Self {
        let mut moments = mistakes(review, story, player);
        let is_lost_avalanche = story.is_loss && game.variant().sowing() == Sowing::Avalanche;
        if is_lost_avalanche && !moments.first().is_some_and(Moment::can_be_found_by_counting) {
            moments = countable_mistakes(moments, game, review, story.side);
        }
        let first_idea = moments.iter().find_map(|it| it.remark.reason.idea());
        let idea = first_idea.or(is_lost_avalanche.then_some(Idea::BlockTheirRelay));

        let praise = story.praised_move.and_then(|index| {
            let reviewed = review.moves.get(index)?;
            let (verdict, remark) = (reviewed.verdict.clone(), reviewed.praise.clone()?);
            Some(Moment { index, kind: MomentKind::Praise, verdict, remark })
        });
        if let Some(praise) = praise {
            moments.insert(if story.turning_move().is_some() { moments.len() } else { 0 }, praise);
        }
        Self { moments, idea }
    }

    /// The place of the move at `index` among the moments, from 0.
    pub fn place_of(&self, index: usize) -> Option<usize> {
        self.moments.iter().position(|it| it.index == index)
    }

    /// The moment to show after the move at `index`. From any other move of the game, that is the
    /// next one that was played.
    pub fn after(&self, index: usize) -> Option<&Moment> {
        match self.place_of(index) {
            Some(place) => self.moments.get(place + 1),
            None => self.moments.iter().filter(|it| it.index > index).min_by_key(|it| it.index),
        }
    }
}

/// The story's lesson, and then the costliest of the other mistakes that counting can find.
fn mistakes(review: &Review, story: &Story, player: Option<Side>) -> Vec<Moment> {
    let is_own = |verdict: &Verdict| player.is_none_or(|side| side == verdict.side);
    let marked = review.verdicts().filter(|&(index, it)| {
        Some(index) == story.lesson || is_own(it) && it.is_mistake_or_blunder()
    });
    let mut moments =
        Vec::from_iter(marked.filter_map(|(index, it)| Moment::of_mistake(index, it, player)));
    let is_lesson = |moment: &Moment| Some(moment.index) == story.lesson;
    moments.retain(|it| is_lesson(it) || it.can_be_found_by_counting());
    moments.sort_by_key(|it| Reverse((is_lesson(it), it.verdict.cost().best_guess())));
    moments.truncate(MAX_MISTAKES);
    moments
}

/// In avalanche the best move often starts a turn of twenty, which teaches a beginner nothing. So
/// this begins with a missed free turn, and keeps only the mistakes that counting finds. If there is
/// neither, it keeps the first mistake with an idea, and explains it without asking.
fn countable_mistakes(all: Vec<Moment>, game: &Game, review: &Review, side: Side) -> Vec<Moment> {
    let (mut moments, deep): (Vec<_>, Vec<_>) =
        all.into_iter().partition(Moment::can_be_found_by_counting);
    if let Some(missed) = easiest_missed_free_turn(game, review, side) {
        moments.retain(|it| it.index != missed.index);
        moments.insert(0, missed);
    }
    if moments.is_empty() {
        let named = deep.into_iter().find(|it| it.remark.reason.idea().is_some());
        moments.extend(named.map(|it| Moment { kind: MomentKind::Explained, ..it }));
    }
    moments
}

/// Only a move with a cost counts, because passing up a free turn can be right.
fn easiest_missed_free_turn(game: &Game, review: &Review, side: Side) -> Option<Moment> {
    let costly = game.history().zip(review.verdicts()).filter(|(_, (_, verdict))| {
        verdict.side == side && !verdict.was_decided && verdict.cost().best_guess() > 0
    });
    let missed = costly.filter_map(|(played, (index, verdict))| {
        let remark = Remark::on_missed_free_turn(&played, game.variant())?;
        let seeds_to_count = played.before.play_by(remark.pit, game.variant()).ok()?.path().count();
        let kind = MomentKind::MissedFreeTurn;
        Some((seeds_to_count, Moment { index, kind, verdict: verdict.clone(), remark }))
    });
    missed.min_by_key(|&(seeds_to_count, _)| seeds_to_count).map(|(_, it)| it)
}
