//! The history page's statistics: accuracy, the idea to work on, and the totals.

use leptos::prelude::*;
use mancala::{
    game::outcome::Outcome,
    links::route::Route,
    record::{
        habits::Habit,
        statistics::{Filter, Statistics},
    },
    rules::GameType,
    say,
    words::{coach::ideas, number, record},
};

use super::achievements::figure;
use crate::{
    components::{ButtonLink, Look, Show, TrendChart},
    state::{AccuracyGrader, History, Record},
};

pub fn statistics(history: History, filter: Filter) -> Statistics {
    Statistics::of(history.read().as_deref().unwrap_or_default(), filter)
}

/// A panel with the player's recent accuracy in a game, its trend, and what to practise.
#[component]
pub fn AccuracyPanel(history: History, game: RwSignal<GameType>) -> impl IntoView {
    let overall = Memo::new(move |_| {
        statistics(history, Filter { game: Some(game.get()), ..Filter::default() })
    });
    let grader = AccuracyGrader::get();
    let recent_accuracy = move || {
        let (recent, before) = overall.read().recent_accuracy();
        let recent = recent?;
        Some(view! {
            <p class="form">
                <strong>{record::percent(recent)}</strong>
                " "
                {record::recent_accuracy(recent, before, game.get())}
            </p>
        })
    };
    let trend = move || {
        let percents = Some(overall.get().accuracies).filter(|it| it.len() > 1)?;
        let label = record::trend(percents.len());
        Some(view! { <TrendChart percents label /> })
    };
    let habit = move || overall.read().habit.map(|habit| view! { <IdeaToWorkOn habit /> });

    let to_practise = Record::get().mistakes_to_practise();
    grader.catch_up_with(history);
    view! {
        <section class="panel">
            <h2>{say!("record-form")}</h2>
            {recent_accuracy}
            {trend}
            <p class="muted">
                {move || {
                    if grader.is_busy() { say!("record-grading") } else { say!("record-form-note") }
                }} " " {say!("review-accuracy-explained")}
            </p>
            {habit}
            <Show when=move || to_practise.get() != 0>
                <div class="row">
                    <ButtonLink
                        label=move || record::practise(to_practise.get())
                        look=Look::Primary
                        href=Route::Practice.href()
                    />
                </div>
            </Show>
        </section>
    }
}

/// The idea that the player should work on, with a link to where it is taught.
#[component]
fn IdeaToWorkOn(habit: Habit) -> impl IntoView {
    let idea = habit.idea;
    view! {
        <div class="habit">
            <h3>{ideas::work_on(idea)}</h3>
            <p>{ideas::habit(idea)}</p>
            <p class="muted">{ideas::trend(habit)}</p>
            <div class="row">
                <ButtonLink label=say!("review-practise") href=Route::idea(idea).href() />
            </div>
        </div>
    }
}

/// A panel with the totals of the games against the computer that match the filter.
#[component]
pub fn Totals(history: History, filter: RwSignal<Filter>) -> impl IntoView {
    let totals = Memo::new(move |_| statistics(history, filter.get()));
    let figures = move || {
        let Statistics { total, longest_streak, .. } = totals.get();
        let outcomes = Outcome::ALL.iter().map(|&it| (record::total(it), number(total[it])));
        let others = [
            (say!("record-win-rate"), record::percent(total.win_percent().unwrap_or(0))),
            (say!("record-longest-streak"), number(longest_streak)),
        ];
        outcomes.chain(others).map(figure).collect_view()
    };
    view! {
        <Show when=move || totals.read().total.games() != 0>
            <section class="panel">
                <h2>{say!("record-against-computer")}</h2>
                <div class="figures">{figures}</div>
            </section>
        </Show>
    }
}
