//! The sentences of the story that opens a review.

use std::cmp::Ordering;

use crate::{
    coach::{
        reason::Reason,
        review::Review,
        story::{Plot, Story},
    },
    say,
    words::{Players, paragraph},
};

/// Says where the result was decided. If the lesson is a different move, a second sentence names
/// it.
pub fn plot(players: &Players, story: &Story, review: &Review) -> String {
    let who = players.who(story.side);
    let foe = players.who(!story.side);
    let was_winning = |index| review.verdict(index).is_some_and(|it| it.best.best_guess() > 0);
    let plot = match (story.plot, story.is_proven) {
        (Plot::OwnError(index), false) => return say!("story-probably-turned", number = index + 1),
        (Plot::OwnError(index), true) if was_winning(index) => {
            return say!("story-missed-win", who, number = index + 1);
        }
        (Plot::OwnError(index), true) => return say!("story-missed-draw", who, number = index + 1),
        (Plot::OpponentError(index), true) => say!("story-gained", foe, number = index + 1),
        (Plot::ResultUnchanged(Ordering::Less), true) => say!("story-behind", who),
        (Plot::ResultUnchanged(Ordering::Equal), true) => say!("story-level").to_owned(),
        (Plot::ResultUnchanged(Ordering::Greater), true) => say!("story-ahead", who),
        (Plot::OpponentError(index), false) => {
            say!("story-probably-gained", foe, number = index + 1)
        }
        (Plot::ResultUnchanged(Ordering::Less), false) => say!("story-probably-behind", who),
        (Plot::ResultUnchanged(Ordering::Equal), false) => say!("story-probably-level").to_owned(),
        (Plot::ResultUnchanged(Ordering::Greater), false) => say!("story-probably-ahead", who),
    };
    let shown = |index: usize| say!("story-shown", number = index + 1);
    paragraph(&[&plot, &story.lesson.map(shown).unwrap_or_default()])
}

/// Praises one of the player's moves.
pub fn praise(players: &Players, story: &Story, review: &Review) -> Option<String> {
    let index = story.praised_move?;
    let (who, number) = (players.who(story.side), index + 1);
    Some(match review.moves.get(index)?.praise.as_ref()?.reason {
        Reason::FreeTurn => say!("praise-free-turn", number, who),
        Reason::Run => say!("praise-run", number, who),
        Reason::RunInOrder => say!("praise-run-in-order", number, who),
        Reason::Spoils => say!("praise-spoils", number, who),
        Reason::Captures | Reason::CapturesAfterFreeTurn => say!("praise-captures", number, who),
        Reason::GoesRound => say!("praise-goes-round", number, who),
        Reason::Threatens => say!("praise-threatens", number, who),
        Reason::Rescues => say!("praise-rescues", number, who),
        Reason::DeniesCapture => say!("praise-denies-capture", number, who),
        Reason::StaysHome | Reason::Sweeps => say!("praise-stays-home", number, who),
        Reason::Starves => say!("praise-starves", number, who),
        Reason::GoesOut => say!("praise-goes-out", number, who),
        Reason::Relays => say!("praise-relays", number, who),
        _ => say!("praise-other", number, who),
    })
}
