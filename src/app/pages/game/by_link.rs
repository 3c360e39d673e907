//! A remote game in which the players send each other a link after every turn.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    links::{
        command::Command,
        route::{Replay, Route},
    },
    record::ongoing::Arrival,
    say,
    words::links,
};

use super::{
    invitation::{ConflictDialog, GreetingDialog},
    result_card::ResultCard,
    table::GameTable,
};
use crate::{
    components::{Button, ButtonLink, Dialog, Heading, Icon, Look, PasteLink, ShareLink, Show},
    platform::{device::is_installed, effect},
    state::{
        BoardView, GameController, GameStarter, OpenedGame, Overlays, Playback, Record, address,
    },
};

/// The page of a game that is played by sending links.
#[component]
pub fn LinkGame(controller: GameController, opened_game: OpenedGame) -> impl IntoView {
    let overlays = Overlays::get();
    let board_view = BoardView::get();
    let record = Record::get();
    let OpenedGame { session: opened, arrival, addressed_to } = opened_game;
    let session = controller.session;
    let playback =
        Playback::new(Memo::new(move |_| session.read().game().clone()), board_view.pace);

    let is_greeting = RwSignal::new(false);
    let conflict = RwSignal::new(None);
    let is_newcomer = opened.names().of(opened.near_side()).is_empty()
        && !opened.is_over()
        && !opened.is_under_way();
    match arrival {
        Arrival::NewGame if is_newcomer => is_greeting.set(true),
        Arrival::NewGame | Arrival::Update => playback.replay_last_turn(),
        Arrival::Same if addressed_to != opened.near_side() && !opened.is_over() => {
            overlays.show_toast(say!("links-own-link").to_owned());
        }
        Arrival::Same => {}
        Arrival::Outdated => overlays.show_toast(say!("links-old-link").to_owned()),
        Arrival::Conflict(_) if opened.is_over() => {
            overlays.show_toast(say!("links-ended-otherwise").to_owned())
        }
        Arrival::Conflict(sent) => conflict.set(Some(*sent)),
    }
    // Leave the address alone during a conflict, so that a reload asks about it again.
    effect(move || {
        if conflict.read().is_none() {
            address::show_turn(session.get(), session.read().has_turn_to_send());
        }
    });
    let accept = move |name: String| {
        controller.rename(name);
        is_greeting.set(false);
        playback.replay_last_turn();
    };
    let accept_as_typed = move || accept(record.settings().read().own_name().to_owned());
    let resolve_conflict = move |adopted: Option<Session>| {
        match adopted {
            Some(sent) => controller.adopt(&sent),
            None => overlays.show_toast(say!("links-kept-ours").to_owned()),
        }
        conflict.set(None);
    };

    let is_ready = Memo::new(move |_| playback.is_idle.get() && session.read().has_turn_to_send());
    let awaits_sending = move || is_ready.get() && !session.read().is_over();
    let is_finished = move || playback.is_idle.get() && session.read().is_over();
    let for_friend = Signal::derive(move || Command::OpenTurn(session.read().for_friend()).href());
    let is_pasting = RwSignal::new(false);
    view! {
        <Heading words=(say!("link-page"), say!("link-page-about")) />
        <GameTable
            controller
            playback
            remarks=move || {
                view! {
                    <Show when=awaits_sending>
                        <p class="offer urgent">{move || links::send_prompt(&session.read())}</p>
                    </Show>
                }
            }
            actions=move || {
                is_installed()
                    .then(|| {
                        view! {
                            <Button
                                label=say!("links-paste-briefly")
                                icon=Icon::Link
                                look=Look::Tool
                                on_press=move || is_pasting.set(true)
                            />
                        }
                    })
            }
        >
            <Show when=is_finished>
                <LinkResult session=session.get_untracked() />
            </Show>
            <div class="send">
                <Show when=awaits_sending>
                    <ShareLink href=for_friend autofocus=true />
                </Show>
            </div>
        </GameTable>
        <Show when=move || is_greeting.get()>
            <GreetingDialog
                session=session.get_untracked()
                on_accept=accept
                on_close=accept_as_typed
            >
                <p class="muted fine">{say!("links-how-it-works")}</p>
            </GreetingDialog>
        </Show>
        {move || {
            conflict
                .get()
                .map(|theirs| {
                    view! {
                        <ConflictDialog
                            ours=session.get_untracked()
                            theirs
                            on_resolve=resolve_conflict
                        />
                    }
                })
        }}
        <Show when=move || is_pasting.get()>
            <Dialog title=say!("links-paste-briefly") on_close=move || is_pasting.set(false)>
                <PasteLink />
            </Dialog>
        </Show>
    }
}

/// The result of a game by link, with the final link to send and a rematch button.
#[component]
fn LinkResult(session: Session) -> impl IntoView {
    let overlays = Overlays::get();
    let starter = GameStarter::get();
    let must_send = session.has_turn_to_send();
    let next = session.rematch();
    let for_friend = Command::OpenTurn(session.for_friend()).href();
    let review = Route::Replay(Replay::of(&session, true));
    let is_unsent = RwSignal::new(must_send);
    let on_rematch = move || {
        let next = next.clone();
        let start = move || starter.start(next.clone());
        if is_unsent.get() { overlays.confirm(links::ask_if_sent(), start) } else { start() }
    };
    view! {
        <ResultCard session has_just_ended=true>
            {must_send
                .then(|| {
                    view! {
                        <p class="muted">{say!("links-send-result")}</p>
                        <ShareLink href=for_friend on_share=move || is_unsent.set(false) />
                    }
                })}
            <div class="next-steps">
                <Button
                    label=say!("links-rematch")
                    look=Look::primary_if(!must_send)
                    on_press=on_rematch
                />
                <ButtonLink label=say!("review-the-game") href=review.href() />
            </div>
        </ResultCard>
    }
}
