//! Steps through a game: buttons, arrow keys and a list of the moves.

use leptos::prelude::*;
use mancala::{
    coach::review::{Grade, Verdict},
    rules::{Game, Move},
};
use web_sys::MouseEvent;

use super::{Button, Seats};
use crate::{
    platform::keys,
    reactive::{handler, live, part},
};

#[component]
pub fn Timeline(
    game: Memo<Game>,
    /// How many of the game's moves are on the board.
    cursor: RwSignal<usize>,
    seats: Memo<Seats>,
    is_flipped: RwSignal<bool>,
    #[prop(optional)] verdicts: Option<Memo<Vec<Verdict>>>,
) -> impl IntoView {
    let length = move || game.read().pits().len();
    let target = move |step: isize| cursor.get().saturating_add_signed(step).min(length());
    let go = move |step: isize| cursor.set(untrack(|| target(step)));
    let flip = move || is_flipped.set(!is_flipped.get_untracked());
    let steps = [
        ("first", "First move", "home", isize::MIN),
        ("previous", "Previous move", "arrowleft", -1),
        ("next", "Next move", "arrowright", 1),
        ("last", "Last move", "end", isize::MAX),
    ];
    keys::on_key(move |key| {
        let step = steps.iter().find(|step| step.2 == key).map(|step| go(step.3));
        step.or_else(|| (key == "f").then(flip)).is_some()
    });
    let buttons = steps.map(|(icon, label, _, step)| {
        let button = Button::new(label, move || go(step)).look(&["bare icon-", icon].concat());
        button.enabled(move || target(step) != cursor.get()).view()
    });

    let entry = move |(index, played): (usize, Move)| {
        let verdict = move || {
            verdicts?
                .read()
                .get(index)
                .map(|it| (it.grade, it.exact))
                .filter(|it| it.0 > Grade::Best)
        };
        let class = move || {
            let (grade, exact) =
                verdict().map_or(("", true), |(grade, exact)| (grade.name(), exact));
            let side = if played.side == seats.read().near { "near" } else { "far" };
            format!("{side} {} {}", grade.to_ascii_lowercase(), if exact { "" } else { "estimate" })
        };
        let label = move || {
            let grade = verdict().map(|(grade, exact)| {
                format!(", {}{}", if exact { "" } else { "likely " }, grade.name())
            });
            format!(
                "{} pit {}, move {}{}",
                seats.read().cast.whose(played.side),
                played.pit,
                index + 1,
                grade.unwrap_or_default()
            )
        };
        view! {
            <li>
                <button
                    type="button"
                    class=live(class)
                    aria-label=live(label)
                    aria-current=live(move || (cursor.get() == index + 1).to_string())
                    tabindex=live(move || if cursor.get().max(1) == index + 1 { "0" } else { "-1" }.to_owned())
                    on:click=handler(move |_: MouseEvent| cursor.set(index + 1))
                >
                    {live(move || format!("{}{}", played.pit, verdict().map_or("", |it| it.0.mark())))}
                </button>
            </li>
        }
    };
    view! {
        <div class="row steps">
            {Vec::from(buttons)}
            {Button::new("Flip the board", flip).look("bare icon-flip").view()}
        </div>
        <ol class="moves" aria-label="Moves">
            {part(move || game.read().history().enumerate().map(entry).collect_view())}
        </ol>
    }
}
