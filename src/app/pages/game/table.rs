//! The layout and the controls that every kind of game shares.

use leptos::prelude::*;
use mancala::{
    game::{outcome::decided_for, play::Action},
    rules::BySide,
    say,
    words::play,
};

use super::{
    friend_games::FriendGames,
    hint::warn_of_captures,
    players::{Opponent, OwnFace},
};
use crate::{
    components::{
        BoardOptions, Button, ChunkDownload, Dialog, Icon, Lazy, Look, Playable, RotateButton,
        RulesButton, Seats, Show, SoundButton, Stage, board_options,
    },
    platform::{boot, effect, on_change},
    state::{
        GameController, HintRequest, Overlays, Playback, Record,
        chunk_contents::PlayingChunk,
        chunks::{Chunk, Chunks},
        shortcuts,
    },
};

/// A game in progress: the stage, the Undo and Hint buttons, and the dialog that starts another
/// game.
#[component]
pub fn GameTable(
    controller: GameController,
    playback: Playback,
    /// Content that is shown under the status line.
    #[prop(into)]
    remarks: ViewFn,
    /// Extra buttons, after the ones that every game has.
    #[prop(into)]
    actions: ViewFn,
    /// What the opponent is saying, in a bubble beside their portrait.
    #[prop(into, optional)]
    far_speech: MaybeProp<String>,
    #[prop(into, optional)] near_speech: MaybeProp<String>,
    /// Replaces the dialog that the player's own face opens.
    #[prop(into, optional)]
    on_own_face: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    let record = Record::get();
    let overlays = Overlays::get();
    let chunks = Chunks::get();
    let session = controller.session;
    // The service worker keeps a game's engine for offline use once that game has been played.
    effect(move || {
        boot::announce(&format!("mancala:playing-{}", session.read().game().game_type()))
    });
    let hint_request = HintRequest::new(controller);
    let seats = Memo::new(move |_| {
        let session = session.read();
        let plays_here = BySide::from_fn(|side| session.is_played_here(side));
        Seats { players: play::players_of(&session), near: session.near_side(), plays_here }
    });
    let can_move = Memo::new(move |_| session.read().awaits_player() && playback.is_idle.get());
    let piles_at_risk = warn_of_captures(controller, can_move);
    let mentions_a_pit =
        move || hint_request.suggestion.read().is_some() || !piles_at_risk.read().is_empty();
    let base_options = board_options(false);
    let options = Memo::new(move |_| BoardOptions {
        face_to_face: record.preferences().get().face_to_face && session.read().is_same_device(),
        pit_numbers: base_options.get().pit_numbers || mentions_a_pit(),
        ..base_options.get()
    });
    let warning = move || {
        Some(piles_at_risk.get()).filter(|piles| !piles.is_empty()).map(|it| play::warning(&it))
    };
    let playable = Signal::derive(move || {
        let moves = if can_move.get() { playback.legal_moves() } else { Vec::new() };
        match hint_request.suggestion.get() {
            Some((pit, picture)) => {
                Playable { picture, ..Playable::of(moves).suggesting(Some(pit)) }
            }
            None => Playable::of(moves).warning_of(&piles_at_risk.read()),
        }
    });

    let can_hint = move || can_move.get() && session.read().allows_hints();
    let undo = move || {
        let may_be_sent =
            session.read().has_turn_to_send() && session.read().undo_target().is_some();
        if may_be_sent {
            overlays.show_toast(say!("links-undone").to_owned());
        }
        controller.dispatch(Action::Undo);
    };
    shortcuts::on_any(move |key| {
        match key {
            "h" if can_hint() => hint_request.ask(),
            "u" => undo(),
            _ => return false,
        }
        true
    });

    let is_choosing_game = RwSignal::new(false);
    let wants_a_friend = RwSignal::new(false);
    let game_id = Memo::new(move |_| session.read().id());
    on_change(move || game_id.get(), move || is_choosing_game.set(false));
    let open_sheet = move |is_for_a_friend: bool| {
        wants_a_friend.set(is_for_a_friend);
        is_choosing_game.set(true);
    };
    let is_choosing_face = RwSignal::new(false);
    let on_own_face = on_own_face.unwrap_or(Callback::new(move |()| is_choosing_face.set(true)));
    let has_ended = move || session.read().is_over() && playback.is_idle.get();
    // Without the result's chunk, the status line names the winner and the buttons stay. A remote
    // game's result comes with its page.
    let has_result_code = move || session.read().is_remote() || chunks.is_loaded(Chunk::Playing);
    let shows_result = move || has_ended() && has_result_code();
    let awaits_result = move || has_ended() && !has_result_code();
    view! {
        <div class="table" class:over=shows_result>
            <Stage
                playback
                seats
                options
                playable
                on_play=Some(Callback::new(move |pit| controller.dispatch(Action::Play(pit))))
                skipped_from=Signal::derive(move || session.read().skipped_from())
                status=Signal::derive(move || {
                    session.read().resigned().map(|_| play::result(&session.read()))
                })
                far_side=move || {
                    view! {
                        <Opponent
                            session
                            playback
                            speech=far_speech
                            on_press=move || open_sheet(false)
                        />
                        <Show when=move || session.read().level().is_some()>
                            <Button
                                label=say!("sheet-play-a-friend")
                                look=Look::Quiet
                                on_press=move || open_sheet(true)
                            />
                        </Show>
                    }
                }
                near_side=move || {
                    view! { <OwnFace session playback speech=near_speech on_press=on_own_face /> }
                }
                remarks=move || {
                    view! {
                        <div class="advice" aria-live="polite">
                            <Show when=move || hint_request.is_wanted.get()>
                                <Lazy chunk=Chunk::Playing>
                                    {(PlayingChunk::get().hint_line)(hint_request)}
                                </Lazy>
                            </Show>
                            <Show when=awaits_result>
                                <ChunkDownload
                                    chunk=Chunk::Playing
                                    failure=say!("chunk-result-failed")
                                />
                            </Show>
                        </div>
                        <p class="warning" aria-live="polite">
                            {warning}
                        </p>
                        <DecidedNotice controller playback />
                        {remarks.run()}
                    }
                }
            >
                <FriendGames shown=session />
                <div class="actions">
                    <Show when=move || !session.read().is_live()>
                        <Button
                            label=say!("undo")
                            icon=Icon::Undo
                            look=Look::Tool
                            disabled=Signal::derive(move || {
                                session.read().undo_target().is_none()
                            })
                            on_press=undo
                        />
                    </Show>
                    <Show when=move || session.read().allows_hints() && session.read().is_player()>
                        <Button
                            label=say!("hint")
                            icon=Icon::Hint
                            look=Look::Tool
                            disabled=Signal::derive(move || !can_hint())
                            on_press=move || hint_request.ask()
                        />
                    </Show>
                    <RotateButton look=Look::Tool />
                    <SoundButton look=Look::Tool />
                    {actions.run()}
                </div>
                <div class="foot">
                    <RulesButton session />
                </div>
                {children()}
            </Stage>
        </div>
        <Show when=move || is_choosing_face.get()>
            <Dialog title=say!("face-title") on_close=move || is_choosing_face.set(false)>
                <Lazy chunk=Chunk::Playing>
                    {(PlayingChunk::get()
                        .face_picker)(
                        controller,
                        Callback::new(move |()| is_choosing_face.set(false)),
                    )}
                </Lazy>
            </Dialog>
        </Show>
        <Show when=move || is_choosing_game.get()>
            <Dialog title=say!("sheet-title") on_close=move || is_choosing_game.set(false)>
                <Lazy chunk=Chunk::Playing>
                    {(PlayingChunk::get().opponent_form)(session, wants_a_friend.get_untracked())}
                </Lazy>
            </Dialog>
        </Show>
    }
}

/// A notice that one store holds more than half of the seeds, with a button that skips to the end.
#[component]
fn DecidedNotice(controller: GameController, playback: Playback) -> impl IntoView {
    let session = controller.session;
    let words = Memo::new(move |_| {
        let position =
            Some(playback.shown.read().position()).filter(|_| !session.read().is_over())?;
        Some(play::decided(&play::players_of(&session.read()), decided_for(&position)?))
    });
    let skip = move || {
        controller.dispatch(Action::SkipToTheEnd);
        playback.jump();
    };
    view! {
        <Show when=move || words.read().is_some()>
            <p class="offer decided">
                <span>{move || words.get()}</span>
                <Show when=move || session.read().can_skip_to_the_end()>
                    <Button label=say!("skip-to-the-end") look=Look::Inline on_press=skip />
                </Show>
            </p>
        </Show>
    }
}
