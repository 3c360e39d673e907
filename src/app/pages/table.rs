//! A game being played: the scores, the board, Hint and Undo, and the moment that it ends.

use leptos::prelude::*;
use mancala::{
    coach::hint::Hint,
    game::{
        narration::Cast,
        route::{Replay, Route},
        session::{Action, Opponent},
    },
    worker::protocol::{Finding, Task},
};

use crate::{
    components::{Board, Button, Offer, Scoreboard, Seats, link, paragraph, worth},
    platform::{dom, engine::Engine, keys},
    reactive::{effect, memo, part, when},
    state::{Dialog, Playback, Table},
};

#[derive(Clone, PartialEq)]
enum Advice {
    NotAsked,
    Coming,
    Given(Hint),
    Unavailable,
}

/// `more` are further buttons for the row under the board.
pub fn game_table(table: Table, playback: Playback, more: Vec<AnyView>) -> AnyView {
    let session = table.session;
    let seats =
        memo(move || Seats { cast: Cast::of(&session.read()), near: session.read().near_side() });
    let can_move = move || session.read().awaits_player() && playback.is_idle.get();
    let is_finished = move || session.read().is_over() && playback.is_idle.get();

    let (engine, advice) = (Engine::new(), RwSignal::new(Advice::NotAsked));
    // A hint is for one position of one game.
    let subject = memo(move || format!("{} {}", session.read().id, session.read().game.notation()));
    effect(move || {
        subject.get();
        if *advice.read_untracked() != Advice::NotAsked {
            engine.cancel();
            advice.set(Advice::NotAsked);
        }
    });
    let ask_hint = move || {
        if !can_move() || matches!(advice.get(), Advice::Coming | Advice::Given(_)) {
            return;
        }
        advice.set(Advice::Coming);
        let asked = playback.game.get();
        engine.ask(Task::Hint((&asked).into()), move |finding| match finding {
            _ if *playback.game.read() != asked => {}
            Some(Finding::Hint(hint)) => {
                table.dispatch(Action::TakeHint);
                advice.set(Advice::Given(hint));
            }
            _ => advice.set(Advice::Unavailable),
        });
    };
    let undo = move || table.dispatch(Action::Undo);
    keys::on_key(move |key| {
        match key {
            "h" => ask_hint(),
            "u" => undo(),
            _ => return false,
        }
        true
    });

    let offer = memo(move || Offer {
        suggested: if let Advice::Given(hint) = &*advice.read() { Some(hint.pit) } else { None },
        ..Offer::of(if can_move() { playback.moves() } else { Vec::new() })
    });
    let advice_line = move || match advice.get() {
        Advice::NotAsked => Vec::new(),
        Advice::Coming => vec![paragraph("", "Looking for the best move…")],
        Advice::Unavailable => vec![paragraph("", "No hint: the engine could not be loaded.")],
        Advice::Given(hint) => {
            let mover = playback.game.read_untracked().position().to_move().unwrap_or_default();
            vec![paragraph("", hint.reason), worth(&seats.read().cast, mover, hint.value)]
        }
    };

    let mut was_finished = untrack(is_finished);
    effect(move || {
        if !std::mem::replace(&mut was_finished, is_finished())
            && was_finished
            && dom::find("dialog[open]").is_none()
        {
            dom::focus_soon(".ending .primary");
        }
    });
    let can_undo = move || session.read().last_decision().is_some();
    view! {
        <div class="stage">
            <Scoreboard playback seats />
            <Board playback seats offer on_play=Callback::new(move |pit| table.dispatch(Action::Play(pit)))>
                {when(is_finished, move || part(move || ending(table)))}
            </Board>
            <div class="row actions">
                {Button::new("Undo", undo).look("icon-undo").enabled(can_undo).view()}
                {Button::new("Hint", ask_hint).look("icon-hint").enabled(can_move).view()}
                {more}
                <div class="advice" aria-live="polite">{part(advice_line)}</div>
            </div>
        </div>
    }
    .into_any()
}

fn ending(table: Table) -> Option<AnyView> {
    let (app, session) = (table.app, table.session.get());
    let result = session.result()?;
    let (headline, score) = Cast::of(&session).outcome(&session.game.position());
    let is_cheerful = result.is_gt() || result.is_lt() && session.opponent == Opponent::Beside;
    let review = Route::Replay(Replay::of(&session, true)).link();
    let next = match session.opponent {
        Opponent::ByLink(_) => Button::new("Play again", move || app.open(Dialog::NewGame)),
        _ => Button::new("Play again", move || app.start_again()),
    };
    let confetti = is_cheerful.then(|| {
        view! {
            <div class="confetti" aria-hidden="true">
                <i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i>
            </div>
        }
    });
    let card = view! {
        <section class="ending" aria-label="Result">
            {confetti}
            <h2>{headline}</h2>
            {paragraph("final-score", score)}
            <div class="row">
                {next.look("primary").view()}
                {link("button", review, "Review the game")}
            </div>
        </section>
    };
    Some(card.into_any())
}
