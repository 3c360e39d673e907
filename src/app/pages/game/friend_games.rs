//! The line above the board that leads to the player's games with friends.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    links::{command::Command, route::Route},
    record::{ongoing, statistics::Filter},
    words::links,
};

use crate::{
    components::{ButtonLink, Look, Show},
    state::Record,
};

/// A link to the most pressing game with a friend, and one to the list of any others.
#[component]
pub fn FriendGames(
    /// The game that is on the board.
    shown: ReadSignal<Session>,
) -> impl IntoView {
    let remote_games = Record::get().remote_games();
    let most_pressing = move || {
        let games = remote_games.read();
        ongoing::most_pressing(&games, &shown.read()).map(|(first, count)| (first.clone(), count))
    };
    let first = Memo::new(move |_| most_pressing().map(|(first, _)| first));
    let others = Memo::new(move |_| most_pressing().map_or(0, |(_, count)| count - 1));
    move || {
        let first = first.get()?;
        let is_pressing = first.needs_attention();
        Some(view! {
            <p class="friend-games" class:pressing=is_pressing>
                <ButtonLink label=links::headline(&first) href=Command::OpenTurn(first).href() />
                <Show when=move || others.get() != 0>
                    <ButtonLink
                        label=move || links::more_games(others.get())
                        look=Look::Quiet
                        href=Route::History(Filter::default()).href()
                    />
                </Show>
            </p>
        })
    }
}
