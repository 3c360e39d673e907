//! The form for copying a board from another app or a table, with its keypad.

use leptos::prelude::*;
use mancala::{
    game::editor::{Edit, Editor},
    say,
    words::study,
};
use web_sys::{MouseEvent, SubmitEvent};

use super::{
    board::{BoardEditor, NamedBoard, Seats},
    button::{Button, Icon, Look},
    reading::ReadingNote,
};
use crate::state::BoardView;

#[component]
pub fn BoardForm(
    editor: RwSignal<Editor>,
    /// Said in place of the help, and keeps the board from being solved.
    #[prop(into, optional)]
    objection: MaybeProp<String>,
    /// How many seeds the game is known to have.
    #[prop(optional_no_strip)]
    expected_total: Option<u32>,
    #[prop(into)] on_solve: Callback<()>,
    #[prop(into, optional)] on_cancel: Option<Callback<()>>,
    /// The page's own choices, which stand above the help.
    children: Children,
) -> impl IntoView {
    let shape = BoardView::get().shape;
    let edit = move |edit: Edit| editor.write().reduce(edit);
    let fault = Memo::new(move |_| study::editor_fault(&editor.read()));
    let help = move || {
        let help = || study::editor_help(&editor.read()).to_owned();
        fault.get().or(objection.get()).unwrap_or_else(help)
    };
    let can_solve = move || editor.read().draft.game().is_ok() && objection.read().is_none();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        if can_solve() {
            on_solve.run(());
        }
    };
    view! {
        <form class="workbench" data-shape=move || shape.get().word() on:submit=on_submit>
            <NamedBoard seats=Seats::alone() shape>
                <BoardEditor editor shape />
            </NamedBoard>
            <div class="beside">
                {children()}
                <ReadingNote
                    reading=Signal::derive(move || editor.read().reading)
                    on_reread=Callback::new(move |reading| edit(Edit::SetBoard(reading)))
                /> <p class="help" class:fault=move || fault.read().is_some() aria-live="polite">
                    {help}
                </p> <div class="submit">
                    <p class="total" role="status">
                        {move || study::editor_total(editor.read().draft.total(), expected_total)}
                    </p>
                    <Button
                        label=say!("study-undo-typing")
                        icon=Icon::Undo
                        look=Look::Bare
                        disabled=Signal::derive(move || !editor.read().can_undo())
                        on_press=move || edit(Edit::Undo)
                    />
                    {on_cancel.map(|on_press| view! { <Button label=say!("cancel") on_press /> })}
                    <button
                        type="submit"
                        class="button primary"
                        aria-disabled=move || (!can_solve()).then_some("true")
                    >
                        {say!("study-solve")}
                    </button>
                </div>
            </div>
            <Keypad editor />
        </form>
    }
}

#[component]
fn Keypad(editor: RwSignal<Editor>) -> impl IntoView {
    let key = move |label: &'static str, edit: Edit| {
        view! {
            <button
                type="button"
                class="button"
                // Someone with a keyboard types on that.
                tabindex="-1"
                // The focus stays on the board, where it shows which count is due.
                on:mousedown=|event: MouseEvent| event.prevent_default()
                on:click=move |_| editor.write().reduce(edit.clone())
            >
                {label}
            </button>
        }
    };
    let digits = move |digits: [&'static str; 5]| {
        digits.into_iter().map(|it| key(it, Edit::Type(it.to_owned()))).collect_view()
    };
    view! {
        <div class="keypad" role="group" aria-label=say!("edit-keypad")>
            {digits(["1", "2", "3", "4", "5"])}
            {key(say!("edit-erase"), Edit::Backspace)}
            {digits(["6", "7", "8", "9", "0"])}
            {key(say!("edit-next"), Edit::Next)}
        </div>
    }
}
