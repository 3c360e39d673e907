//! How the player is getting on: accuracy, the commonest mistake, totals and the ladder.

use leptos::prelude::*;
use mancala::{
    coach::report::Fault,
    engine::levels::Level,
    game::outcome::Outcome,
    links::route::{Pick, Route},
    record::statistics::{Against, Filter, Statistics, open_mistakes},
    words::{
        coach::{faults, review},
        opponents, record,
    },
};

use super::earned::figure;
use crate::{
    components::{ButtonLink, Emblem, Look, TrendChart},
    state::{AccuracyGrader, App, RecordedGames},
};

pub fn statistics(history: RecordedGames, filter: Filter) -> Statistics {
    Statistics::of(history.read().as_deref().unwrap_or_default(), filter)
}

#[component]
pub fn Form(history: RecordedGames, overall: Memo<Statistics>) -> impl IntoView {
    let app = App::get();
    let grader = AccuracyGrader::get();
    let form = move || {
        let (recent, before) = overall.read().form();
        let recent = recent?;
        Some(view! {
            <p class="form">
                <strong>{record::percent(recent)}</strong>
                " "
                {record::form(recent, before)}
            </p>
        })
    };
    let trend = move || {
        let percents = Some(overall.get().accuracies).filter(|it| it.len() > 1)?;
        let label = record::trend(percents.len());
        Some(view! { <TrendChart percents label /> })
    };
    let fault = move || {
        overall.read().commonest_fault.map(|(fault, count)| view! { <Habit fault count /> })
    };

    let to_practise = Memo::new(move |_| {
        open_mistakes(history.read().as_deref().unwrap_or_default(), &app.progress.read()).len()
    });
    Effect::new(move || {
        for entry in app.tally.read().recent.iter().rev() {
            grader.add(entry);
        }
    });
    view! {
        <section class="panel">
            <h2>{record::FORM}</h2>
            {form}
            {trend}
            <p class="muted">
                {move || if grader.is_busy() { record::GRADING } else { record::FORM_NOTE }} " "
                {review::ACCURACY_EXPLAINED}
            </p>
            {fault}
            <Show when=move || to_practise.get() != 0>
                <div class="row">
                    <ButtonLink
                        label=move || record::practise(to_practise.get())
                        look=Look::Primary
                        to=Route::Practice
                    />
                </div>
            </Show>
        </section>
    }
}

#[component]
fn Habit(fault: Fault, count: usize) -> impl IntoView {
    view! {
        <div class="habit">
            <h3>{record::commonest_fault(faults::name(fault), count)}</h3>
            <p>{faults::advice(fault)}</p>
            <div class="row">
                <ButtonLink label=record::READ_TIP to=Route::Tips(Some(fault.tip().topic)) />
                <ButtonLink label=record::TRAIN to=Route::Puzzles(Pick::Pack(fault.theme())) />
            </div>
        </div>
    }
}

#[component]
pub fn Totals(history: RecordedGames, filter: RwSignal<Filter>) -> impl IntoView {
    let totals = Memo::new(move |_| statistics(history, filter.get()));
    let figures = move || {
        let Statistics { total, longest_streak, .. } = totals.get();
        let outcomes = Outcome::ALL.iter().map(|&it| (record::total(it), total[it].to_string()));
        let others = [
            (record::WIN_RATE, record::percent(total.win_percent().unwrap_or(0))),
            (record::LONGEST_STREAK, longest_streak.to_string()),
        ];
        outcomes.chain(others).map(figure).collect_view()
    };
    let rung = move |level: Level| {
        let rate = move || {
            let against = Some(Against::Level(level));
            let results = statistics(history, Filter { against, ..filter.get() }).total;
            record::win_rate(results.win_percent(), results.games())
        };
        view! {
            <li>
                <div>
                    <Emblem level />
                    <b>{opponents::level(level)}</b>
                    " "
                    <span class="muted">{rate}</span>
                </div>
            </li>
        }
    };
    view! {
        <Show when=move || totals.read().total.games() != 0>
            <section class="panel">
                <h2>{record::AGAINST_COMPUTER}</h2>
                <div class="figures">{figures}</div>
                <ul class="ladder">{Level::ALL.iter().copied().map(rung).collect_view()}</ul>
            </section>
        </Show>
    }
}
