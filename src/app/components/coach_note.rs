//! Shows the coach's explanation of a move.

use leptos::prelude::*;
use mancala::{
    links::route::Route,
    say,
    words::coach::{ideas, remark::Note},
};

use super::{
    button::{Button, Look},
    show::Show,
};

/// The coach's note: the idea's name as a link to where it is taught, one sentence, and a
/// button that reveals the numbers.
#[component]
pub fn CoachNote(note: Memo<Option<Note>>) -> impl IntoView {
    // This stays set when the note changes, because a player who asks for the numbers once wants
    // them for the next move too.
    let wants_numbers = RwSignal::new(false);
    let link_to_idea = move || {
        let idea = note.read().as_ref()?.idea?;
        Some(view! {
            <a class="idea" href=Route::idea(idea).href()>
                {ideas::name(idea)}
            </a>
        })
    };
    let numbers = move || note.get()?.numbers;
    let sentence = move || {
        let Note { idea, is_guess, sentence, .. } = note.get()?;
        let after_name = match idea {
            Some(_) if is_guess => say!("note-after-guess"),
            Some(_) => say!("note-after-idea"),
            None => "",
        };
        Some(format!("{after_name}{sentence} "))
    };
    view! {
        {link_to_idea}
        {sentence}
        <Show when=move || numbers().is_some()>
            <Button
                label=say!("study-numbers")
                look=Look::Inline
                pressed=wants_numbers
                on_press=move || wants_numbers.update(|it| *it = !*it)
                class:aside=true
            />
        </Show>
        <span class="figures-asked">{move || numbers().filter(|_| wants_numbers.get())}</span>
    }
}
