//! Shows the coach's explanation of a move.

use leptos::prelude::*;
use mancala::{
    coach::idea::Idea,
    links::route::Route,
    say,
    words::coach::{ideas, remark::Note},
};

use super::{
    button::{Button, Look},
    show::Show,
};

/// An idea's name, as a link to its tip.
#[component]
pub fn IdeaLink(idea: Idea) -> impl IntoView {
    view! {
        <a class="idea" href=Route::tip_of(idea).href()>
            {ideas::name(idea)}
        </a>
    }
}

/// The coach's note: the idea's name, one sentence, and a button that reveals the numbers.
#[component]
pub fn CoachNote(note: Memo<Option<Note>>) -> impl IntoView {
    // This stays set when the note changes, because a player who asks for the numbers once wants
    // them for the next move too.
    let wants_numbers = RwSignal::new(false);
    let idea = move || note.read().as_ref()?.idea;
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
        {move || idea().map(|idea| view! { <IdeaLink idea /> })}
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
