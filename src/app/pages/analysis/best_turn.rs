//! The analysis page's recommendation.

use leptos::prelude::*;
use mancala::{
    coach::analysis::{Analysis, PlanStatus},
    rules::{Game, Pit, Side},
    say,
    study::variation::FollowedPlan,
    words::{Players, coach::analysis as coach, paragraph, play, study},
    worker::scheduler::QueryStatus,
};

use crate::{
    components::{Button, EngineStatus, Look, PlanSteps, Show},
    state::QueryControl,
};

/// A card that shows the best turn as numbered steps, and the progress of the search.
#[component]
pub fn BestTurn(
    game: Memo<Game>,
    guide: Memo<Option<FollowedPlan>>,
    /// If a recommended turn has just been completed, its side and the number of seeds it stored.
    finished_turn: Signal<Option<(Side, u8)>>,
    analysis: Memo<Analysis>,
    query: QueryControl,
    #[prop(into)] you: Signal<Side>,
    on_play: Callback<Pit>,
) -> impl IntoView {
    let mover = move || game.read().position().to_move();
    let players = move || Players::you_and_opponent(you.get());
    let done = move || {
        let (side, stored) = finished_turn.get()?;
        let turn_or_result = play::turn_or_result(&players(), &game.read().position());
        Some(paragraph(&[&coach::done(&players(), side, stored), &turn_or_result]))
    };
    let title = move || match (mover(), guide.get()) {
        (None, _) => say!("study-game-over").to_owned(),
        (Some(side), Some(guide)) => coach::title(&players(), side, &guide.plan),
        (_, None) if query.status.get().needs_explanation() => say!("analysis-page").to_owned(),
        (_, None) => say!("study-analysing").to_owned(),
    };
    let is_searching =
        move || query.status.get() == QueryStatus::Working && analysis.read().unproven() > 0;
    let may_change = move || {
        let is_provisional =
            |it: FollowedPlan| it.done == 0 && !matches!(it.plan.status, PlanStatus::Best(_));
        is_searching() && guide.get().is_some_and(is_provisional)
    };
    let summary = move || Some(coach::summary(&players(), mover()?, &guide.get()?.plan));
    let steps = move || {
        let FollowedPlan { plan, done } = guide.get()?;
        Some(view! { <PlanSteps steps=plan.steps done /> })
    };
    let next_pit = move || guide.read().as_ref()?.next_pit();
    let next_step = move || match guide.get().zip(next_pit()) {
        Some((guide, pit)) => study::step(guide.done + 1, pit),
        None => String::new(),
    };
    let play_next_step = move || {
        if let Some(pit) = next_pit() {
            on_play.run(pit);
        }
    };
    view! {
        <section class="card">
            <p class="grade done" aria-live="polite">
                {done}
            </p>
            <div class="row spread">
                <h2 class="grade">{title}</h2>
                <Show when=move || next_pit().is_some()>
                    <Button label=next_step on_press=play_next_step />
                </Show>
            </div>
            {steps}
            <p class="muted">{move || may_change().then(|| say!("plan-searching"))}</p>
            <p aria-live="polite">{summary}</p>
            <EngineStatus query />
            <p class="muted">
                {move || analysis.read().plan.is_some().then(|| coach::progress(&analysis.read()))}
                " " <Show when=is_searching>
                    <Button label=say!("stop") look=Look::Inline on_press=move || query.stop() />
                </Show>
            </p>
        </section>
    }
}
