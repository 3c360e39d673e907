//! The page of a live game.

use leptos::prelude::*;
use mancala::{
    game::{
        live::{local::Role, series::HOST},
        play::Action,
        session::Session,
        time::{MINUTE, Time},
        turns::turns,
    },
    links::command::Command,
    record::ongoing::Arrival,
    rules::Side,
    say,
    words::{characters, live as words, play},
};

use super::{
    invite::InviteDialog,
    name::NameDialog,
    reactions::{ReactButton, ReactionAnnouncer},
    result::LiveResult,
    seat::{SeatButton, SeatDialog},
    status::{FallbackLink, LiveBar, RelayAlert},
};
use crate::{
    components::{Button, Heading, Icon, Look, Show},
    pages::game::table::GameTable,
    platform::{clock, device::Device, effect, on_change, wake_lock},
    state::{BoardView, GameController, OpenedGame, Overlays, Playback, RelayClient, address},
};

/// The screen may sleep once nothing has happened for this long, so that a forgotten phone does not
/// run flat.
const STAY_AWAKE: Time = 30 * MINUTE;

/// The page of a live game, which stays open through its rematches.
#[component]
pub fn LiveGame(controller: GameController, opened_game: OpenedGame) -> impl IntoView {
    let overlays = Overlays::get();
    let relay = RelayClient::get();
    let device = Device::get();
    let OpenedGame { session: opened, arrival, .. } = opened_game;
    relay.follow(opened.channel());
    let session = controller.session;
    let playback = animate(session, &arrival);
    stay_awake(session, device);

    let is_player = Memo::new(move |_| session.read().is_player());
    let awaits_guest = Memo::new(move |_| is_player.get() && session.read().awaits_guest());
    let is_inviting =
        RwSignal::new(awaits_guest.get_untracked() && opened.game().pits().is_empty());
    let is_newcomer = Memo::new(move |_| session.read().local().role == Role::Newcomer);
    let is_choosing_seat = RwSignal::new(is_newcomer.get_untracked());
    // A guest becomes a newcomer again if someone else turns out to have had the seat first.
    effect(move || is_choosing_seat.set(is_newcomer.get()));
    let is_naming = RwSignal::new(false);
    effect(move || address::show_turn(session.get(), awaits_guest.get()));
    effect(move || {
        if session.read().local().is_unread && !device.is_hidden.get() {
            controller.dispatch(Action::MarkRead);
        }
    });
    let welcome = move |&awaits_guest: &bool, awaited: Option<&bool>, _| {
        if awaited == Some(&true) && !awaits_guest && session.read_untracked().near_side() == HOST {
            is_inviting.set(false);
            overlays.show_toast(words::friend_accepted(&session.read_untracked()));
        }
    };
    Effect::watch(move || awaits_guest.get(), welcome, false);

    let status = Memo::new(move |_| relay.status(&session.read()));
    let is_finished = Memo::new(move |_| playback.is_idle.get() && session.read().is_over());
    let is_playing = move || playback.is_idle.get() && !is_finished.get();
    // Close any confirmation, because the friend may end the game while the player is being asked
    // whether to resign.
    on_change(move || is_finished.get(), move || overlays.confirmation.set(None));
    // A message that crossed ours can change the result, and the card is then drawn again.
    let result = Memo::new(move |_| is_finished.get().then(|| play::result(&session.read())));
    let for_friend =
        Signal::derive(move || Command::OpenTurn(session.read().copy_to_send()).href());
    let show_link = move || is_inviting.set(true);
    let choose_seat = move || {
        is_naming.set(false);
        is_choosing_seat.set(true);
    };
    let resign = move || {
        overlays.confirm(words::ask_to_resign(), move || controller.dispatch(Action::Resign));
    };
    let reaction_of = move |side: Side| {
        relay.reactions.shown.get()[side].map(characters::reaction).map(str::to_owned)
    };
    let next_step = move || {
        view! {
            <FallbackLink session status for_friend />
            <SeatButton session on_press=choose_seat />
        }
    };
    view! {
        <Heading words=(say!("live-page"), say!("live-page-about")) />
        <GameTable
            controller
            playback
            far_speech=Signal::derive(move || reaction_of(!session.read().near_side()))
            near_speech=Signal::derive(move || reaction_of(session.read().near_side()))
            on_own_face=move || is_naming.set(true)
            remarks=move || {
                view! {
                    <Show when=is_playing>
                        <RelayAlert session status on_show_link=show_link />
                    </Show>
                }
            }
            actions=move || {
                view! {
                    <ReactButton session look=Look::Tool />
                    <Show when=move || is_player.get()>
                        <Button
                            label=say!("links-link")
                            icon=Icon::Link
                            look=Look::Tool
                            on_press=show_link
                        />
                        <Button
                            label=say!("live-resign")
                            icon=Icon::Flag
                            look=Look::Tool
                            disabled=Signal::derive(move || !session.read().can_resign())
                            on_press=resign
                        />
                    </Show>
                }
            }
        >
            <LiveBar session status for_friend is_finished />
            {move || {
                result.read().as_ref()?;
                Some(
                    view! {
                        <LiveResult controller>
                            <RelayAlert session status on_show_link=show_link />
                            {next_step()}
                        </LiveResult>
                    },
                )
            }}
            <div class="send">
                <Show when=move || {
                    is_playing() || !is_player.get() && !is_finished.get()
                }>{next_step()}</Show>
            </div>
        </GameTable>
        <Show when=move || is_inviting.get()>
            <InviteDialog
                is_invitation=awaits_guest.get_untracked()
                for_friend
                on_close=move || is_inviting.set(false)
            />
        </Show>
        <Show when=move || is_naming.get()>
            <NameDialog
                controller
                on_close=move || is_naming.set(false)
                on_change_seat=choose_seat
            />
        </Show>
        <SeatDialog controller is_open=is_choosing_seat />
        <ReactionAnnouncer session />
    }
}

/// Animates the game's moves. A browser that has missed many turns sees only the last of them.
fn animate(session: ReadSignal<Session>, arrival: &Arrival) -> Playback {
    let game = Memo::new(move |_| session.read().game().clone());
    let playback = Playback::new(game, BoardView::get().pace);
    if matches!(arrival, Arrival::NewGame | Arrival::Update) {
        playback.replay_last_turn();
    }
    effect(move || {
        if turns(&game.read()).len() > turns(&playback.shown.read_untracked()).len() + 2 {
            playback.replay_last_turn();
        }
    });
    playback
}

/// Keeps the screen on while the game is in view and something is still to come.
fn stay_awake(session: ReadSignal<Session>, device: Device) {
    let shown_at = RwSignal::new(None);
    effect(move || shown_at.set((!device.is_hidden.get()).then(clock::now)));
    let is_awake = Memo::new(move |_| {
        let session = session.read();
        let last_activity = shown_at.get().map(|shown_at| session.last_change().max(shown_at));
        session.is_open() && last_activity.is_some_and(|time| device.now.get() < time + STAY_AWAKE)
    });
    effect(move || {
        if is_awake.get() {
            wake_lock::keep_screen_on();
        }
    });
}
