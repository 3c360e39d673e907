//! The analysis page's position editor.

use leptos::prelude::*;
use mancala::{
    game::{narration::Cast, set_up},
    rules::{Capture, Game, Hole, Position, Rules, Side},
};
use web_sys::{Event, SubmitEvent};

use crate::{
    components::{Button, choice, panel, text_field},
    reactive::{effect, handler, live},
};

/// Every valid edit goes to `load` at once. An invalid one stays in the fields, with its cause.
pub(super) fn set_up(game: Memo<Game>, load: Callback<Game>) -> AnyView {
    let (counts, pasted) = (RwSignal::new(Vec::<String>::new()), RwSignal::new(String::new()));
    let fault = RwSignal::new(String::new());
    effect(move || {
        counts.set(game.read().position().holes().map(|seeds| seeds.to_string()).to_vec());
        fault.set(String::new());
    });
    let apply = move |read: Result<Game, String>| match read {
        Ok(game) => {
            fault.set(String::new());
            load.run(game);
        }
        Err(cause) => fault.set(format!("That cannot be set up: {cause}.")),
    };
    let position = move || -> Position { game.read().position() };
    let (mover, capture) =
        (move || position().to_move().unwrap_or_default(), move || game.read().rules().capture);
    let edit = move |mover: Side| apply(set_up::read_counts(&counts.get(), mover, capture()));

    let cast = Cast::you_against(Side::South, "Opponent");
    let field = |hole: Hole| {
        let on_input = move |event: Event| {
            let typed = event_target_value(&event);
            let is_blank = typed.is_empty();
            counts.write()[hole.index()] = typed;
            if !is_blank {
                edit(mover());
            }
        };
        view! {
            <input
                type="text"
                inputmode="numeric"
                maxlength="2"
                aria-label=format!("Seeds in {}", cast.place(hole).to_ascii_lowercase())
                prop:style=format!("grid-area:h{}", hole.index())
                prop:value=live(move || counts.read().get(hole.index()).cloned().unwrap_or_default())
                on:input=handler(on_input)
            />
        }
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        apply(set_up::read_pasted(&pasted.get(), game.get().rules()));
    };
    let choose_mover = move |index| edit(Side::ALL[index]);
    let restart = move || apply(Ok(Game::new(Rules::STANDARD)));
    let on_paste = move |text| pasted.set(text);
    let content = view! {
        <div class="editor">{Hole::all().map(field).collect_view()}</div>
        <div class="row">
            {choice("To move", &["You", "Opponent"], move || mover() as usize, choose_mover)}
            {choice("Capture", &["Standard", "Empty"], move || capture() as usize, move |index| {
                apply(Ok(set_up::with_capture(&game.get(), Capture::ALL[index])));
            })}
        </div>
        <form class="row paste" on:submit=handler(on_submit)>
            {text_field("Paste a position, moves or a link", String::new(), 10_000, on_paste)}
            <button class="button" type="submit">"Load"</button>
        </form>
        <p class="fault" role="alert">{live(move || fault.get())}</p>
        {Button::new("Back to the start", restart).look("quiet icon-restart").view()}
    };
    panel("Set up a position", vec![content.into_any()])
}
