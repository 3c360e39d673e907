//! The form for copying a position from another app or from a physical board.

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

/// A form with an editable board, a keypad and a Solve button.
#[component]
pub fn BoardForm(
    editor: RwSignal<Editor>,
    /// A reason why the board cannot be solved yet. It replaces the help text and disables Solve.
    #[prop(into, optional)]
    blocked_reason: MaybeProp<String>,
    /// The game's total number of seeds, if it is known.
    #[prop(optional_no_strip)]
    expected_total: Option<u32>,
    #[prop(into)] on_solve: Callback<()>,
    #[prop(into, optional)] on_cancel: Option<Callback<()>>,
    /// The page's own controls, which appear above the help text.
    children: Children,
) -> impl IntoView {
    let shape = BoardView::get().shape;
    let edit = move |edit: Edit| editor.write().reduce(edit);
    let error = Memo::new(move |_| study::editor_error(&editor.read()));
    let help = move || {
        let help = || study::editor_help(&editor.read()).to_owned();
        error.get().or(blocked_reason.get()).unwrap_or_else(help)
    };
    let can_solve = move || editor.read().draft.game().is_ok() && blocked_reason.read().is_none();
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        if can_solve() {
            on_solve.run(());
        }
    };
    view! {
        <form class="workbench" data-shape=move || shape.get().word() on:submit=on_submit>
            <NamedBoard seats=Seats::you_and_opponent() shape>
                <BoardEditor editor shape />
            </NamedBoard>
            <div class="beside">
                {children()}
                <ReadingNote
                    reading=Signal::derive(move || editor.read().reading)
                    on_reread=Callback::new(move |reading| edit(Edit::SetBoard(reading)))
                /> <p class="help" class:fault=move || error.read().is_some() aria-live="polite">
                    {help}
                </p> <div class="submit">
                    <p class="total" role="status">
                        {move || study::editor_total(editor.read().draft.total(), expected_total)}
                    </p>
                    <Button
                        label=say!("study-undo-typing")
                        icon=Icon::Undo
                        look=Look::IconOnly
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

/// The on-screen keypad for entering counts.
#[component]
fn Keypad(editor: RwSignal<Editor>) -> impl IntoView {
    let key = move |label: &'static str, edit: Edit| {
        view! {
            <button
                type="button"
                class="button"
                // Keyboard users type directly, so the keypad is not in the tab order.
                tabindex="-1"
                // Keep the focus on the board, where it shows which count is being entered.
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
