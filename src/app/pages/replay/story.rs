//! The first card of a review, which summarises the game.

use leptos::prelude::*;
use mancala::{
    coach::review::MAX_REVIEW_DEPTH,
    rules::Side,
    say,
    study::replay::{Line, ReplayAction},
    words::{
        coach::{review, story},
        study as words,
    },
};

use super::controller::ReplayController;
use crate::components::{Button, CoachNote, EngineStatus, Look, Show};

/// A card with the result, the story of how the game was decided, and the accuracy.
#[component]
pub fn StoryCard(
    controller: ReplayController,
    on_go: Callback<usize>,
    on_show: Callback<Line>,
) -> impl IntoView {
    let game_story = move || controller.story();
    let plot = move || {
        Some(story::plot(&controller.players(), &game_story()?, controller.review.read().as_ref()?))
    };
    let praise = move || {
        story::praise(&controller.players(), &game_story()?, controller.review.read().as_ref()?)
    };
    let lesson = move || controller.moment.get().filter(|it| it.explanation().is_some());
    let note = Memo::new(move |_| Some(review::note(&controller.players(), &lesson()?)));
    let turning_move = move || Some((game_story()?.turning_move()? + 1).to_string());

    let is_unproven = move || {
        let review = controller.review.read();
        game_story().zip(review.as_ref()).is_some_and(|(story, review)| !story.is_certain(review))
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
    let show_praised = move || {
        if let Some(index) = game_story().and_then(|it| it.praised_move) {
            on_go.run(index + 1);
        }
    };
    let look_deeper = move || {
        if let Some(depth) = next_depth() {
            controller.dispatch(ReplayAction::LookDeeper(depth));
        }
    };
    let show_first = move || on_go.run(controller.lessons().first().map_or(0, |index| index + 1));
    let show_moment = move || {
        let Some(moment) = controller.moment.get() else { return };
        on_go.run(moment.index + 1);
        if let Some(line) = moment.demonstrating_line() {
            on_show.run(line);
        }
    };
    view! {
        <div class="verdict" aria-live="polite">
            <h2 class="grade">{controller.result()}</h2>
            <div class="story" data-turning-move=turning_move>
                <p>{plot}</p>
                <p>
                    <CoachNote note />
                </p>
                <p>
                    {praise} " " <Show when=move || praise().is_some()>
                        <Button
                            label=say!("story-see-it")
                            look=Look::Inline
                            on_press=show_praised
                            class:aside=true
                        />
                    </Show>
                </p>
            </div>
        </div>
        <EngineStatus query=controller.query />
        <div class="row tight">
            <Show when=move || lesson().is_some_and(|it| it.can_retry())>
                <Button
                    label=say!("study-try-it")
                    look=Look::Primary
                    on_press=move || controller.retry()
                />
            </Show>
            <Show when=move || next_depth().is_some()>
                <Button
                    label=say!("story-look-deeper")
                    disabled=is_searching
                    on_press=look_deeper
                />
            </Show>
            <Show when=move || game_story().is_some() && controller.moment.read().is_some()>
                <Button label=say!("study-show-me") on_press=show_moment />
            </Show>
            <Show when=move || controller.is_done() && controller.lessons().get(1).is_some()>
                <Button
                    label=move || words::all_mistakes(controller.lessons().len())
                    look=Look::Quiet
                    on_press=show_first
                />
            </Show>
        </div>
        <p class="muted">{move || controller.progress().or_else(outcome)}</p>
        <Accuracies controller />
    }
}

/// The player's accuracy, or both players' in a game between two people.
#[component]
fn Accuracies(controller: ReplayController) -> impl IntoView {
    let of_side = move |side: Side| {
        let accuracy = move || controller.review.read().as_ref()?.accuracy(side);
        let words = move || match accuracy() {
            Some(accuracy) => Some(review::accuracy_of(&controller.players(), side, accuracy)),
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
