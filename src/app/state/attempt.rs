//! A move that the player tries, judged by the coach and played out if it is wrong.

use leptos::prelude::*;
use mancala::{
    coach::trial::Trial,
    rules::{Game, Pit},
    worker::protocol::{Finding, Task},
};

use super::{engine::Urgency, enquiry::Enquiry};

#[derive(Clone, Copy)]
pub struct Attempt {
    pub enquiry: Enquiry,
    pub trial: Memo<Option<Trial>>,
    /// The game with the try, and as much after it as shows what is wrong with it.
    pub played_out: Memo<Game>,
}

impl Attempt {
    /// In a retry, `instead_of` is the move that was played in the game.
    pub fn new(before: Signal<Game>, tried: Signal<Option<Pit>>, instead_of: Option<Pit>) -> Self {
        let task =
            move || Some(Task::Judge { game: before.get(), tried: tried.get()?, instead_of });
        let enquiry = Enquiry::new(Urgency::Now, Signal::derive(task));
        let trial = Memo::new(move |_| match enquiry.finding.get()? {
            Finding::Trial(trial) => Some(trial),
            _ => None,
        });
        let played_out = Memo::new(move |_| {
            let line = tried.get().map(|pit| Trial::line_to_show(trial.read().as_ref(), pit));
            before.read().then(&line.unwrap_or_default())
        });
        Self { enquiry, trial, played_out }
    }
}
