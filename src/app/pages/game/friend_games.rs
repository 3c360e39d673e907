//! The line above the board that leads to the player's games with friends.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    links::{command::Command, route::Route},
    record::{ongoing, statistics::Filter},
    words::links,
};

use crate::{
    components::{ButtonLink, Look},
    state::Record,
};

/// A link to the most pressing game with a friend, and one to the list of any others.
#[component]
pub fn FriendGames(
    /// The game that is on the board.
    shown: ReadSignal<Session>,
) -> impl IntoView {
    let remote_games = Record::get().remote_games();
    let first_and_count = Memo::new(move |_| {
        let games = remote_games.read();
        let (first, count) = ongoing::most_pressing(&games, &shown.read())?;
        Some((first.clone(), count))
    });
    move || {
        let (first, count) = first_and_count.get()?;
        let is_pressing = first.needs_attention();
        let list = Route::History(Filter::default()).href();
        Some(view! {
            <p class="friend-games" class:pressing=is_pressing>
                <ButtonLink label=links::headline(&first) href=Command::OpenTurn(first).href() />
                {(count > 1)
                    .then(|| {
                        view! {
                            <ButtonLink
                                label=links::more_games(count - 1)
                                look=Look::Quiet
                                href=list
                            />
                        }
                    })}
            </p>
        })
    }
}
