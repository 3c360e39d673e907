//! The player's own proven mistakes, which come back until they are put right.

use leptos::{either::EitherOf3, prelude::*};
use mancala::{
    links::route::{Replay, Route},
    record::statistics::Filter,
    study::{
        exercise::Exercise,
        practice::{MistakeRound, OwnMistake},
    },
    words::{labels, play, record, study},
};

use crate::{
    components::{Button, ButtonLink, ExerciseView, Heading, Look},
    state::{App, follow_recorded_games},
};

#[component]
pub fn PracticePage() -> impl IntoView {
    let app = App::get();
    let history = follow_recorded_games(app);
    // `None` until the history is read.
    let practice = RwSignal::new(None::<MistakeRound>);
    let on_next = move || {
        if let Some(games) = &*history.read_untracked() {
            let progress = app.progress.read_untracked();
            practice.write().get_or_insert_default().advance(games, &progress);
        }
    };
    let is_read = Memo::new(move |_| history.read().is_some());
    Effect::watch(move || is_read.get(), move |_, _, _| on_next(), true);
    view! {
        <Heading words=labels::PRACTICE_PAGE />
        {move || match practice.get().map(|practice| practice.current) {
            None => EitherOf3::A(view! { <p class="lead">{record::READING}</p> }),
            Some(None) => EitherOf3::B(view! { <AllMended /> }),
            Some(Some(mistake)) => EitherOf3::C(view! { <MistakeToMend mistake on_next /> }),
        }}
    }
}

#[component]
fn MistakeToMend(mistake: OwnMistake, #[prop(into)] on_next: Callback<()>) -> impl IntoView {
    let app = App::get();
    let opened = Exercise::new(mistake.problem());
    let OwnMistake { session, index, open } = mistake;
    let id = session.id;
    let review = Route::Replay(Replay { at: index + 1, ..Replay::of(&session, true) });
    view! {
        <ExerciseView
            opened
            players=play::players_of(&session)
            level=session.level()
            title=study::mistakes_left(open)
            on_solved_unaided=move || app.change_progress(|progress| progress.mend(id, index))
            skip=move || view! { <Button label=study::SKIP look=Look::Quiet on_press=on_next /> }
            next=move || {
                view! {
                    <Button label=labels::NEXT look=Look::Primary autofocus=true on_press=on_next />
                }
            }
        >
            <ButtonLink label=labels::REVIEW_THE_GAME look=Look::Quiet to=review />
        </ExerciseView>
    }
}

#[component]
fn AllMended() -> impl IntoView {
    view! {
        <div class="dead-end">
            <p class="lead">{study::ALL_MENDED}</p>
            <div class="row centred">
                <ButtonLink label=labels::PLAY_A_GAME look=Look::Primary to=Route::Play />
                <ButtonLink label=labels::HISTORY_PAGE.0 to=Route::History(Filter::default()) />
            </div>
        </div>
    }
}
