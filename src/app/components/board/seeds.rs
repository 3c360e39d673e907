//! Draws the seeds. Each seed keeps one element for the whole game, and CSS transitions move it.

use leptos::prelude::*;
use mancala::{
    game::scene::{Place, Scene},
    rules::Side,
};

use super::geometry::{self, Hollows, Shape};

/// The layer that contains all of a board's seeds.
#[component]
pub(super) fn Seeds(
    shape: Memo<Shape>,
    near: Memo<Side>,
    scene: Signal<Scene>,
    flight_ms: Signal<u32>,
) -> impl IntoView {
    let places = Memo::new(move |_| scene.read().places());
    let count = Memo::new(move |_| places.read().len());
    let seed = move |number: usize| {
        let place = Memo::new(move |_| places.read().get(number).copied());
        view! { <Seed place shape near flight_ms /> }
    };
    view! {
        <div class="seeds" aria-hidden="true">
            {move || (0..count.get()).map(seed).collect_view()}
        </div>
    }
}

/// One seed, positioned by an inline style.
#[component]
fn Seed(
    place: Memo<Option<Place>>,
    shape: Memo<Shape>,
    near: Memo<Side>,
    flight_ms: Signal<u32>,
) -> impl IntoView {
    let style = move || {
        let Some(place) = place.get() else { return String::new() };
        // The element is a tenth of the board's size, so 1% of it is a thousandth of the board.
        let [(oval_x, oval_y), (round_x, round_y)] = [Hollows::Oval, Hollows::Round]
            .map(|hollows| shape.get().seed_position(place, near.get(), hollows));
        let layer = if place.is_held { 100 + place.slot } else { place.slot };
        format!(
            "--oval:{oval_x}% {oval_y}%;--round:{round_x}% {round_y}%;z-index:{layer};\
             opacity:{};transition-duration:{}ms",
            u8::from(geometry::is_drawn(place)),
            flight_ms.get_untracked()
        )
    };
    view! {
        <span class:held=move || place.get().is_some_and(|it| it.is_held) prop:style=style>
            <i></i>
        </span>
    }
}
