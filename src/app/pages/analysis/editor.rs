//! Copying a board from another app or a table. While it is open, the board is the editor.

use leptos::prelude::*;
use mancala::{
    game::draft::Draft,
    rules::{Game, Hole, Side, Variant},
    words::{Cast, labels, opponents, record, study},
};
use web_sys::SubmitEvent;

use crate::{
    components::{BoardEditor, Button, Choice, Icon, Look, Menu, board_options, named},
    state::App,
};

/// `on_done` gets the new game, or `None` if the edit is cancelled.
#[component]
pub fn Editor(opened: Draft, #[prop(into)] on_done: Callback<(Option<Game>,)>) -> impl IntoView {
    let app = App::get();
    let (draft, earlier) = (RwSignal::new(opened), RwSignal::new(Vec::new()));
    let change = move |changed: Draft| {
        if changed != draft.get() {
            earlier.write().push(draft.get());
            draft.set(changed);
        }
    };
    let on_count = Callback::new(move |(hole, count): (Hole, u8)| {
        let mut changed = draft.get();
        changed.counts[hole.index()] = count;
        change(changed);
    });
    let restored = RwSignal::new(None);
    let undo = move || {
        let Some(before) = earlier.write().pop() else { return };
        let counts = draft.get().counts;
        restored.set(Hole::all().find(|it| before.counts[it.index()] != counts[it.index()]));
        draft.set(before);
    };
    let flaw = move || draft.get().game().err();
    let solve = move |event: SubmitEvent| {
        event.prevent_default();
        draft.get().game().into_iter().for_each(|game| on_done.run((Some(game),)));
    };
    on_cleanup(move || app.focus.rescue());

    let options = board_options(app, true);
    let (shape, cast) =
        (Memo::new(move |_| options.get().shape), Cast::you_and_opponent(Side::South));
    view! {
        <form class="editor" data-shape=move || shape.get().word() on:submit=solve>
            <div class="row toolbar">
                <Button label=labels::CANCEL on_press=move || on_done.run((None,)) />
                <p class="total" role="status">{move || study::draft(&draft.get())}</p>
                <Button
                    label=labels::UNDO
                    icon=Icon::Undo
                    look=Look::Bare
                    disabled=Signal::derive(move || earlier.read().is_empty())
                    on_press=undo
                />
                <button type="submit" class="button primary" aria-disabled=move || flaw().map(|_| "true")>
                    {study::SOLVE}
                </button>
            </div>
            <div class="board-area">
                <BoardEditor counts=Signal::derive(move || draft.get().counts) shape restored on_count />
            </div>
            <div class="particulars">
                <p class="muted" class:fault=move || flaw().is_some() aria-live="polite">
                    {move || flaw().map_or(study::EDIT_NOTE.to_owned(), study::flaw)}
                </p>
                <div class="pair">
                    <Choice
                        legend=study::TO_MOVE
                        options=named(Side::ALL.iter().copied(), |side| cast.name(side))
                        chosen=Signal::derive(move || draft.get().to_move)
                        on_choose=move |to_move| change(Draft { to_move, ..draft.get() })
                    />
                    <Menu
                        label=record::RULES
                        options=named(Variant::ALL.iter().copied(), opponents::variant)
                        chosen=Signal::derive(move || draft.get().variant)
                        on_choose=move |variant| change(Draft { variant, ..draft.get() })
                    />
                </div>
            </div>
        </form>
    }
}
