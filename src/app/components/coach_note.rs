//! An idea's name, which leads to its tip, then one sentence, and the numbers on request.

use leptos::prelude::*;
use mancala::{
    coach::idea::Idea,
    links::route::Route,
    words::{
        coach::{ideas, remark::Note},
        study,
    },
};

use super::button::{Button, Look};

#[component]
pub fn IdeaLink(idea: Idea) -> impl IntoView {
    view! {
        <a class="idea" href=Route::tip_of(idea).link()>
            {ideas::name(idea)}
        </a>
    }
}

#[component]
pub fn CoachNote(note: Memo<Option<Note>>) -> impl IntoView {
    // Someone who asks for numbers once wants them for the next move too.
    let wants_numbers = RwSignal::new(false);
    let idea = move || note.read().as_ref()?.idea;
    let numbers = move || note.get()?.numbers;
    let probably = move || (idea().is_some() && note.get()?.is_guess).then_some(study::PROBABLY);
    let sentence = move || {
        let after_name = if idea().is_some() { ": " } else { "" };
        Some(format!("{after_name}{} ", note.get()?.sentence))
    };
    view! {
        {move || idea().map(|idea| view! { <IdeaLink idea /> })}
        {probably}
        {sentence}
        <Show when=move || numbers().is_some()>
            <Button
                label=study::NUMBERS
                look=Look::Inline
                pressed=wants_numbers
                on_press=move || wants_numbers.update(|it| *it = !*it)
                class:aside=true
            />
        </Show>
        <span class="figures-asked">{move || numbers().filter(|_| wants_numbers.get())}</span>
    }
}
