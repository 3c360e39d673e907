use leptos::{either::Either, prelude::*};
use mancala::{
    coach::review::Review,
    links::route::{Replay, Route},
    record::{finished, ongoing},
    rules::Game,
    study::{exercise::Exercise, replay::ReplayAction},
    words::{labels, study as words},
};

use super::{browse::Browse, controller::ReplayController};
use crate::{
    components::{Button, ExerciseView, Heading, Look},
    platform::{address, dom},
    state::App,
};

#[component]
pub fn ReplayPage(replay: Replay) -> impl IntoView {
    let app = App::get();
    let heading = if replay.review { labels::REVIEW_PAGE } else { labels::REPLAY_PAGE };
    let is_own = replay.id.is_none_or(|id| app.archive(|archive| ongoing::is_known(archive, id)));
    let reviewed_game = replay.chosen();
    let controller = ReplayController::new(replay, is_own);
    Effect::new(move || address::show(&Route::Replay(controller.here())));
    Effect::new(move || {
        if let Some(review) = controller.review.get().filter(|review| review.is_done) {
            keep_report(app, &reviewed_game, &review);
        }
    });
    let retried = Memo::new(move |_| controller.state.read().retried_index());
    view! {
        <Heading words=heading />
        {move || match retried.get() {
            Some(index) => Either::Left(view! { <RetryMove controller index /> }),
            None => Either::Right(view! { <Browse controller /> }),
        }}
    }
}

/// If the game is one of the player's own, the record need not work its review out again.
fn keep_report(app: App, game: &Game, review: &Review) {
    let mut recent = app.tally.get_untracked().recent.into_iter();
    if let Some(own) = recent.find(|own| own.awaits_report() && own.session.chosen() == *game) {
        let report = review.report(game, own.session.near_side());
        app.change_record(|archive| finished::add_report(archive, own.session.id, report));
    }
}

#[component]
fn RetryMove(controller: ReplayController, index: usize) -> impl IntoView {
    dom::scroll_to(0.0);
    // After a reload, the review finds the mistakes again while this one is on the board.
    let mistakes = Memo::new(move |_| controller.mistakes());
    let title = Signal::derive(move || match mistakes.get().iter().position(|&at| at == index) {
        Some(place) => words::mistake_of(place + 1, mistakes.read().len()),
        None => words::RETRY.to_owned(),
    });
    let next_label =
        move || controller.next_mistake().map_or(words::SUMMARY, |_| words::NEXT_MOMENT);
    let on_next = move || match controller.next_mistake() {
        Some(next) => controller.dispatch(ReplayAction::Retry(next)),
        None => controller.dispatch(ReplayAction::GoTo(0)),
    };
    let leave = move || controller.dispatch(ReplayAction::StopRetrying);
    let problem = controller.state.read_untracked().problem(index);
    let level = controller.state.read_untracked().replay.level;
    view! {
        <ExerciseView
            opened=Exercise::new(problem)
            players=controller.players()
            level
            title
            skip=move || view! { <Button label=words::SKIP look=Look::Quiet on_press=on_next /> }
            next=move || {
                view! {
                    <Button label=next_label look=Look::Primary autofocus=true on_press=on_next />
                }
            }
        >
            <Button label=words::BACK_TO_REVIEW look=Look::Quiet on_press=leave />
        </ExerciseView>
    }
}
