//! The animation that celebrates a win or a solved exercise.

use leptos::prelude::*;

const SEEDS: usize = 18;

/// A burst of seeds from the centre of the parent element.
#[component]
pub fn Confetti() -> impl IntoView {
    let seed = |number: usize| view! { <i style=("--n", number.to_string())></i> };
    view! {
        <div class="confetti" aria-hidden="true">
            {(0..SEEDS).map(seed).collect_view()}
        </div>
    }
}
