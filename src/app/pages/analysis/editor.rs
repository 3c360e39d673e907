//! Copying a board from another app or a table. While it is open, the board is the editor.

use leptos::prelude::*;
use mancala::{
    game::{
        draft::Draft,
        editor::{Edit, Editor},
    },
    rules::{Game, Side, Variant},
    say,
    words::{Players, opponents, study},
};
use web_sys::SubmitEvent;

use crate::{
    components::{
        BoardEditor, Button, Icon, Look, NamedBoard, RadioGroup, ReadingNote, Seats, Select, named,
    },
    state::App,
};

/// `on_done` gets the new game, or `None` if the edit is cancelled.
#[component]
pub fn EditorForm(
    opened: Draft,
    /// With the two rules that chat games have, and a word on how to go about it.
    is_solver: bool,
    can_cancel: bool,
    #[prop(into)] on_change: Callback<(Draft,)>,
    #[prop(into)] on_done: Callback<(Option<Game>,)>,
) -> impl IntoView {
    let app = App::get();
    let editor = RwSignal::new(Editor::new(opened));
    let edit = move |edit: Edit| editor.write().reduce(edit);
    let draft = Memo::new(move |_| editor.read().draft);
    Effect::new(move || on_change.run((draft.get(),)));
    let flaw = move || draft.get().game().err();
    let fault =
        move || editor.read().refusal.as_ref().map(study::bad_edit).or(flaw().map(study::flaw));
    let solve = move |event: SubmitEvent| {
        event.prevent_default();
        if let Ok(game) = draft.get().game() {
            on_done.run((Some(game),));
        }
    };
    on_cleanup(move || app.focus.rescue());

    let variant = Signal::derive(move || draft.get().variant);
    let set_variant = move |variant| edit(Edit::SetVariant(variant));
    let total = move || match is_solver {
        true => say!("seeds", count = draft.get().total()),
        false => study::draft(&draft.get()),
    };
    let players = Players::you_and_opponent(Side::South);
    view! {
        <form class="editor" class:solver=is_solver on:submit=solve>
            <Show when=move || is_solver>
                <p class="lead">{say!("solver-lead")}</p>
                <RadioGroup
                    legend=say!("record-rules")
                    options=named([Variant::Standard, Variant::Avalanche], study::chat_rules)
                    chosen=variant
                    on_choose=set_variant
                />
            </Show>
            <div class="row toolbar">
                <Show when=move || can_cancel>
                    <Button label=say!("cancel") on_press=move || on_done.run((None,)) />
                </Show>
                <p class="total" role="status">
                    {total}
                </p>
                <Button
                    label=say!("study-undo-typing")
                    icon=Icon::Undo
                    look=Look::Bare
                    disabled=Signal::derive(move || !editor.read().can_undo())
                    on_press=move || edit(Edit::Undo)
                />
                <button
                    type="submit"
                    class="button primary"
                    aria-disabled=move || flaw().map(|_| "true")
                >
                    {say!("study-solve")}
                </button>
            </div>
            <NamedBoard seats=Seats::alone() shape=app.shape>
                <BoardEditor editor shape=app.shape />
            </NamedBoard>
            <div class="particulars">
                <ReadingNote
                    stores=Signal::derive(move || editor.read().reading.map(|it| it.stores))
                    on_other_way=move || edit(Edit::ReadTheOtherWay)
                />
                <p class="muted" class:fault=move || fault().is_some() aria-live="polite">
                    {move || fault().unwrap_or_else(|| say!("study-edit-note").to_owned())}
                </p>
                <div class="pair">
                    <RadioGroup
                        legend=say!("study-to-move")
                        options=named(Side::ALL.iter().copied(), |side| players.name(side))
                        chosen=Signal::derive(move || draft.get().to_move)
                        on_choose=move |side| edit(Edit::SetMover(side))
                    />
                    <Show when=move || !is_solver>
                        <Select
                            label=say!("record-rules")
                            options=named(Variant::ALL.iter().copied(), opponents::variant)
                            chosen=variant
                            on_choose=set_variant
                        />
                    </Show>
                </div>
            </div>
            <Show when=move || is_solver>
                <section class="panel">
                    <h2>{say!("solver-how")}</h2>
                    <ol class="short-rules">
                        <li>{say!("solver-choose")}</li>
                        <li>{say!("solver-copy")}</li>
                        <li>{say!("solver-follow")}</li>
                    </ol>
                </section>
            </Show>
        </form>
    }
}
