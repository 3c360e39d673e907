//! The story that a review opens with.

use std::cmp::Ordering;

use crate::{
    coach::{
        reason::Reason,
        review::Review,
        story::{Plot, Story},
    },
    words::{Players, Who},
};

pub const LOOK_DEEPER: &str = "Look deeper";
pub const STILL_UNPROVEN: &str = "A deeper look could not prove it either.";
pub const SEE_IT: &str = "See it";

/// Where the game turned. If the lesson is another move, a second sentence names it.
pub fn plot(players: &Players, story: &Story, review: &Review) -> String {
    let probably = if story.is_proven { "" } else { "probably " };
    let name = players.name(story.side);
    let was = if players.you == Some(story.side) { "were" } else { "was" };
    let plot = match story.plot {
        Plot::Lost(index) if !story.is_proven => {
            return format!("The game probably turned at move {}.", index + 1);
        }
        Plot::Lost(index) => {
            let was_winning = review.verdict(index).is_some_and(|it| it.best.best_guess() > 0);
            let prize = if was_winning { "a win" } else { "a draw" };
            return format!("{name} missed {prize} at move {}.", index + 1);
        }
        Plot::Gained(index) => {
            let other = match players.who(!story.side) {
                Who::You => "you",
                Who::Named(other) => other,
            };
            format!("The game {probably}turned at move {}, when {other} slipped.", index + 1)
        }
        Plot::Steady(Ordering::Less) => format!("{name} {was} {probably}behind from the start."),
        Plot::Steady(Ordering::Equal) => format!("The game was {probably}level all the way."),
        Plot::Steady(Ordering::Greater) => format!("{name} {was} {probably}ahead all the way."),
    };
    match story.lesson {
        Some(index) => format!("{plot} The board shows move {}, which could be better.", index + 1),
        None => plot,
    }
}

/// One thing that the player did well.
pub fn praise(players: &Players, story: &Story, review: &Review) -> Option<String> {
    let index = story.well_done?;
    let who = match players.who(story.side) {
        Who::You => "you",
        Who::Named(name) => name,
    };
    let deed = match review.moves.get(index)?.merit.as_ref()?.reason {
        Reason::FreeTurn => "found a free turn",
        Reason::Run => "found a run of free turns",
        Reason::RunInOrder => "took the nearest free turn first",
        Reason::Spoils => "spoiled a free turn",
        Reason::Captures | Reason::CapturesAfterFreeTurn => "took a pile",
        Reason::GoesRound => "went round to take a pile",
        Reason::Threatens => "threatened a pile",
        Reason::Rescues => "guarded a pile",
        Reason::DeniesCapture => "left nothing to capture",
        Reason::StaysHome | Reason::Sweeps => "kept seeds at home",
        Reason::Starves => "starved the other row",
        Reason::GoesOut => "went out ahead",
        Reason::Relays => "rode a good relay",
        _ => "chose a good pit",
    };
    Some(format!("Well played at move {}: {who} {deed}.", index + 1))
}
