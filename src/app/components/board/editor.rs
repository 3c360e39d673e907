//! The board with a field in every hole, for copying a position from elsewhere.

use leptos::{html, prelude::*};
use mancala::{
    game::{
        draft::{Entry, Typed},
        scene::Scene,
    },
    rules::{Hole, Side},
    words::{Cast, labels, play},
};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, InputEvent, KeyboardEvent};

use super::{geometry::Shape, wood::Wood};
use crate::platform::timer::Timer;

/// How long a count waits for a second digit, where one is likely and where one is only possible.
const LIKELY_DIGIT_MS: u32 = 900;
const POSSIBLE_DIGIT_MS: u32 = 400;

#[component]
pub fn BoardEditor(
    /// In the order of [`Hole::index`].
    #[prop(into)]
    counts: Signal<[u8; 14]>,
    shape: Memo<Shape>,
    /// The hole whose count an undo has just put back. Typing goes on from there.
    #[prop(into)]
    restored: Signal<Option<Hole>>,
    #[prop(into)] on_count: Callback<(Hole, u8)>,
) -> impl IntoView {
    let fields: [NodeRef<html::Input>; 14] = std::array::from_fn(|_| NodeRef::new());
    let (timer, cast) = (Timer::new(), Cast::you_and_opponent(Side::South));
    // The field that the player tapped, and the one that they have typed in since arriving.
    let (picked, typed_in) = (StoredValue::new(None), StoredValue::new(None));
    let enter = move |index: usize| {
        if let Some(field) = fields[index].get_untracked() {
            let _ = field.focus();
            field.select();
        }
    };
    // The last field keeps the focus, so that one digit too many cannot overwrite the first.
    let move_on = move |index: usize| {
        typed_in.set_value(None);
        enter((index + 1).min(fields.len() - 1));
    };
    fields[0].on_load(move |_| enter(0));
    Effect::new(move |_| restored.get().map(|hole| enter(hole.index())));

    let field = move |hole: Hole| {
        let index = hole.index();
        let count = Memo::new(move |_| counts.read()[index]);
        let on_input = move |event: Event| {
            // The first key replaces the old count, even where the browser has not selected it.
            let key = event.dyn_ref::<InputEvent>().and_then(InputEvent::data);
            let text = key
                .filter(|_| typed_in.get_value() != Some(hole))
                .unwrap_or_else(|| event_target_value(&event));
            let typed = Typed::read(&text, hole, picked.get_value() == Some(hole));
            typed_in.set_value((typed.entry != Entry::Blank).then_some(hole));
            on_count.run((hole, typed.count));
            event_target::<HtmlInputElement>(&event).set_value(&typed.count.to_string());
            match typed.entry {
                Entry::Blank => enter(index),
                Entry::LikelyToGrow => timer.set(LIKELY_DIGIT_MS, move || move_on(index)),
                Entry::MayGrow => timer.set(POSSIBLE_DIGIT_MS, move || move_on(index)),
                Entry::Complete => move_on(index),
            }
        };
        let on_key = move |event: KeyboardEvent| {
            let is_typed_in = typed_in.get_value() == Some(hole);
            match event.key().as_str() {
                " " | "," if is_typed_in => move_on(index),
                " " | "," => {}
                // The slip was in the field that the focus has just left.
                "Backspace" if !is_typed_in && picked.get_value() != Some(hole) => {
                    enter(index.saturating_sub(1));
                }
                _ => return,
            }
            event.prevent_default();
        };
        view! {
            <input
                type="text"
                inputmode="numeric"
                autocomplete="off"
                class="hole"
                node_ref=fields[index]
                aria-label=play::place(&cast, hole)
                prop:style=move || shape.get().style(hole, Side::South)
                value=count.get_untracked().to_string()
                prop:value=move || count.get().to_string()
                on:input=on_input
                on:keydown=on_key
                on:focus=move |_| {
                    timer.cancel();
                    picked.set_value(None);
                    typed_in.set_value(None);
                }
                on:click=move |_| {
                    timer.cancel();
                    enter(index);
                    typed_in.set_value(None);
                    picked.set_value(Some(hole));
                }
            />
        }
    };
    let owner = move |side: Side| {
        let style = move || shape.get().style(Hole::Store(side), Side::South);
        let name = Cast::you_and_opponent(Side::South).name(side).to_owned();
        view! { <span class="hole owner" aria-hidden="true" prop:style=style>{name}</span> }
    };
    let scene = Signal::derive(move || Scene::set_out(counts.get()));
    view! {
        <div
            class="board editing"
            role="group"
            aria-label=labels::BOARD
            data-shape=move || shape.get().word()
            prop:style=move || shape.get().size_style()
        >
            <Wood shape near=Memo::new(|_| Side::South) scene flight=0 />
            <div class="holes">
                {Side::ALL.iter().copied().map(owner).collect_view()}
                {Hole::all().map(field).collect_view()}
            </div>
        </div>
    }
}
