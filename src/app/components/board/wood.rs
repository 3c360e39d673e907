//! The carved wood and the seeds on it, under whatever takes the player's input.

use leptos::prelude::*;
use mancala::{
    game::scene::Scene,
    rules::{Hole, Side},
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
) -> impl IntoView {
    let carve =
        move |hole| view! { <i prop:style=move || shape.get().style(hole, Side::South)></i> };
    view! {
        <div class="wood">{Hole::all().map(carve).collect_view()}</div>
        <Seeds shape near scene flight />
    }
}
