//! Shows the steps of a recommended turn.

use leptos::prelude::*;
use mancala::{rules::Pit, say};

/// A list of a turn's pits in order, with the next one marked. It is hidden if the turn has only
/// one step.
#[component]
pub fn PlanSteps(steps: Vec<Pit>, done: usize) -> impl IntoView {
    let step = |(place, pit): (usize, &Pit)| {
        view! {
            <li class:done=place < done aria-current=(place == done).then_some("step")>
                {pit.to_string()}
            </li>
        }
    };
    (steps.len() > 1).then(|| {
        view! {
            <ol class="plan" aria-label=say!("study-steps")>
                {steps.iter().enumerate().map(step).collect_view()}
            </ol>
        }
    })
}
