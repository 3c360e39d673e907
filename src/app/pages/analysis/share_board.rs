//! Shares the position on the analysis board.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    links::{
        command::Command,
        route::{Route, Viewpoint},
    },
    rules::Game,
    say,
    words::{opponents, paragraph},
};

use crate::components::{RadioGroup, Select, ShareButton, Show, with_labels};

/// A button that shares the position, either for analysis or as a game against the computer, such
/// as a teacher might set.
#[component]
pub fn ShareBoard(game: Memo<Game>, viewpoint: Memo<Viewpoint>) -> impl IntoView {
    let wants_a_game = RwSignal::new(false);
    let level = RwSignal::new(Level::default());
    let can_be_played = move || !game.read().position().is_over();
    let is_a_game = Signal::derive(move || wants_a_game.get() && can_be_played());
    let href = Signal::derive(move || match is_a_game.get() {
        true => Command::practise_as(viewpoint.get().you, &game.read(), level.get()).href(),
        false => Route::Analysis(game.get(), None, viewpoint.get()).href(),
    });
    let kind = |is_a_game| if is_a_game { say!("share-practice") } else { say!("share-analysis") };
    let note = move || match game.read().position().to_move() == Some(viewpoint.get().you) {
        true => say!("share-practice-note").to_owned(),
        false => paragraph(&[say!("share-practice-note"), say!("share-computer-starts")]),
    };
    view! {
        <ShareButton href>
            <Show when=can_be_played>
                <RadioGroup
                    legend=say!("share-for")
                    options=with_labels([false, true], kind)
                    chosen=is_a_game
                    on_choose=move |chosen| wants_a_game.set(chosen)
                />
            </Show>
            <Show when=move || is_a_game.get()>
                <p class="muted">{note}</p>
                <Select
                    label=say!("record-opponent")
                    options=with_labels(Level::ALL.iter().copied(), opponents::level)
                    chosen=level.into()
                    on_choose=move |chosen| level.set(chosen)
                />
            </Show>
        </ShareButton>
    }
}
