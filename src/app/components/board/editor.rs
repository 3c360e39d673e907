//! The editable board, for copying a position from elsewhere.

use leptos::{html, prelude::*};
use mancala::{
    game::{
        editor::{Edit, Editor},
        scene::Scene,
    },
    rules::{Hole, Side},
    say,
    words::{Players, play},
};
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, CompositionEvent, Event, HtmlInputElement, InputEvent, KeyboardEvent,
};

use super::{geometry::Shape, holes::hole_id, wood::Wood};
use crate::platform::{dom, on_change, on_load};

/// A board with an input field in every hole. The focus follows the editor's cursor.
#[component]
pub fn BoardEditor(editor: RwSignal<Editor>, shape: Memo<Shape>) -> impl IntoView {
    let fields: [NodeRef<html::Input>; 14] = std::array::from_fn(|_| NodeRef::new());
    let players = Players::you_and_opponent(Side::South);
    let counts = Memo::new(move |_| editor.read().draft.counts);
    let focus_cursor = move || {
        let cursor = editor.read_untracked().cursor();
        if let Some(field) = fields[cursor.index()].get_untracked() {
            dom::focus(&field);
            field.select();
        }
    };
    let edit = move |edit: Edit| {
        editor.write().reduce(edit);
        focus_cursor();
    };
    on_load(fields[0], move |_| focus_cursor());
    let cursor = Memo::new(move |_| editor.read().cursor());
    on_change(move || (counts.get(), cursor.get()), focus_cursor);

    let field = move |hole: Hole| {
        let count = Memo::new(move |_| counts.read()[hole.index()]);
        // Show the editor's count instead of the typed text, which may have filled several holes.
        let enter = move |event: &Event, entered: Option<Edit>| {
            if let Some(entered) = entered {
                editor.write().reduce(entered);
            }
            event_target::<HtmlInputElement>(event).set_value(&count.get().to_string());
            focus_cursor();
        };
        // Some virtual keyboards fire no key events, so typing is read from `input` events.
        let on_input = move |event: Event| {
            let input: &InputEvent = event.unchecked_ref();
            let text = input.data().unwrap_or_else(|| event_target_value(&event));
            let kind = input.input_type();
            if input.is_composing() {
                return;
            }
            let is_deletion = text.is_empty() || kind.starts_with("delete");
            let entered = if is_deletion { Edit::Backspace } else { Edit::Type(text) };
            // Firefox and Safari report a composition's text again after it ends, so ignore that.
            enter(&event, Some(entered).filter(|_| !kind.contains("Composition")));
        };
        let on_composed =
            move |event: CompositionEvent| enter(&event, event.data().map(Edit::Type));
        // Read the clipboard directly, because the field would strip the line breaks from a board
        // that is drawn as text.
        let on_paste = move |event: ClipboardEvent| {
            event.prevent_default();
            let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
            enter(&event, text.map(Edit::Type));
        };
        let on_key = move |event: KeyboardEvent| {
            let is_next_key = matches!(event.key().as_str(), "Tab" | "Enter") && !event.shift_key();
            if is_next_key && editor.read().is_typing_count() {
                event.prevent_default();
                edit(Edit::Next);
            }
        };
        let on_focus = move |_| {
            if editor.read_untracked().cursor() != hole {
                edit(Edit::Pick(hole));
            }
        };
        view! {
            <input
                type="text"
                // The page has its own keypad, because a phone's keyboard would cover the board.
                inputmode="none"
                autocomplete="off"
                class="hole"
                data-hole=hole_id(hole)
                node_ref=fields[hole.index()]
                aria-label=play::place(&players, hole)
                prop:style=move || shape.get().style(hole, Side::South)
                value=count.get_untracked().to_string()
                prop:value=move || count.get().to_string()
                on:input=on_input
                on:compositionend=on_composed
                on:paste=on_paste
                on:keydown=on_key
                on:focus=on_focus
                on:click=move |_| edit(Edit::Pick(hole))
            />
        }
    };
    let scene = Signal::derive(move || Scene::from_counts(counts.get()));
    view! {
        <div
            class="board editing"
            role="group"
            aria-label=say!("board")
            data-shape=move || shape.get().word()
            prop:style=move || shape.get().size_style()
        >
            <Wood shape near=Memo::new(|_| Side::South) scene flight_ms=0 />
            <div class="holes">{Hole::all().map(field).collect_view()}</div>
        </div>
    }
}
