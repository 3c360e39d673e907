//! The board's background, which both the playable board and the editor use.

use leptos::prelude::*;
use mancala::{
    game::scene::Scene,
    rules::{Hole, Side},
};

use super::{geometry::Shape, seeds::Seeds};

/// The wooden board with its hollows and seeds, drawn underneath the buttons or input fields.
#[component]
pub(super) fn Wood(
    shape: Memo<Shape>,
    near: Memo<Side>,
    #[prop(into)] scene: Signal<Scene>,
    /// How long a seed takes to move.
    #[prop(into)]
    flight_ms: Signal<u32>,
) -> impl IntoView {
    let hollow =
        move |hole| view! { <i prop:style=move || shape.get().style(hole, Side::South)></i> };
    view! {
        <div class="wood">{Hole::all().map(hollow).collect_view()}</div>
        <Seeds shape near scene flight_ms />
    }
}
