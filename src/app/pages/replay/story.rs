//! What a review offers below its card: the two lines of a mistake, the story and the accuracy.

use leptos::prelude::*;
use mancala::{
    coach::review::MAX_REVIEW_DEPTH,
    rules::Side,
    say,
    study::{
        highlights::MomentKind,
        replay::{Line, ReplayAction},
    },
    words::coach::{review, story},
};

use super::controller::ReplayController;
use crate::components::{Button, Show};

/// Buttons that play out the mistake in view and the better move. Their labels name no pit, so
/// that they do not give a question's answer away.
#[component]
pub fn LineButtons(controller: ReplayController, on_show: Callback<Line>) -> impl IntoView {
    let has_lines = move || {
        controller.moment.read().as_ref().is_some_and(|moment| {
            matches!(moment.kind, MomentKind::Question | MomentKind::Explained)
        })
    };
    let show = move |line: Line, label: &'static str| {
        view! {
            <Button
                label
                pressed=Signal::derive(move || controller.line.get() == Some(line))
                on_press=move || on_show.run(line)
                class:better=line == Line::Better
                class:faulted=line == Line::Played
            />
        }
    };
    view! {
        <Show when=has_lines>
            <div class="row tight lines" role="group" aria-label=say!("study-show-me")>
                {show(Line::Played, say!("review-line-played"))}
                {show(Line::Better, say!("review-line-better"))}
            </div>
        </Show>
    }
}

/// Where the game was decided, and the accuracy. If that is not proven, it offers a deeper look.
#[component]
pub fn GameSummary(controller: ReplayController) -> impl IntoView {
    let game_story = move || controller.story();
    let plot = move || {
        Some(story::plot(&controller.players(), &game_story()?, controller.review.read().as_ref()?))
    };
    let turning_move = move || Some((game_story()?.turning_move()? + 1).to_string());

    let is_unproven = move || {
        let review = controller.review.read();
        game_story().zip(review.as_ref()).is_some_and(|(story, review)| !story.is_final(review))
    };
    let next_depth = move || {
        let review = controller.review.read();
        let review = review.as_ref().filter(|it| it.depth < MAX_REVIEW_DEPTH)?;
        is_unproven().then_some(review.depth + 1)
    };
    let is_searching = Signal::derive(move || controller.progress().is_some());
    let outcome = move || {
        let has_looked = controller.review.read().as_ref()?.depth > 0;
        (has_looked && is_unproven()).then(|| say!("story-still-unproven").to_owned())
    };
    let look_deeper = move || {
        if let Some(depth) = next_depth() {
            controller.dispatch(ReplayAction::LookDeeper(depth));
        }
    };
    view! {
        <div class="story" data-turning-move=turning_move>
            <p>{plot}</p>
            <Accuracies controller />
            <p class="muted">
                {move || controller.progress().filter(|_| plot().is_some()).or_else(outcome)}
            </p>
            <Show when=move || next_depth().is_some()>
                <Button
                    label=say!("story-look-deeper")
                    disabled=is_searching
                    on_press=look_deeper
                />
            </Show>
        </div>
    }
}

/// The player's accuracy, or both players' in a game between two people.
#[component]
fn Accuracies(controller: ReplayController) -> impl IntoView {
    let of_side = move |side: Side| {
        let accuracy = move || controller.review.read().as_ref()?.accuracy(side);
        let words = move || match accuracy() {
            Some(accuracy) => Some(review::accuracy_of(
                &controller.players(),
                side,
                accuracy,
                controller.game().game_type(),
            )),
            None => controller.is_done().then(|| review::no_accuracy(&controller.players(), side)),
        };
        view! {
            <p
                class="accuracy"
                title=say!("review-accuracy-explained")
                data-accuracy=move || accuracy().map(|it| it.to_string())
            >
                {words}
            </p>
        }
    };
    let near = controller.viewpoint.get_untracked().you;
    let sides = controller.player().map_or(vec![near, !near], |side| vec![side]);
    sides.into_iter().map(of_side).collect_view()
}
