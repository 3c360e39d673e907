//! The two players at a game's table: the opponent across the board, and the player below it.

use leptos::prelude::*;
use mancala::{
    game::{face::Portrait, session::Session},
    rules::Side,
    say,
    words::{characters, play},
};

use crate::{
    components::SeatedAvatar,
    state::{Playback, Record},
};

/// Returns a side of the game, with its portrait.
fn sitter_at(record: Record, session: &Session, side: Side) -> (Side, Portrait) {
    (side, Portrait::both_in(session, record.preferences().get().face)[side])
}

/// The opponent's portrait and name, as the button that chooses another opponent or game.
#[component]
pub fn Opponent(
    session: ReadSignal<Session>,
    playback: Playback,
    speech: MaybeProp<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let record = Record::get();
    let sitter = move || sitter_at(record, &session.read(), !session.read().near_side());
    view! {
        <button
            type="button"
            class="seat opponent"
            title=say!("sheet-change")
            aria-haspopup="dialog"
            on:click=move |_| on_press.run(())
        >
            <SeatedAvatar playback sitter is_opponent=true />
            <span class="player">
                <b>{move || characters::far_name(&session.read())}</b>
                " "
                <span class="subtitle">{move || characters::far_caption(&session.read())}</span>
                <Bubble speech />
            </span>
        </button>
    }
}

/// The player's own face and name, as the button that changes the face.
#[component]
pub fn OwnFace(
    session: ReadSignal<Session>,
    playback: Playback,
    speech: MaybeProp<String>,
    on_press: Callback<()>,
) -> impl IntoView {
    let record = Record::get();
    let sitter = move || sitter_at(record, &session.read(), session.read().near_side());
    view! {
        <button
            type="button"
            class="seat own"
            title=say!("face-change")
            aria-haspopup="dialog"
            disabled=move || !session.read().is_player()
            on:click=move |_| on_press.run(())
        >
            <SeatedAvatar playback sitter />
            <span class="player">
                {move || play::players_of(&session.read()).name(sitter().0).to_owned()}
            </span>
        </button>
        <Bubble speech />
    }
}

/// A speech bubble, which is hidden while it is empty. Screen readers skip it.
#[component]
fn Bubble(speech: MaybeProp<String>) -> impl IntoView {
    view! {
        <span class="bubble" aria-hidden="true">
            {move || speech.get()}
        </span>
    }
}
