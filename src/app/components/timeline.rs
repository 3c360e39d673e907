//! Controls for stepping through a game: buttons, keyboard shortcuts and a list of the moves.

use leptos::prelude::*;
use mancala::{
    coach::{review::Review, verdict::Grade},
    game::turns::turns,
    rules::{Game, Move},
    say,
    words::{coach::review, play},
};

use super::{
    board::Seats,
    button::{Button, Icon, Look},
};
use crate::state::shortcuts;

/// The buttons and keyboard shortcuts that step through a game and flip the board.
#[component]
pub fn StepButtons(
    /// The current step, from 0 to `length`.
    #[prop(into)]
    at: Signal<usize>,
    #[prop(into)] length: Signal<usize>,
    on_go: Callback<usize>,
    #[prop(into)] on_flip: Callback<()>,
) -> impl IntoView {
    let steps = [
        (Icon::First, say!("first-move"), "Home", isize::MIN),
        (Icon::Previous, say!("previous-move"), "ArrowLeft", -1),
        (Icon::Next, say!("next-move"), "ArrowRight", 1),
        (Icon::Last, say!("last-move"), "End", isize::MAX),
    ];
    let target = move |step: isize| at.get().saturating_add_signed(step).min(length.get());
    shortcuts::on("f", move || on_flip.run(()));
    for (_, _, key, step) in steps {
        shortcuts::on(key, move || on_go.run(target(step)));
    }
    let button = move |(icon, label, _, step)| {
        let disabled = Signal::derive(move || target(step) == at.get());
        let on_press = move || on_go.run(target(step));
        view! { <Button label icon look=Look::IconOnly disabled on_press /> }
    };
    view! {
        <div class="steps">
            {steps.into_iter().map(button).collect_view()}
            <Button label=say!("flip") icon=Icon::Flip look=Look::IconOnly on_press=on_flip />
        </div>
    }
}

/// A list of a game's moves, with one line for each turn. Given a review, it labels the mistakes.
#[component]
pub fn MoveList(
    #[prop(into)] game: Signal<Game>,
    /// The number of the current move, counting from 1.
    #[prop(into)]
    at: Signal<usize>,
    #[prop(into)] seats: Signal<Seats>,
    on_go: Callback<usize>,
    #[prop(into, optional)] review: Signal<Option<Review>>,
    /// If the player skipped to the end of the game, the number of moves played before that.
    #[prop(optional_no_strip)]
    skipped_from: Option<usize>,
) -> impl IntoView {
    let turn = move |turn: Vec<(usize, Move)>| {
        let number = turn.first().map(|(index, _)| (index + 1).to_string());
        let side = turn.first().map(|(_, played)| played.side).unwrap_or_default();
        let entry = move |(index, played)| {
            view! { <ListedMove index played at seats on_go review skipped_from /> }
        };
        view! {
            <li class:second=game.read_untracked().rules().first != side data-number=number>
                <span class="muted">{move || seats.read().players.name(side).to_owned()}</span>
                {turn.into_iter().map(entry).collect_view()}
            </li>
        }
    };
    view! {
        <ol class="moves" aria-label=say!("moves")>
            {move || turns(&game.read()).into_iter().map(turn).collect_view()}
        </ol>
    }
}

/// The button for one move in a [`MoveList`].
#[component]
fn ListedMove(
    index: usize,
    played: Move,
    at: Signal<usize>,
    seats: Signal<Seats>,
    on_go: Callback<usize>,
    review: Signal<Option<Review>>,
    skipped_from: Option<usize>,
) -> impl IntoView {
    let is_skipped = skipped_from.is_some_and(|chosen| chosen <= index);
    let cost = Memo::new(move |_| Some(review.read().as_ref()?.verdict(index)?.cost()));
    let grade = move || review.read().as_ref()?.verdict(index)?.grade();
    let mark = move || review::mark(review.read().as_ref()?.verdict(index)?);
    let remark = move || {
        let is_done = review.read().as_ref().is_some_and(|it| it.is_done);
        let is_estimate = is_done && cost.get().is_some_and(|it| !it.is_proven());
        mark().or(is_estimate.then_some(say!("review-unproven")))
    };
    let skipped = is_skipped.then_some(say!("study-skipped-move"));
    let label =
        move || play::listed_move(&seats.read().players, &played, index + 1, skipped.or(remark()));
    let caption = move || skipped.filter(|_| skipped_from == Some(index)).or(mark());
    view! {
        <button
            type="button"
            class:skipped=is_skipped
            class:mistake=move || grade() == Some(Grade::Mistake)
            class:blunder=move || grade() == Some(Grade::Blunder)
            aria-label=label
            aria-current=move || (at.get() == index + 1).then_some("true")
            tabindex=move || if at.get().max(1) == index + 1 { "0" } else { "-1" }
            data-cost=move || cost.get().map(|it| it.best_guess().to_string())
            data-exact=move || cost.get().map(|it| it.is_proven().to_string())
            on:click=move |_| on_go.run(index + 1)
        >
            {played.pit.to_string()}
            <small>{caption}</small>
        </button>
    }
}
