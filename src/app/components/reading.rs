use leptos::prelude::*;
use mancala::{rules::Reading, words::study};

use super::button::{Button, Look};

/// Says in which order plain numbers were read as a board, and offers the others.
#[component]
pub fn ReadingNote(
    /// `None` unless the board on show could be read in more than one way.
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
