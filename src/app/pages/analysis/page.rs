//! The analysis page's state, and how it is kept in the browser's history.

use leptos::{either::Either, prelude::*};
use mancala::{
    game::draft::Draft,
    links::pasted::Pasted,
    rules::Game,
    say,
    study::variation::{Variation, VariationAction},
};

use super::{editor::EditorForm, explorer::Explorer};
use crate::{
    components::Heading,
    platform::effect,
    state::address::{self, HistoryState},
};

/// The analysis page, which switches between the board and its editor.
#[component]
pub fn AnalysisPage(initial: Pasted, restored: Option<HistoryState>) -> impl IntoView {
    let variation = RwSignal::new(Variation::new(initial));
    effect(move || address::show(&variation.read().route()));

    // Editing adds a history entry, so that Back cancels the edit, or undoes it later. The entry
    // stores the draft, so that it survives a reload.
    let saved_edit = |state| match state {
        Some(HistoryState::Editing { draft, has_own_entry }) => Some((draft, has_own_entry)),
        _ => None,
    };
    let editing = RwSignal::new(saved_edit(restored));
    address::on_restore(move |state| editing.set(saved_edit(state)));
    let on_edit = move || editing.set(Some((variation.read().draft(), address::add_entry())));
    let editor = move |(initial, has_own_entry): (Draft, bool)| {
        let on_change =
            move |draft| address::set_state(Some(HistoryState::Editing { draft, has_own_entry }));
        let on_done = move |edited: Option<Game>| {
            address::set_state(None);
            editing.set(None);
            match edited {
                Some(game) => variation.write().reduce(VariationAction::Edit(game)),
                None if has_own_entry => address::go_back(),
                None => {}
            }
        };
        view! { <EditorForm initial on_change on_done /> }
    };
    let edit_in_view = Memo::new(move |_| editing.get());
    view! {
        <Heading words=(say!("analysis-page"), say!("analysis-page-about")) />
        {move || match edit_in_view.get() {
            Some(edit) => Either::Left(editor(edit)),
            None => Either::Right(view! { <Explorer variation on_edit /> }),
        }}
    }
}
