//! The page of a game by link.

use leptos::prelude::*;
use mancala::{
    game::{
        choices::rematch,
        session::{Action, Session},
        turns::last_turn,
    },
    links::route::{Replay, Route},
    record::{
        deletion,
        ongoing::{self, Arrival},
    },
    words::{labels, links},
};

use super::{
    deleted::DeletedGame,
    ending::Ending,
    invitation::{Conflict, Greeting},
    table::GameTable,
};
use crate::{
    components::{Button, ButtonLink, Dialog, Heading, Icon, Look, PasteLink, ShareLink},
    platform::{
        address::{self, Note},
        clock,
    },
    state::{App, Playback, Table, start_game},
};

#[component]
pub fn LinkPage(sent: Session) -> impl IntoView {
    // The address is the friend's link while that is due, for those who share the address bar.
    // A note in the browser's history tells that from a link that has really come from outside.
    let sent = if address::note() == Some(Note::ForFriend) { sent.for_friend() } else { sent };
    let app = App::get();
    let id = sent.id;
    let was_deleted = move || app.archive(|archive| deletion::is_deleted(archive, id));
    let is_deleted = RwSignal::new(was_deleted());
    let sent = StoredValue::new(sent);
    // Another tab may delete it.
    let follow_record = move |_: &(), _: Option<&()>, _| {
        if was_deleted() && !is_deleted.get_untracked() {
            if let Route::Turn(latest) = Route::read(&address::fragment()) {
                sent.set_value(latest);
            }
            is_deleted.set(true);
        }
    };
    Effect::watch(move || app.tally.track(), follow_record, false);
    let on_open = move |chosen: Session| {
        sent.set_value(chosen);
        is_deleted.set(false);
    };
    view! {
        <Show when=move || is_deleted.get() fallback=move || view! { <LinkGame sent=sent.get_value() /> }>
            <DeletedGame sent=sent.get_value() on_open />
        </Show>
    }
}

#[component]
fn LinkGame(sent: Session) -> impl IntoView {
    let (app, addressed_to) = (App::get(), sent.near_side());
    let (opened, arrival) = app.archive(|archive| ongoing::open_link(archive, sent, clock::now()));
    app.refresh();
    let table = Table::by_link(app, opened.clone());
    let session = table.session;
    let playback = Playback::new(Memo::new(move |_| session.read().game.clone()), app.pace());
    let show_last_turn = move || {
        let game = playback.game.get_untracked();
        playback.replay_from(game.pits().len() - last_turn(game.history()).len());
    };

    let (is_greeting, rival) = (RwSignal::new(false), RwSignal::new(None));
    let is_newcomer = opened.names.of(opened.near_side()).is_empty()
        && !opened.is_over()
        && !opened.is_under_way();
    match arrival {
        Arrival::Invitation if is_newcomer => is_greeting.set(true),
        Arrival::Invitation | Arrival::News => show_last_turn(),
        Arrival::Same if addressed_to != opened.near_side() && !opened.is_over() => {
            app.talk.say(links::OWN_LINK.to_owned());
        }
        Arrival::Same => {}
        Arrival::Old => app.talk.say(links::OLD_LINK.to_owned()),
        Arrival::Conflict(_) if opened.is_over() => app.talk.say(links::ENDED_OTHERWISE.to_owned()),
        Arrival::Conflict(sent) => rival.set(Some(*sent)),
    }
    // Until a conflict is settled, a reload must ask again.
    Effect::new(move || {
        if rival.read().is_none() {
            let session = session.get();
            let is_due = session.is_ready_to_send();
            address::show(&Route::Turn(if is_due { session.for_friend() } else { session }));
            address::leave_note(is_due.then_some(Note::ForFriend));
        }
    });
    let accept = move |name: String| {
        let invited = session.get();
        table.dispatch(Action::Rename(invited.names.with(invited.near_side(), &name)));
        is_greeting.set(false);
        show_last_turn();
    };
    let settle = move |adopted: Option<Session>| {
        match adopted {
            Some(sent) => table.dispatch(Action::Adopt(Box::new(sent))),
            None => app.talk.say(links::KEPT_OURS.to_owned()),
        }
        rival.set(None);
    };

    let is_ready = Memo::new(move |_| playback.is_idle.get() && session.read().is_ready_to_send());
    let awaits_sending = move || is_ready.get() && !session.read().is_over();
    let is_finished = move || playback.is_idle.get() && session.read().is_over();
    let for_friend = Signal::derive(move || Route::Turn(session.read().for_friend()));
    let is_pasting = RwSignal::new(false);
    view! {
        <Heading words=labels::LINK_PAGE />
        <GameTable
            table
            playback
            remarks=move || view! {
                <Show when=awaits_sending>
                    <p class="offer urgent">{move || links::send_prompt(&session.read())}</p>
                </Show>
            }
            actions=move || view! { <Button label=links::PASTE_BRIEFLY icon=Icon::Link look=Look::Tool on_press=move || is_pasting.set(true) /> }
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
        {move || rival.get().map(|theirs| view! { <Conflict ours=session.get_untracked() theirs on_settle=settle /> })}
        <Show when=move || is_pasting.get()>
            <Dialog title=links::PASTE_BRIEFLY on_close=move || is_pasting.set(false)>
                <PasteLink />
            </Dialog>
        </Show>
    }
}

#[component]
fn LinkEnding(session: Session) -> impl IntoView {
    let (app, must_send, next) = (App::get(), session.is_ready_to_send(), rematch(&session));
    let (for_friend, review) =
        (Route::Turn(session.for_friend()), Route::Replay(Replay::of(&session, true)));
    let is_unsent = RwSignal::new(must_send);
    let on_rematch = move || {
        let next = next.clone();
        let start = move || start_game(app, next.clone());
        if is_unsent.get() { app.talk.ask(links::UNSENT, start) } else { start() }
    };
    view! {
        <Ending session>
            {must_send.then(|| view! {
                <p class="muted">{links::SEND_RESULT}</p>
                <ShareLink route=for_friend on_share=move || is_unsent.set(false) />
            })}
            <div class="next-steps">
                <Button
                    label=links::REMATCH
                    look=Look::primary_if(!must_send)
                    on_press=on_rematch
                />
                <ButtonLink label=labels::REVIEW_THE_GAME to=review />
            </div>
        </Ending>
    }
}
