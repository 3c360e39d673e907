//! The seeds. Each is one element for the whole game, and CSS carries it from place to place.

use leptos::prelude::*;
use mancala::{
    game::scene::{Place, Scene},
    rules::Side,
};

use super::geometry::{self, Shape};

#[component]
pub(super) fn Seeds(
    shape: Memo<Shape>,
    near: Memo<Side>,
    scene: Signal<Scene>,
    flight: Signal<u32>,
) -> impl IntoView {
    let places = Memo::new(move |_| scene.read().places());
    let count = Memo::new(move |_| places.read().len());
    view! {
        <div class="seeds" aria-hidden="true">
            <For each=move || 0..count.get() key=|&number| number let:number>
                <Seed
                    place=Memo::new(move |_| places.read().get(number).copied())
                    shape
                    near
                    flight
                />
            </For>
        </div>
    }
}

#[component]
fn Seed(
    place: Memo<Option<Place>>,
    shape: Memo<Shape>,
    near: Memo<Side>,
    flight: Signal<u32>,
) -> impl IntoView {
    let style = move || {
        let Some(place) = place.get() else { return String::new() };
        // Its box is a tenth of the board, so a thousandth of the board is one per cent of it.
        let (x, y) = shape.get().spot(place, near.get());
        let (scale, layer) =
            if place.is_held { (130, 100 + place.slot) } else { (100, place.slot) };
        format!(
            "translate:{x}% {y}%;scale:{scale}%;z-index:{layer};\
             opacity:{};transition-duration:{}ms",
            u8::from(geometry::is_drawn(place)),
            flight.get_untracked()
        )
    };
    view! {
        <span prop:style=style>
            <i></i>
        </span>
    }
}
