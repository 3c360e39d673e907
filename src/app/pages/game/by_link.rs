//! The page of a game by link.

use leptos::{either::EitherOf3, prelude::*};
use mancala::{
    game::{
        choices::rematch,
        session::{Action, Session},
    },
    links::route::{Replay, Route},
    record::{deletion, ongoing::Arrival},
    say,
    words::links,
};

use super::{
    deleted::DeletedGame,
    ending::Ending,
    invitation::{Conflict, Greeting},
    live::LiveGame,
    table::GameTable,
};
use crate::{
    components::{Button, ButtonLink, Dialog, Heading, Icon, Look, PasteLink, ShareLink, Show},
    platform::address,
    state::{App, GameController, GameFromLink, Playback, start_game},
};

#[component]
pub fn LinkPage(
    sent: Session,
    /// `None` if the game has been deleted here.
    opened: Option<GameFromLink>,
) -> impl IntoView {
    let app = App::get();
    let sent = StoredValue::new(sent);
    let opened = RwSignal::new(opened);
    // Another tab may delete it.
    let follow_record = move |_: &(), _: Option<&()>, _| {
        let Route::Turn(latest) = Route::read(&address::fragment()) else { return };
        let is_deleted = app.archive(|archive| deletion::leads_to_deleted(archive, &latest));
        if is_deleted && opened.read_untracked().is_some() {
            sent.set_value(latest);
            opened.set(None);
        }
    };
    Effect::watch(move || app.tally.track(), follow_record, false);
    let on_open = move |chosen: Session| opened.set(Some(GameFromLink::open(app, chosen)));
    move || match opened.get() {
        Some(link) if link.session.live.is_some() => EitherOf3::A(view! { <LiveGame link /> }),
        Some(link) => EitherOf3::B(view! { <LinkGame link /> }),
        None => EitherOf3::C(view! { <DeletedGame sent=sent.get_value() on_open /> }),
    }
}

#[component]
fn LinkGame(link: GameFromLink) -> impl IntoView {
    let app = App::get();
    let GameFromLink { session: opened, arrival, addressed_to } = link;
    let controller = GameController::by_link(app, opened.clone());
    let session = controller.session;
    let playback = Playback::new(Memo::new(move |_| session.read().game.clone()), app.pace());

    let is_greeting = RwSignal::new(false);
    let rival = RwSignal::new(None);
    let is_newcomer = opened.names.of(opened.near_side()).is_empty()
        && !opened.is_over()
        && !opened.is_under_way();
    match arrival {
        Arrival::Invitation if is_newcomer => is_greeting.set(true),
        Arrival::Invitation | Arrival::News => playback.replay_last_turn(),
        Arrival::Same if addressed_to != opened.near_side() && !opened.is_over() => {
            app.overlays.show_toast(say!("links-own-link").to_owned());
        }
        Arrival::Same => {}
        Arrival::Old => app.overlays.show_toast(say!("links-old-link").to_owned()),
        Arrival::Conflict(_) if opened.is_over() => {
            app.overlays.show_toast(say!("links-ended-otherwise").to_owned())
        }
        Arrival::Conflict(sent) => rival.set(Some(*sent)),
    }
    // Until a conflict is settled, a reload must ask again.
    Effect::new(move || {
        if rival.read().is_none() {
            address::show_turn(session.get(), session.read().is_ready_to_send());
        }
    });
    let accept = move |name: String| {
        let invited = session.get();
        controller.dispatch(Action::Rename(invited.names.with(invited.near_side(), &name)));
        is_greeting.set(false);
        playback.replay_last_turn();
    };
    let settle = move |adopted: Option<Session>| {
        match adopted {
            Some(sent) => controller.dispatch(Action::Adopt(Box::new(sent))),
            None => app.overlays.show_toast(say!("links-kept-ours").to_owned()),
        }
        rival.set(None);
    };

    let is_ready = Memo::new(move |_| playback.is_idle.get() && session.read().is_ready_to_send());
    let awaits_sending = move || is_ready.get() && !session.read().is_over();
    let is_finished = move || playback.is_idle.get() && session.read().is_over();
    let for_friend = Signal::derive(move || Route::Turn(session.read().for_friend()));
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
                view! {
                    <Button
                        label=say!("links-paste-briefly")
                        icon=Icon::Link
                        look=Look::Tool
                        on_press=move || is_pasting.set(true)
                    />
                }
            }
        >
            <Show when=is_finished>
                <LinkEnding session=session.get_untracked() />
            </Show>
            <div class="send">
                <Show when=awaits_sending>
                    <ShareLink route=for_friend autofocus=true />
                </Show>
            </div>
        </GameTable>
        <Show when=move || is_greeting.get()>
            <Greeting session=session.get_untracked() on_accept=accept />
        </Show>
        {move || {
            rival
                .get()
                .map(|theirs| {
                    view! { <Conflict ours=session.get_untracked() theirs on_settle=settle /> }
                })
        }}
        <Show when=move || is_pasting.get()>
            <Dialog title=say!("links-paste-briefly") on_close=move || is_pasting.set(false)>
                <PasteLink />
            </Dialog>
        </Show>
    }
}

#[component]
fn LinkEnding(session: Session) -> impl IntoView {
    let app = App::get();
    let must_send = session.is_ready_to_send();
    let next = rematch(&session);
    let for_friend = Route::Turn(session.for_friend());
    let review = Route::Replay(Replay::of(&session, true));
    let is_unsent = RwSignal::new(must_send);
    let on_rematch = move || {
        let next = next.clone();
        let start = move || start_game(app, next.clone());
        if is_unsent.get() { app.overlays.confirm(links::ask_if_sent(), start) } else { start() }
    };
    view! {
        <Ending session>
            {must_send
                .then(|| {
                    view! {
                        <p class="muted">{say!("links-send-result")}</p>
                        <ShareLink route=for_friend on_share=move || is_unsent.set(false) />
                    }
                })} <div class="next-steps">
                <Button
                    label=say!("links-rematch")
                    look=Look::primary_if(!must_send)
                    on_press=on_rematch
                />
                <ButtonLink label=say!("review-the-game") to=review />
            </div>
        </Ending>
    }
}
