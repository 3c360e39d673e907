//! The play page, which is the app's home page.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::{play::Action, session::Session},
    links::{command::Command, route::Route},
    record::{crowns, tally::Tally, today},
    rules::GameType,
    say,
    words::{challenge, rules},
};

use super::table::GameTable;
use crate::{
    components::{Button, ButtonLink, EngineStatus, Heading, Icon, Look, RecordStrip, Show},
    platform::effect,
    state::{
        BoardView, GameStarter, Playback, Record,
        chunk_contents::PlayingChunk,
        chunks::{Chunk, Chunks},
        play_computer_moves, shortcuts,
    },
};

/// The page for a game against the computer or a friend on this device.
#[component]
pub fn PlayPage() -> impl IntoView {
    let record = Record::get();
    let board_view = BoardView::get();
    let starter = GameStarter::get();
    let chunks = Chunks::get();
    let controller = record.control_current_game();
    let session = controller.session;
    let playback =
        Playback::new(Memo::new(move |_| session.read().game().clone()), board_view.pace);
    let thinking = play_computer_moves(controller, playback);

    let finished =
        Memo::new(move |_| Some(session.get()).filter(|it| it.is_over() && playback.is_idle.get()));
    // The record changes as soon as the game ends, so keep the old tally until the animation ends.
    let tally = Memo::new(move |previous: Option<&Tally>| match previous {
        Some(previous) if !playback.is_idle.get() => previous.clone(),
        _ => record.tally().get(),
    });
    // A game that ended before the page opened has had its celebration.
    let has_been_played_here = RwSignal::new(false);
    effect(move || {
        if !session.read().is_over() {
            has_been_played_here.set(true);
        }
    });
    let just_finished = Signal::derive(move || {
        finished.read().as_ref().map(Session::id).filter(|_| has_been_played_here.get())
    });
    let chatter = Signal::derive(move || {
        // The result card has the last word.
        let can_speak =
            chunks.is_loaded(Chunk::Playing) && !playback.shown.read().position().is_over();
        let line = || (PlayingChunk::get().chatter)(&session.read(), &playback.shown.read());
        can_speak.then(line)?
    });

    let is_unstarted =
        Memo::new(move |_| !session.read().is_under_way() && !session.read().is_over());
    let suggestions = move || {
        let is_wanted = is_unstarted.get() && chunks.is_loaded(Chunk::Playing);
        is_wanted.then(|| untrack(|| (PlayingChunk::get().suggestions)()))
    };

    let set_up = move || starter.set_up_the_board();
    shortcuts::on("n", set_up);
    let switch_to_classic = move || controller.dispatch(Action::Substitute(Level::Classic));
    view! {
        <Heading words=(say!("play-page"), say!("play-page-about")) tab_title=say!("play-title") />
        <GameTable
            controller
            playback
            far_speech=chatter
            remarks=move || {
                view! {
                    <EngineStatus query=thinking>
                        <Button
                            label=say!("play-on-classic")
                            look=Look::Inline
                            on_press=switch_to_classic
                        />
                    </EngineStatus>
                    <BeforeTheFirstMove session is_unstarted />
                }
            }
            actions=move || {
                view! {
                    <Button
                        label=say!("set-up")
                        icon=Icon::Restart
                        look=Look::Tool
                        on_press=set_up
                    />
                }
            }
        >
            {move || {
                let session = finished.get().filter(|_| chunks.is_loaded(Chunk::Playing))?;
                Some(untrack(|| (PlayingChunk::get().result)(session, has_been_played_here.get())))
            }}
            {suggestions}
            <RecordStrip tally just_finished />
        </GameTable>
    }
}

/// A line that is shown until the player moves: a challenge's greeting, a note that the computer
/// cannot be beaten, or an offer of the first lesson and of the game that is played where the page's
/// language is spoken.
#[component]
fn BeforeTheFirstMove(session: ReadSignal<Session>, is_unstarted: Memo<bool>) -> impl IntoView {
    let record = Record::get();
    let note = Memo::new(move |_| {
        let session = session.read();
        let unbeatable =
            crowns::is_unbeatable(&session).then(|| say!("sheet-unbeatable").to_owned());
        session.challenge().map(challenge::greeting).or(unbeatable)
    });
    let game = move || session.read().game().game_type();
    let is_new_here = move || {
        *record.preferences().get().lesson_offer(game())
            && today::is_new_to(game(), &record.tally().read(), &record.progress().read())
            && record.remote_games().read().iter().all(|it| it.game().game_type() != game())
    };
    let hide = move || record.change_settings(|it| *it.preferences.lesson_offer(game()) = false);
    let local_game = rules::local_game();
    view! {
        <Show when=move || is_unstarted.get() && note.read().is_some()>
            <p class="offer">{note}</p>
        </Show>
        <Show when=move || is_unstarted.get() && note.read().is_none() && is_new_here()>
            <p class="offer">
                <ButtonLink
                    label=move || rules::lesson_offer(game()).to_owned()
                    look=Look::Inline
                    href=move || Route::Lesson(game(), 0).href()
                />
                <Button
                    label=say!("hide-offer")
                    icon=Icon::Close
                    look=Look::IconOnly
                    on_press=hide
                />
            </p>
            <Show when=move || game() == GameType::default() && game() != local_game>
                <p class="offer">
                    <ButtonLink
                        label=say!("game-offer")
                        look=Look::Inline
                        href=Command::link_to_play(local_game)
                    />
                </p>
            </Show>
        </Show>
    }
}
