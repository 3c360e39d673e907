//! The Solver's state, and how it is kept in the browser's history.

use leptos::prelude::*;
use mancala::{
    links::route::{Route, Viewpoint},
    rules::{Game, Rules},
    say,
    study::solver::{SolverAction, SolverState},
};

use super::{entry::EnterBoard, steps::FollowSteps};
use crate::{
    components::{ButtonLink, Heading, Look, Show},
    platform::effect,
    state::address::{self, HistoryState},
};

/// The Solver page, which alternates between entering a board and following the best turn.
#[component]
pub fn SolverPage(game: Game, restored: Option<HistoryState>) -> impl IntoView {
    let saved = |state| match state {
        Some(HistoryState::Solving(solver)) => Some(solver),
        _ => None,
    };
    let solver = RwSignal::new(saved(restored).unwrap_or_else(|| SolverState::open(&game)));
    effect(move || {
        address::show(&solver.read().route());
        address::set_state(Some(HistoryState::Solving(solver.get())));
    });
    address::on_restore(move |state| {
        if let Some(saved) = saved(state) {
            solver.set(saved);
        }
    });

    let dispatch = Callback::new(move |action| {
        let is_entering = || solver.read_untracked().entry().is_some();
        let (was_entering, is_forward) = (is_entering(), action != SolverAction::Back);
        solver.write().reduce(action);
        // Add a history entry when the phase changes, so that Back returns to the previous phase.
        if is_forward && is_entering() != was_entering {
            address::add_entry();
        }
    });
    let entry = Memo::new(move |_| solver.read().entry().cloned());
    let turn = Memo::new(move |_| solver.read().turn().cloned());
    let analysis =
        Route::Analysis(Game::new(Rules::usual(game.game_type())), None, Viewpoint::default());
    view! {
        <Heading words=(say!("solver-page"), say!("solver-page-about")) />
        <Show when=move || entry.read().is_some()>
            <EnterBoard entry dispatch />
        </Show>
        <Show when=move || turn.read().is_some()>
            <FollowSteps turn dispatch />
        </Show>
        <section class="panel how-it-works">
            <h2>{say!("solver-how")}</h2>
            <p>{say!("solver-lead")}</p>
            <ol class="short-rules">
                <li>{say!("solver-choose")}</li>
                <li>{say!("solver-copy")}</li>
                <li>{say!("solver-follow")}</li>
            </ol>
            <ButtonLink label=say!("solver-analyse") look=Look::Quiet href=analysis.href() />
        </section>
    }
}
