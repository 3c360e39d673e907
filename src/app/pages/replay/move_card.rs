//! The review's card for a single move.

use leptos::prelude::*;
use mancala::{
    coach::verdict::Grade,
    say,
    study::replay::Line,
    words::{
        coach::{remark::Note, review},
        study as words,
    },
};

use super::controller::ReplayController;
use crate::components::{Button, CoachNote, EngineStatus, Look, Show};

/// A card with the coach's verdict on the current move, and buttons to see a better move or retry
/// it.
#[component]
pub fn MoveCard(
    controller: ReplayController,
    on_go: Callback<usize>,
    on_show: Callback<Line>,
) -> impl IntoView {
    // Hide an unproven verdict until the review is done, because it may still be proved.
    let verdict = move || {
        let review = controller.review.read();
        let review = review.as_ref()?;
        let verdict = review.verdict(controller.index()?)?;
        (review.is_done || verdict.cost().is_proven()).then(|| verdict.clone())
    };
    let first_pit = move |line: Line| controller.moment.get()?.pits_of(line)?.first().copied();
    let line_title = move || {
        let moment = controller.moment.get()?;
        words::line_caption(
            moment.pits_of(controller.line.get()?)?,
            moment.verdict.cost().is_proven(),
        )
    };
    let title = move || {
        let Some(index) = controller.index() else { return Some(controller.result()) };
        Some(match line_title() {
            Some(title) => title,
            None if controller.is_skipped(index) => words::skipped_title(index),
            None => {
                let played = controller.game().history().nth(index)?;
                words::move_title(&controller.players(), index, &played)
            }
        })
    };
    let grade = move || verdict()?.grade();
    let shows_played_move = move || controller.line.get() != Some(Line::Better);
    let label = move || review::label(&verdict().filter(|_| shows_played_move())?);
    let missed_result = move || {
        review::missed_result(
            &verdict().filter(|_| shows_played_move())?,
            controller.moment.read().is_some(),
        )
    };
    let note = Memo::new(move |_| {
        if controller.is_skipped(controller.index()?) {
            return Some(Note::plain(say!("study-skipped")));
        }
        let verdict = verdict()?;
        Some(match (controller.moment.get(), controller.line.get()) {
            (Some(moment), line) => review::note(&controller.players(), &moment.as_shown_by(line)),
            (None, _) => review::ordinary_move_note(&controller.players(), &verdict),
        })
    });
    let show = move |line: Line| {
        view! {
            <Button
                label=move || first_pit(line).map(words::pit).unwrap_or_default()
                pressed=Signal::derive(move || controller.line.get() == Some(line))
                on_press=move || on_show.run(line)
                class:better=line == Line::Better
                class:faulted=line == Line::Played
            />
        }
    };
    let next = move || controller.next_lesson();
    view! {
        <div class="verdict" aria-live="polite">
            <h2 class="grade">
                {title} " "
                <span
                    class="badge"
                    class:blunder=move || grade() == Some(Grade::Blunder)
                    class:mistake=move || grade() == Some(Grade::Mistake)
                >
                    {label}
                </span>
            </h2>
            <p>{missed_result}</p>
            <p>
                <CoachNote note />
            </p>
        </div>
        <p class="muted">{move || controller.progress().filter(|_| note.read().is_none())}</p>
        <EngineStatus query=controller.query />
        <div class="row tight">
            <Show when=move || first_pit(Line::Better).is_some()>
                <span class="kicker">{say!("study-show-me")}</span>
                {show(Line::Played)}
                {show(Line::Better)}
            </Show>
            <Show when=move || controller.moment.get().is_some_and(|it| it.can_retry())>
                <Button label=say!("study-retry") on_press=move || controller.retry() />
            </Show>
            <Button
                label=move || {
                    if next().is_some() { say!("study-next-moment") } else { say!("study-story") }
                }
                look=Look::Primary
                on_press=move || on_go.run(next().map_or(0, |index| index + 1))
            />
        </div>
    }
}
