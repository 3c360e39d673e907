//! Explains how an ambiguous list of numbers was interpreted as a board.

use leptos::prelude::*;
use mancala::{rules::Reading, words::study};

use super::button::{Button, Look};

/// A note that says in which order the numbers were read, with buttons for the other orders.
#[component]
pub fn ReadingNote(
    /// `None` unless the current board could be read in more than one way.
    #[prop(into)]
    reading: Signal<Option<Reading>>,
    on_reread: Callback<Reading>,
) -> impl IntoView {
    let offer = move |other: Reading| {
        view! {
            " "
            <Button
                label=study::read_again_as(other.layout)
                look=Look::Inline
                on_press=move || on_reread.run(other)
            />
        }
    };
    move || {
        let reading = reading.get()?;
        Some(view! {
            <p class="reading-note" role="alert">
                <span>{study::read_as(reading.layout)}</span>
                {reading.others().map(offer).collect_view()}
            </p>
        })
    }
}
