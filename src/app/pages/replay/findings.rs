//! What the coach says: of the whole game, and of the move in view.

use leptos::prelude::*;
use mancala::{
    coach::verdict::Grade,
    rules::Side,
    study::replay::{Line, ReplayAction},
    words::{coach::review, play, study as words},
};

use super::controller::ReplayController;
use crate::components::{Button, EngineStatus, Look};

pub fn result(controller: ReplayController) -> String {
    let end = controller.game().position();
    if end.is_over() {
        play::who_won(&controller.players(), &end)
    } else {
        words::UNFINISHED.to_owned()
    }
}

#[component]
pub fn Summary(controller: ReplayController, on_go: Callback<usize>) -> impl IntoView {
    let you = controller.player();
    let accuracy = move || {
        let review = controller.review.get()?;
        let players = controller.players();
        let sides = Side::ALL.iter().filter(|&&side| you.is_none_or(|you| you == side));
        let figures = sides
            .filter_map(|&side| Some(words::accuracy_of(&players, side, review.accuracy(side)?)));
        Some(figures.collect::<Vec<_>>().join(" · "))
    };
    let no_accuracy = move || {
        let is_done = controller.review.read().as_ref().is_some_and(|it| it.is_done);
        (is_done && accuracy()?.is_empty()).then_some(review::NO_ACCURACY)
    };
    let moments = Memo::new(move |_| {
        let Some(review) = controller.review.get() else { return Vec::new() };
        let label = |index| {
            Some((index, review::moment(&controller.players(), index, review.judgement(index)?)))
        };
        review.moments(you).into_iter().filter_map(label).collect()
    });
    let moment = move |(index, label): (usize, String)| {
        view! {
            <li>
                <Button label on_press=move || on_go.run(index + 1) />
            </li>
        }
    };
    let none = move || {
        controller
            .review
            .read()
            .as_ref()
            .filter(|_| moments.read().is_empty())
            .map(review::no_moments)
    };
    let progress = move || {
        controller.review.read().as_ref().map_or(words::REVIEWING.to_owned(), review::progress)
    };
    let retry = move || {
        if let Some(&first) = controller.mistakes().first() {
            controller.dispatch(ReplayAction::Retry(first));
        }
    };
    view! {
        <div class="row spread">
            <h2 class="grade">{result(controller)}</h2>
            <p class="accuracy" title=review::ACCURACY_EXPLAINED>
                {accuracy}
            </p>
        </div>
        <ol class="moments">{move || moments.get().into_iter().map(moment).collect_view()}</ol>
        <p>{none}</p>
        <p class="muted">{no_accuracy}</p>
        <EngineStatus query=controller.query />
        <div class="row spread">
            <p class="muted" aria-live="polite">
                {progress}
            </p>
            <Show when=move || !controller.mistakes().is_empty()>
                <Button
                    label=move || words::retry_all(controller.mistakes().len())
                    look=Look::Inline
                    on_press=retry
                />
            </Show>
        </div>
    }
}

#[component]
pub fn MoveCard(
    controller: ReplayController,
    on_go: Callback<usize>,
    on_show: Callback<Line>,
) -> impl IntoView {
    // Until the review is done, a move that is not proven may yet be.
    let reviewed = Memo::new(move |_| {
        let review = controller.review.get()?;
        let reviewed = review.moves.get(controller.index()?)?;
        (review.is_done || reviewed.verdict.cost().is_proven()).then(|| reviewed.clone())
    });
    let played = move || controller.game().history().nth(controller.index()?);
    let title = move || match (controller.line.get(), controller.explanation()) {
        (Some(Line::Better), Some(why)) => Some(words::showing(*why.better.first()?)),
        (Some(Line::Played), Some(_)) => Some(words::showing(played()?.pit)),
        _ if controller.is_skipped(controller.index()?) => {
            Some(words::skipped_title(controller.index()?))
        }
        _ => Some(words::move_title(&controller.players(), controller.index()?, &played()?)),
    };
    let grade = move || Some(reviewed.get()?.verdict.judgement()?.grade());
    let sentence = move || {
        let Some(it) = reviewed.get() else {
            let is_skipped = controller.index().is_some_and(|index| controller.is_skipped(index));
            return if is_skipped { words::SKIPPED } else { words::REVIEWING }.to_owned();
        };
        format!(
            "{} {}",
            review::comment(&controller.players(), &it),
            review::consequence(&controller.players(), &it)
        )
    };
    let show = move |line: Line| {
        let first_pit = move || {
            let why = controller.explanation()?;
            if line == Line::Played { why.played_line } else { why.better_line }.first().copied()
        };
        view! {
            <Button
                label=move || first_pit().map(words::pit).unwrap_or_default()
                pressed=Signal::derive(move || controller.line.get() == Some(line))
                on_press=move || on_show.run(line)
                class:better=line == Line::Better
                class:faulted=line == Line::Played
            />
        }
    };
    let next = Memo::new(move |_| controller.next_mistake());
    let retry = move || {
        if let Some(index) = controller.index() {
            controller.dispatch(ReplayAction::Retry(index));
        }
    };
    view! {
        <div class="verdict" aria-live="polite">
            <h2 class="grade">
                {title} " "
                <span
                    class="badge"
                    class:blunder=move || grade() == Some(Grade::Blunder)
                    class:mistake=move || matches!(grade(), Some(Grade::Mistake | Grade::Slip))
                >
                    {move || {
                        reviewed
                            .get()
                            .filter(|_| controller.line.get() != Some(Line::Better))
                            .map(|it| review::label(&it.verdict))
                    }}
                </span>
            </h2>
            <p>{sentence}</p>
        </div>
        <EngineStatus query=controller.query />
        <div class="row tight">
            <Show when=move || controller.explanation().is_some()>
                <span class="kicker">{words::SHOW_ME}</span>
                {show(Line::Played)}
                {show(Line::Better)}
                <Button label=words::RETRY on_press=retry />
            </Show>
            <Button
                label=move || if next.get().is_some() { words::NEXT_MOMENT } else { words::SUMMARY }
                look=Look::Primary
                on_press=move || on_go.run(next.get().map_or(0, |index| index + 1))
            />
        </div>
    }
}
