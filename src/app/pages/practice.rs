//! The practice page, where the player retries mistakes from their own games.

use leptos::{either::EitherOf3, prelude::*};
use mancala::{
    links::route::{Replay, Route},
    record::habits::due_mistakes,
    say,
    study::{exercise::Exercise, practice::OwnMistake},
    words::{coach::ideas, play, study},
};

use crate::{
    components::{Button, ButtonLink, ExerciseView, Heading, Look, NextStepLink},
    platform::{device::Device, effect},
    state::{
        AccuracyGrader, Record,
        address::{self, HistoryState},
    },
};

/// The page that presents the mistakes that are due, grouped by idea.
#[component]
pub fn PracticePage(restored: Option<HistoryState>) -> impl IntoView {
    let record = Record::get();
    let device = Device::get();
    let history = record.follow_history();
    let grader = AccuracyGrader::get();
    grader.catch_up_with(history);
    // The current mistake stays on the board after a try, until the player moves on.
    let current = RwSignal::new(None::<OwnMistake>);
    let restored = StoredValue::new(restored);
    let show = move |mistake: Option<OwnMistake>| {
        restored.set_value(None);
        let step = mistake.as_ref().map(|it| HistoryState::Practising(it.session.id(), it.index));
        address::set_state(step);
        current.set(mistake);
    };
    effect(move || {
        if current.read().is_some() {
            return;
        }
        let games = history.read();
        let games = games.as_deref().unwrap_or_default();
        let progress = record.progress().get();
        let today = device.today.get();
        let resumed = match restored.get_value() {
            Some(HistoryState::Practising(id, index)) => {
                OwnMistake::resumed((id, index), games, &progress, today)
            }
            _ => None,
        };
        if let Some(next) = resumed.or_else(|| OwnMistake::next(games, &progress, today)) {
            show(Some(next));
        }
    });
    let on_next = move || {
        let games = history.read_untracked();
        let games = games.as_deref().unwrap_or_default();
        let today = device.today.get_untracked();
        show(OwnMistake::next(games, &record.progress().read_untracked(), today));
    };
    let corrected_before = record.progress().read_untracked().corrected.len();
    let result = Signal::derive(move || {
        let progress = record.progress().read();
        let tomorrow = device.today.get() + 1;
        let coming_back = due_mistakes(history.read().as_deref()?, &progress, tomorrow).len();
        study::practice_result(
            progress.corrected.len().saturating_sub(corrected_before),
            coming_back,
        )
    });
    view! {
        <Heading words=(say!("practice-page"), say!("practice-page-about")) />
        {move || match current.get() {
            Some(mistake) => EitherOf3::A(view! { <MistakeToPractise mistake on_next /> }),
            None if history.read().is_none() || grader.is_busy() => {
                EitherOf3::B(view! { <p class="lead">{say!("record-reading")}</p> })
            }
            None => EitherOf3::C(view! { <NothingDue result /> }),
        }}
    }
}

/// The exercise for one mistake, with links to its idea's step and to the game's review.
#[component]
fn MistakeToPractise(mistake: OwnMistake, #[prop(into)] on_next: Callback<()>) -> impl IntoView {
    let record = Record::get();
    let device = Device::get();
    let initial = Exercise::new(mistake.problem());
    let OwnMistake { session, index, idea, due } = mistake;
    let id = session.id();
    let review = Route::Replay(Replay { at: index + 1, ..Replay::of(&session, true) });
    let skip = move || {
        let today = device.today.get_untracked();
        record.change_progress(|progress| progress.postpone(vec![(id, index)], today));
        on_next.run(());
    };
    // Once the last mistake has been tried, none is left to go.
    let progress_text = Signal::derive(move || {
        let is_due = record.progress().read().is_due(id, index, device.today.get());
        (is_due || due > 1).then(|| study::mistakes_left(due))
    });
    let solved_message = Signal::derive(move || {
        Some(study::after_practice(record.progress().read().corrected.contains(&(id, index))))
    });
    view! {
        <ExerciseView
            initial
            players=play::players_of(&session)
            level=session.level()
            title=ideas::name(idea).to_owned()
            progress_text
            solved_message
            on_milestone=move |milestone| record.note_try(id, index, milestone)
            skip=move || {
                view! { <Button label=say!("study-skip") look=Look::Quiet on_press=skip /> }
            }
            next=move || {
                view! {
                    <Button label=say!("next") look=Look::Primary autofocus=true on_press=on_next />
                }
            }
        >
            <div class="row">
                <ButtonLink
                    label=say!("review-practise")
                    look=Look::Quiet
                    href=Route::idea(idea).href()
                />
                <ButtonLink label=say!("review-the-game") look=Look::Quiet href=review.href() />
            </div>
        </ExerciseView>
    }
}

/// The message that is shown when no mistakes are due, with the result of any practice so far.
#[component]
fn NothingDue(result: Signal<Option<String>>) -> impl IntoView {
    view! {
        <div class="dead-end">
            <p class="lead">
                {move || result.get().unwrap_or_else(|| say!("study-nothing-due").to_owned())}
            </p>
            <div class="row centred">
                <ButtonLink label=say!("play-a-game") look=Look::Primary href=Route::Play.href() />
                <NextStepLink />
            </div>
        </div>
    }
}
