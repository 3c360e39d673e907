//! The page of a live game.

use leptos::prelude::*;
use mancala::{
    game::play::Action, links::command::Command, record::ongoing::Arrival, say,
    words::live as words,
};

use super::{
    invite::{InviteDialog, NameDialog},
    other_version::OtherVersionDialog,
    result::LiveResult,
    status::{FallbackLink, LiveBar, RelayStatusLine},
};
use crate::{
    components::{Button, Heading, Icon, Look, Show},
    pages::game::table::GameTable,
    state::{BoardView, GameController, OpenedGame, Overlays, Playback, RelayClient, address},
};

/// The page of a live game, which stays open through its rematches.
#[component]
pub fn LiveGame(controller: GameController, opened_game: OpenedGame) -> impl IntoView {
    let overlays = Overlays::get();
    let board_view = BoardView::get();
    let relay = RelayClient::get();
    let OpenedGame { session: opened, arrival, .. } = opened_game;
    relay.follow(opened.channel());
    let is_inviting = RwSignal::new(opened.awaits_guest() && opened.game().pits().is_empty());
    let session = controller.session;
    let playback =
        Playback::new(Memo::new(move |_| session.read().game().clone()), board_view.pace);
    if matches!(arrival, Arrival::NewGame | Arrival::Update) {
        playback.replay_last_turn();
    }
    if let Some(seat) =
        words::seat(&session.read_untracked()).filter(|_| arrival == Arrival::NewGame)
    {
        overlays.show_toast(seat);
    }
    Effect::new(move || address::show_turn(session.get(), session.read().awaits_guest()));

    let awaits_guest = Memo::new(move |_| session.read().awaits_guest());
    let welcome = move |_: &bool, _: Option<&bool>, _| {
        is_inviting.set(false);
        overlays.show_toast(say!("live-has-come").to_owned());
    };
    Effect::watch(move || awaits_guest.get(), welcome, false);

    let status = Memo::new(move |_| relay.status(&session.read()));
    let is_finished = Memo::new(move |_| playback.is_idle.get() && session.read().is_over());
    // Close any confirmation, because the friend may end the game while the player is being asked
    // whether to resign.
    Effect::watch(move || is_finished.get(), move |_, _, _| overlays.confirmation.set(None), false);
    let for_friend =
        Signal::derive(move || Command::OpenTurn(session.read().copy_to_send()).href());
    let show_link = move || is_inviting.set(true);
    let is_naming = RwSignal::new(false);
    let resign = move || {
        overlays.confirm(words::ask_to_resign(), move || controller.dispatch(Action::Resign));
    };
    view! {
        <Heading words=(say!("live-page"), say!("live-page-about")) />
        <GameTable
            controller
            playback
            remarks=move || {
                view! {
                    <Show when=move || playback.is_idle.get() && !is_finished.get()>
                        <RelayStatusLine session status on_show_link=show_link />
                        <Show when=move || session.read().could_give_a_name()>
                            <p class="offer">
                                <Button
                                    label=say!("live-add-name")
                                    look=Look::Inline
                                    on_press=move || is_naming.set(true)
                                />
                            </p>
                        </Show>
                    </Show>
                }
            }
            actions=move || {
                view! {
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
                }
            }
        >
            <LiveBar session for_friend is_finished />
            <Show when=move || is_finished.get()>
                <LiveResult controller>
                    <RelayStatusLine session status on_show_link=show_link />
                    <FallbackLink session status for_friend />
                </LiveResult>
            </Show>
            <div class="send">
                <Show when=move || playback.is_idle.get() && !is_finished.get()>
                    <FallbackLink session status for_friend />
                </Show>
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
            <NameDialog controller on_close=move || is_naming.set(false) />
        </Show>
        <OtherVersionDialog controller arrival />
    }
}
