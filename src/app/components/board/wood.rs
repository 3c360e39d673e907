//! The carved wood and the seeds on it, under whatever takes the player's input.

use leptos::prelude::*;
use mancala::{
    game::scene::Scene,
    rules::{Hole, Side},
    words::labels,
};

use super::{geometry::Shape, seeds::Seeds};

#[component]
pub(super) fn Wood(
    shape: Memo<Shape>,
    near: Memo<Side>,
    #[prop(into)] scene: Signal<Scene>,
    /// The milliseconds that a seed takes to move.
    #[prop(into)]
    flight: Signal<u32>,
    children: Children,
) -> impl IntoView {
    let carve =
        move |hole| view! { <i prop:style=move || shape.get().style(hole, Side::South)></i> };
    view! {
        <div
            class="board"
            role="group"
            aria-label=labels::BOARD
            data-shape=move || shape.get().word()
            style=("--across", move || shape.get().size().0.to_string())
            style=("--down", move || shape.get().size().1.to_string())
        >
            <div class="wood">{Hole::all().map(carve).collect_view()}</div>
            <Seeds shape near scene flight />
            <div class="holes">{children()}</div>
        </div>
    }
}
