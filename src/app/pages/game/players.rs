//! The two players at a game's table: the opponent across the board, and the player below it.

use leptos::prelude::*;
use mancala::{
    game::{face::Portrait, mood::Mood, session::Session},
    rules::{BySide, Side},
    say,
    words::{characters, play},
};

use crate::{
    components::Avatar,
    state::{Playback, Record},
};

/// What is drawn of one player.
#[derive(Clone, Copy)]
struct Sitter {
    portrait: Signal<Portrait>,
    mood: Signal<Mood>,
    is_to_move: Signal<bool>,
}

impl Sitter {
    fn new(session: ReadSignal<Session>, playback: Playback, side: Signal<Side>) -> Self {
        let preferences = Record::get().preferences();
        let portrait = Signal::derive(move || {
            Portrait::both_in(&session.read(), preferences.get().face)[side.get()]
        });
        Self {
            portrait,
            mood: Signal::derive(move || {
                Mood::of(portrait.get(), side.get(), &playback.revealed())
            }),
            is_to_move: Signal::derive(move || {
                playback.shown.read().position().to_move() == Some(side.get())
            }),
        }
    }
}

/// The opponent's portrait and name, as the button that chooses another opponent or game.
#[component]
pub fn Opponent(
    session: ReadSignal<Session>,
    playback: Playback,
    speech: Signal<BySide<Option<String>>>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let side = Signal::derive(move || !session.read().near_side());
    let Sitter { portrait, mood, is_to_move } = Sitter::new(session, playback, side);
    view! {
        <button
            type="button"
            class="seat opponent"
            title=say!("sheet-change")
            aria-haspopup="dialog"
            on:click=move |_| on_press.run(())
        >
            <Avatar portrait mood is_to_move attr:data-portrait="" />
            <span class="player">
                <b>{move || characters::far_name(&session.read())}</b>
                " "
                <span class="subtitle">{move || characters::far_caption(&session.read())}</span>
                <Bubble speech side />
            </span>
        </button>
    }
}

/// The player's own face and name, as the button that changes the face.
#[component]
pub fn OwnFace(
    session: ReadSignal<Session>,
    playback: Playback,
    speech: Signal<BySide<Option<String>>>,
    on_press: Callback<()>,
) -> impl IntoView {
    let side = Signal::derive(move || session.read().near_side());
    let Sitter { portrait, mood, is_to_move } = Sitter::new(session, playback, side);
    view! {
        <button
            type="button"
            class="seat own"
            title=say!("face-change")
            aria-haspopup="dialog"
            disabled=move || !session.read().is_player()
            on:click=move |_| on_press.run(())
        >
            <Avatar portrait mood is_to_move />
            <span class="player">
                {move || play::players_of(&session.read()).name(side.get()).to_owned()}
            </span>
        </button>
        <Bubble speech side />
    }
}

/// A speech bubble, which is hidden while it is empty. Screen readers skip it.
#[component]
fn Bubble(speech: Signal<BySide<Option<String>>>, side: Signal<Side>) -> impl IntoView {
    view! {
        <span class="bubble" aria-hidden="true">
            {move || speech.read()[side.get()].clone()}
        </span>
    }
}
