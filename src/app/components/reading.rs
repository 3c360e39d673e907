use leptos::prelude::*;
use mancala::{rules::Stores, words::study};

use super::button::{Button, Look};

/// Says in which order 14 plain numbers were read, and offers the other.
#[component]
pub fn ReadingNote(
    /// `None` unless the board on show could be read in two ways.
    #[prop(into)]
    stores: Signal<Option<Stores>>,
    #[prop(into)] on_other_way: Callback<()>,
) -> impl IntoView {
    let stores_or_usual = move || stores.get().unwrap_or_default();
    view! {
        <Show when=move || stores.get().is_some()>
            <p class="reading-note" role="alert">
                <span>{move || study::read_with(stores_or_usual())}</span>
                " "
                <Button
                    label=move || study::read_the_other_way(stores_or_usual())
                    look=Look::Inline
                    on_press=on_other_way
                />
            </p>
        </Show>
    }
}
