//! What the coach says: of the whole game, and of the move in view.

use leptos::prelude::*;
use mancala::{
    coach::verdict::Grade,
    rules::Side,
    words::{coach::review, play, study as words},
};

use super::study::{Line, Study};
use crate::components::{Button, EngineStatus, Look};

pub fn result(study: Study) -> String {
    let end = study.game().position();
    if end.is_over() { play::who_won(&study.cast(), &end) } else { words::UNFINISHED.to_owned() }
}

#[component]
pub fn Summary(study: Study, on_go: Callback<usize>) -> impl IntoView {
    let you = study.player();
    let accuracy = move || {
        let (review, cast) = (study.review.get()?, study.cast());
        let sides = Side::ALL.iter().filter(|&&side| you.is_none_or(|you| you == side));
        let figures =
            sides.filter_map(|&side| Some(words::accuracy_of(&cast, side, review.accuracy(side)?)));
        Some(figures.collect::<Vec<_>>().join(" · "))
    };
    let no_accuracy = move || {
        let is_done = study.review.read().as_ref().is_some_and(|it| it.is_done);
        (is_done && accuracy()?.is_empty()).then_some(review::NO_ACCURACY)
    };
    let moments = Memo::new(move |_| {
        let Some(review) = study.review.get() else { return Vec::new() };
        let label =
            |index| Some((index, review::moment(&study.cast(), index, review.judgement(index)?)));
        review.moments(you).into_iter().filter_map(label).collect()
    });
    let moment = move |(index, label): (usize, String)| {
        view! { <li><Button label on_press=move || on_go.run(index + 1) /></li> }
    };
    let none = move || {
        study.review.read().as_ref().filter(|_| moments.read().is_empty()).map(review::no_moments)
    };
    let progress =
        move || study.review.read().as_ref().map_or(words::REVIEWING.to_owned(), review::progress);
    let retry = move || {
        study.at.set(study.mistakes().first().map_or(0, |index| index + 1));
        study.is_retrying.set(true);
    };
    view! {
        <div class="row spread">
            <h2 class="grade">{result(study)}</h2>
            <p class="accuracy" title=review::ACCURACY_EXPLAINED>{accuracy}</p>
        </div>
        <ol class="moments">{move || moments.get().into_iter().map(moment).collect_view()}</ol>
        <p>{none}</p>
        <p class="muted">{no_accuracy}</p>
        <EngineStatus enquiry=study.enquiry />
        <div class="row spread">
            <p class="muted" aria-live="polite">{progress}</p>
            <Show when=move || !study.mistakes().is_empty()>
                <Button label=move || words::retry_all(study.mistakes().len()) look=Look::Inline on_press=retry />
            </Show>
        </div>
    }
}

#[component]
pub fn MoveCard(study: Study, on_go: Callback<usize>, on_show: Callback<Line>) -> impl IntoView {
    // Until the review is done, a move that is not proven may yet be.
    let reviewed = Memo::new(move |_| {
        let review = study.review.get()?;
        let reviewed = review.moves.get(study.index()?)?;
        (review.is_done || reviewed.verdict.cost().is_proven()).then(|| reviewed.clone())
    });
    let played = move || study.game().history().nth(study.index()?);
    let title = move || match (study.line.get(), study.explanation()) {
        (Some(Line::Better), Some(why)) => Some(words::showing(*why.better.first()?)),
        (Some(Line::Played), Some(_)) => Some(words::showing(played()?.pit)),
        _ if study.is_skipped(study.index()?) => Some(words::skipped_title(study.index()?)),
        _ => Some(words::move_title(&study.cast(), study.index()?, &played()?)),
    };
    let grade = move || Some(reviewed.get()?.verdict.judgement()?.grade());
    let sentence = move || {
        let Some(it) = reviewed.get() else {
            let is_skipped = study.index().is_some_and(|index| study.is_skipped(index));
            return if is_skipped { words::SKIPPED } else { words::REVIEWING }.to_owned();
        };
        format!(
            "{} {}",
            review::comment(&study.cast(), &it),
            review::consequence(&study.cast(), &it)
        )
    };
    let show = move |line: Line| {
        let first_pit = move || {
            let why = study.explanation()?;
            if line == Line::Played { why.played_line } else { why.better_line }.first().copied()
        };
        view! {
            <Button
                label=move || first_pit().map(words::pit).unwrap_or_default()
                pressed=Signal::derive(move || study.line.get() == Some(line))
                on_press=move || on_show.run(line)
                class:better=line == Line::Better
                class:faulted=line == Line::Played
            />
        }
    };
    let next =
        Memo::new(move |_| study.mistakes().into_iter().find(|&index| index >= study.at.get()));
    let retry = move || {
        study.line.set(None);
        study.is_retrying.set(true);
    };
    view! {
        <div class="verdict" aria-live="polite">
            <h2 class="grade">
                {title}
                " "
                <span
                    class="badge"
                    class:blunder=move || grade() == Some(Grade::Blunder)
                    class:mistake=move || matches!(grade(), Some(Grade::Mistake | Grade::Slip))
                >
                    {move || reviewed.get().filter(|_| study.line.get() != Some(Line::Better)).map(|it| review::label(&it.verdict))}
                </span>
            </h2>
            <p>{sentence}</p>
        </div>
        <EngineStatus enquiry=study.enquiry />
        <div class="row tight">
            <Show when=move || study.explanation().is_some()>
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
