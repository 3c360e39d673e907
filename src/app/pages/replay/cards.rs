//! The review's cards. Each has one sentence and one button.

use leptos::prelude::*;
use mancala::{
    coach::verdict::Grade,
    links::route::Route,
    say,
    study::highlights::MomentKind,
    words::{
        coach::{ideas, remark::Note, review, story},
        study as words,
    },
};

use super::controller::ReplayController;
use crate::components::{Button, ButtonLink, CoachNote, EngineStatus, Look, Show};

/// The coach's verdict on one move, with a button to try it again or to go to the next moment.
#[component]
pub fn MoveCard(controller: ReplayController, on_go: Callback<usize>) -> impl IntoView {
    let moment = controller.moment;
    let kind = move || Some(moment.read().as_ref()?.kind);
    // Hide an unproven verdict until the review is done, because it may still be proved.
    let verdict = move || {
        let verdict = controller.review.read().as_ref()?.verdict(controller.index()?)?.clone();
        (controller.is_done() || verdict.cost().is_proven()).then_some(verdict)
    };
    let line_title = move || {
        let moment = moment.get()?;
        let is_proven = moment.verdict.cost().is_proven();
        words::line_caption(moment.pits_of(controller.line.get()?)?, is_proven)
    };
    let move_title = move || {
        let index = controller.index()?;
        let played = controller.game().history().nth(index)?;
        Some(match controller.is_skipped(index) {
            true => words::skipped_title(index),
            false => words::move_title(&controller.players(), index, &played),
        })
    };
    let label = move || match moment.get() {
        _ if controller.line.get().is_some() => None,
        Some(moment) => review::label_of(&moment),
        None => review::label(&verdict()?),
    };
    let grade = move || verdict().filter(|_| kind() != Some(MomentKind::MissedFreeTurn))?.grade();
    let place = move || {
        let highlights = controller.highlights();
        let place = highlights.place_of(controller.index()?).filter(|_| controller.is_done())?;
        Some(say!("review-moment", number = place + 1, count = highlights.moments.len()))
    };
    let note = Memo::new(move |_| {
        if controller.is_skipped(controller.index()?) {
            return Some(Note::plain(say!("study-skipped")));
        }
        Some(match moment.get() {
            Some(moment) => review::note(&controller.players(), &moment),
            None => review::ordinary_move_note(&controller.players(), &verdict()?),
        })
    });
    let is_question = move || kind() == Some(MomentKind::Question);
    let go_on =
        move || if is_question() { controller.retry() } else { on_go.run(controller.next_stop()) };
    view! {
        <div class="verdict" aria-live="polite">
            <div class="heading">
                <h2 class="grade">
                    {move || line_title().or_else(move_title)} " "
                    <span
                        class="badge"
                        class:blunder=move || grade() == Some(Grade::Blunder)
                        class:mistake=move || grade() == Some(Grade::Mistake)
                        class:praise=move || kind() == Some(MomentKind::Praise)
                    >
                        {label}
                    </span>
                </h2>
                <p class="kicker">{place}</p>
            </div>
            <p class="sentence">
                <CoachNote note />
            </p>
        </div>
        <ReviewStatus controller note />
        <Button
            label=move || {
                if is_question() { say!("study-try-it") } else { say!("study-next-moment") }
            }
            look=Look::Primary
            on_press=go_on
        />
    }
}

/// The result, and the idea to practise. Until the review has a story, it shows the progress.
#[component]
pub fn ConclusionCard(controller: ReplayController) -> impl IntoView {
    let idea = Memo::new(move |_| controller.highlights().idea);
    let note = Memo::new(move |_| {
        let (story, review) = (controller.story()?, controller.review.get()?);
        let plot = || Note::plain(story::plot(&controller.players(), &story, &review));
        Some(idea.get().map_or_else(plot, ideas::note))
    });
    let next_link = move || match idea.get() {
        Some(idea) => (say!("review-practise"), Route::idea(idea)),
        None => (say!("play-a-game"), Route::Play),
    };
    view! {
        <div class="verdict" aria-live="polite">
            <h2 class="grade">{controller.result()}</h2>
            <p class="sentence">
                <CoachNote note />
            </p>
        </div>
        <ReviewStatus controller note />
        <Show when=move || note.read().is_some()>
            <ButtonLink
                label=move || next_link().0
                look=Look::Primary
                href=move || next_link().1.href()
            />
        </Show>
    }
}

/// The review's progress for as long as the card has no note, and any problem with the engine.
#[component]
fn ReviewStatus(controller: ReplayController, note: Memo<Option<Note>>) -> impl IntoView {
    view! {
        <p class="muted">{move || controller.progress().filter(|_| note.read().is_none())}</p>
        <EngineStatus query=controller.query />
    }
}
