use leptos::{either::Either, ev, prelude::*};
use mancala::{
    game::draft::Draft,
    links::{
        pasted::{self, Pasted},
        route::Viewpoint,
    },
    rules::Game,
    say,
    study::variation::{Variation, VariationAction},
};

use super::{editor::EditorForm, explorer::Explorer};
use crate::{
    components::Heading,
    platform::{
        address::{self, HistoryState},
        dom,
    },
};

#[component]
pub fn AnalysisPage(game: Game, at: Option<usize>, viewpoint: Viewpoint) -> impl IntoView {
    let reading = pasted::reading_in_link(&address::fragment());
    let variation = RwSignal::new(Variation::new(Pasted { game, at, viewpoint, reading }));
    Effect::new(move || address::show(&variation.read().route()));

    // An edit is a step in the browser's history, so that Back cancels it, or undoes it later.
    // The step holds the draft, so that a reload keeps that.
    let noted_edit = || match address::state() {
        Some(HistoryState::Editing { draft, has_own_step }) => Some((draft, has_own_step)),
        _ => None,
    };
    let editing = RwSignal::new(noted_edit());
    dom::listen(ev::popstate, move |_| editing.set(noted_edit()));
    let on_edit = move || editing.set(Some((variation.read().draft(), address::add_step())));
    let editor = move |(opened, has_own_step): (Draft, bool)| {
        let on_change =
            move |draft| address::set_state(Some(HistoryState::Editing { draft, has_own_step }));
        let on_done = move |edited: Option<Game>| {
            address::set_state(None);
            editing.set(None);
            match edited {
                Some(game) => variation.write().reduce(VariationAction::Edit(game)),
                None if has_own_step => address::step_back(),
                None => {}
            }
        };
        view! { <EditorForm opened on_change on_done /> }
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
