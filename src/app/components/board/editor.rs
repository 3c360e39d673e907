//! The board with a field in every hole, for copying a position from elsewhere.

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
use web_sys::{Event, HtmlInputElement, InputEvent, KeyboardEvent};

use super::{geometry::Shape, holes::hook, wood::Wood};
use crate::platform::dom;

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
    fields[0].on_load(move |_| focus_cursor());
    Effect::watch(move || counts.get(), move |_, _, _| focus_cursor(), false);

    let field = move |hole: Hole| {
        let count = Memo::new(move |_| counts.read()[hole.index()]);
        // A phone's keyboard sends no key events, so every key is read from what it types.
        let on_input = move |event: Event| {
            let field = event_target::<HtmlInputElement>(&event);
            let input: InputEvent = wasm_bindgen::JsCast::unchecked_into(event);
            let text = input.data().unwrap_or_else(|| field.value());
            let is_deletion = text.is_empty() || input.input_type().starts_with("delete");
            editor.write().reduce(if is_deletion { Edit::Backspace } else { Edit::Type(text) });
            field.set_value(&count.get().to_string());
            focus_cursor();
        };
        let on_key = move |event: KeyboardEvent| {
            if event.key() == "Tab" && !event.shift_key() && editor.read().is_in_a_count() {
                event.prevent_default();
                edit(Edit::Type(" ".to_owned()));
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
                inputmode="numeric"
                autocomplete="off"
                class="hole"
                data-hole=hook(hole)
                node_ref=fields[hole.index()]
                aria-label=play::place(&players, hole)
                prop:style=move || shape.get().style(hole, Side::South)
                value=count.get_untracked().to_string()
                prop:value=move || count.get().to_string()
                on:input=on_input
                on:keydown=on_key
                on:focus=on_focus
                on:click=move |_| edit(Edit::Pick(hole))
            />
        }
    };
    let scene = Signal::derive(move || Scene::set_out(counts.get()));
    view! {
        <div
            class="board editing"
            role="group"
            aria-label=say!("board")
            data-shape=move || shape.get().word()
            prop:style=move || shape.get().size_style()
        >
            <Wood shape near=Memo::new(|_| Side::South) scene flight=0 />
            <div class="holes">{Hole::all().map(field).collect_view()}</div>
        </div>
    }
}
