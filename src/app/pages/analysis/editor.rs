//! The analysis page in editing mode.

use leptos::prelude::*;
use mancala::{
    game::{
        draft::Draft,
        editor::{Edit, Editor},
    },
    rules::{Game, Side, Variant},
    say,
    words::{Players, opponents},
};

use crate::{
    components::{BoardForm, RadioGroup, Select, with_labels},
    platform::effect,
};

/// The form that edits the position, the side to move and the variant. `on_done` receives the new
/// game, or `None` if the edit is cancelled.
#[component]
pub fn EditorForm(
    initial: Draft,
    #[prop(into)] on_change: Callback<(Draft,)>,
    #[prop(into)] on_done: Callback<(Option<Game>,)>,
) -> impl IntoView {
    let editor = RwSignal::new(Editor::new(initial));
    let edit = move |edit: Edit| editor.write().reduce(edit);
    let draft = Memo::new(move |_| editor.read().draft);
    effect(move || on_change.run((draft.get(),)));
    let players = Players::you_and_opponent(Side::South);
    view! {
        <BoardForm
            editor
            on_cancel=move || on_done.run((None,))
            on_solve=move || on_done.run((draft.get().game().ok(),))
        >
            <RadioGroup
                legend=say!("study-to-move")
                options=with_labels(Side::ALL.iter().copied(), |side| players.name(side))
                chosen=Signal::derive(move || draft.get().to_move)
                on_choose=move |side| edit(Edit::SetMover(side))
            />
            <Select
                label=say!("record-rules")
                options=with_labels(Variant::ALL.iter().copied(), opponents::variant)
                chosen=Signal::derive(move || draft.get().variant)
                on_choose=move |variant| edit(Edit::SetVariant(variant))
            />
        </BoardForm>
    }
}
