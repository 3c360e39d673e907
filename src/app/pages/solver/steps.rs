//! The Solver's second phase, in which the player follows the steps of the best turn.

use leptos::prelude::*;
use mancala::{
    game::animation::Pace,
    rules::Side,
    say,
    study::solver::{PlannedTurn, SolverAction},
    words::{Players, coach::analysis, opponents, rules, study},
    worker::{
        protocol::AnalysePosition,
        scheduler::{Priority, QueryStatus},
    },
};

use crate::{
    components::{
        Board, BoardOptions, Button, EngineStatus, Look, NamedBoard, PlanSteps, Playable, Seats,
        Show,
    },
    platform::effect,
    state::{BoardView, Playback, WorkerQuery},
};

/// The Solver's view of the best turn, one step at a time. `turn` is briefly `None` while the
/// component is being unmounted.
#[component]
pub fn FollowSteps(
    turn: Memo<Option<PlannedTurn>>,
    dispatch: Callback<SolverAction>,
) -> impl IntoView {
    let shape = BoardView::get().shape;
    let initial = turn.get_untracked()?;
    let variant = initial.game().variant();
    let turn = Memo::new(move |last: Option<&PlannedTurn>| {
        turn.get().unwrap_or(last.unwrap_or(&initial).clone())
    });

    let WorkerQuery { answer, control: query } =
        WorkerQuery::new(Priority::Foreground, move || {
            turn.read().engine_request().map(AnalysePosition)
        });
    effect(move || {
        if let Some(plan) = answer.get().and_then(|it| it.plan) {
            dispatch.run(SolverAction::Answer(plan));
        }
    });

    // Moves are not animated, because the player watches them in the other app.
    let playback =
        Playback::new(Memo::new(move |_| turn.read().game().clone()), Pace::default().into());
    let options = Signal::derive(move || BoardOptions {
        pit_numbers: true,
        ..BoardOptions::plain(shape.get())
    });
    let playable = Signal::derive(move || {
        let next = turn.read().next_pit();
        let mut moves = playback.legal_moves();
        moves.retain(|it| Some(it.pit) == next);
        Playable::of(moves).suggesting(next)
    });
    let next_step = move || dispatch.run(SolverAction::Next);

    let players = || Players::you_and_opponent(Side::South);
    let side = move || turn.read().side();
    let plan = move || turn.read().plan().cloned();
    let title = move || match plan() {
        Some(plan) => analysis::title(&players(), side(), &plan),
        None => analysis::whose_turn(&players(), side()),
    };
    let step = move || Some(rules::lesson_step(turn.read().done() + 1, plan()?.steps.len()));
    let steps = move || Some(view! { <PlanSteps steps=plan()?.steps done=turn.read().done() /> });
    let searching = move || match plan() {
        _ if query.status.get() != QueryStatus::Working => None,
        Some(_) => Some(say!("plan-searching")),
        None => Some(say!("study-analysing")),
    };
    let has_no_plan = Signal::derive(move || turn.read().plan().is_none());
    let is_last = move || turn.read().is_at_last_step();
    Some(view! {
        <div class="workbench" data-shape=move || shape.get().word()>
            <NamedBoard seats=Seats::you_and_opponent() shape>
                <Board
                    playback
                    seats=Seats::you_and_opponent()
                    options
                    playable
                    on_play=Some(Callback::new(move |_| next_step()))
                />
            </NamedBoard>
            <div class="beside">
                <h2>{title}</h2>
                <p class="step" role="status">
                    <span>{step}</span>
                    " "
                    <strong>{move || turn.read().next_pit().map(study::pit)}</strong>
                </p>
                {steps}
                <p class="help">{move || Some(analysis::summary(&players(), side(), &plan()?))}</p>
                <p class="help">{searching}</p>
                <EngineStatus query />
                <p class="help rules">{opponents::variant(variant)}</p>
            </div>
            <div class="controls">
                <Button
                    label=move || {
                        if turn.read().done() == 0 { say!("solver-edit") } else { say!("back") }
                    }
                    on_press=move || dispatch.run(SolverAction::Back)
                />
                <Show when=move || !is_last()>
                    <Button
                        label=say!("solver-all-done")
                        disabled=has_no_plan
                        on_press=move || dispatch.run(SolverAction::Finish)
                    />
                </Show>
                <Button
                    label=move || {
                        if is_last() { say!("solver-done") } else { say!("solver-next-step") }
                    }
                    look=Look::Primary
                    disabled=has_no_plan
                    autofocus=true
                    on_press=next_step
                />
            </div>
        </div>
    })
}
