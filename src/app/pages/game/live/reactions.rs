//! The button with which a player of a live game sends a reaction.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    relay::reaction::{Reaction, Said},
    say,
    words::{characters, play},
};

use crate::{
    components::{Button, Dialog, Icon, Look, Show, Switch},
    state::{Record, RelayClient},
};

/// A button that opens the six reactions, and the switch that mutes the friend's.
#[component]
pub fn ReactButton(session: ReadSignal<Session>, look: Look) -> impl IntoView {
    let record = Record::get();
    let reactions = RelayClient::get().reactions;
    let is_open = RwSignal::new(false);
    let choice = move |reaction: Reaction| {
        let send = move || {
            is_open.set(false);
            reactions.send(&session.read(), reaction);
        };
        view! { <Button label=characters::reaction(reaction) on_press=send /> }
    };
    view! {
        <Show when=move || session.read().is_player()>
            <Button
                label=say!("react")
                icon=Icon::React
                look
                disabled=Signal::derive(move || session.read().awaits_guest())
                on_press=move || is_open.set(true)
            />
        </Show>
        <Show when=move || is_open.get()>
            <Dialog title=say!("react") on_close=move || is_open.set(false)>
                <div class="reactions">
                    {Reaction::ALL.iter().copied().map(choice).collect_view()}
                </div>
                <Switch
                    label=say!("reactions-show")
                    is_on=Signal::derive(move || record.preferences().get().reactions)
                    on_switch=move |is_on| {
                        record.change_settings(|it| it.preferences.reactions = is_on)
                    }
                />
            </Dialog>
        </Show>
    }
}

/// Tells screen readers the friend's reaction, which others see in a speech bubble.
#[component]
pub fn ReactionAnnouncer(session: ReadSignal<Session>) -> impl IntoView {
    let reactions = RelayClient::get().reactions;
    let words = Memo::new(move |_| {
        let side = !session.read().near_side();
        let said = Said { side, reaction: reactions.shown.read()[side]? };
        Some(characters::said(&play::players_of(&session.read()), said))
    });
    view! {
        <p class="unseen" aria-live="polite">
            {words}
        </p>
    }
}
