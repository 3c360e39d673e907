//! The new-game sheet: opponent and house rules. Nothing changes until one of its buttons is pressed.

use leptos::prelude::*;
use mancala::{
    engine::level::Level,
    game::{
        narration,
        session::Names,
        settings::{Mode, Starter},
    },
    rules::{Capture, Seeds, Side},
};

use super::{Button, choice, text_field};
use crate::{
    reactive::{live, memo, part, when},
    state::App,
};

const FEWEST_SEEDS: u8 = 3;

pub fn level_choice(
    chosen: impl Fn() -> Level + Send + Sync + 'static,
    choose: impl Fn(Level) + Send + Sync + 'static,
) -> AnyView {
    let names: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    choice("Level", &names, move || chosen() as usize, move |index| choose(Level::ALL[index]))
}

pub fn starter_choice(
    mode: Mode,
    chosen: impl Fn() -> Starter + Send + Sync + 'static,
    choose: impl Fn(Starter) + Send + Sync + 'static,
) -> AnyView {
    let [near, far] = [["You", "Computer"], ["South", "North"], ["You", "Friend"]][mode as usize];
    choice(
        "First move",
        &[near, far, "Take turns"],
        move || chosen() as usize,
        move |index| choose(Starter::ALL[index]),
    )
}

pub(super) fn new_game(app: App) -> AnyView {
    let draft = RwSignal::new(app.settings());
    let mode = memo(move || draft.read().mode as usize);
    let name = move |label, side: Side| {
        text_field(
            label,
            draft.read_untracked().names.of(side).to_owned(),
            Names::MAX_CHARS,
            move |name| {
                let names = draft.read_untracked().names.with(side, &name);
                draft.write().names = names;
            },
        )
    };
    let opponent = move || {
        let mode = Mode::ALL[mode.get()];
        let who = match mode {
            Mode::Computer => {
                vec![level_choice(move || draft.read().level, move |it| draft.write().level = it)]
            }
            Mode::Beside => vec![
                name("South's name (optional)", Side::South),
                name("North's name (optional)", Side::North),
            ],
            Mode::ByLink => vec![
                name("Your name (optional)", Side::South),
                name("Friend's name (optional)", Side::North),
            ],
        };
        view! {
            <div class="pair">{who}</div>
            {starter_choice(mode, move || draft.read().starter, move |it| draft.write().starter = it)}
        }
    };
    let keep = move || {
        let settings = draft.get_untracked();
        app.dialog.set(None);
        app.save_settings(settings.clone());
        settings
    };
    let start = move || {
        let settings = keep();
        let is_elsewhere = settings.mode == Mode::ByLink;
        let start = move || app.start(app.next_session(&settings));
        if is_elsewhere { start() } else { app.leave_game(start) }
    };
    let can_wait = move || app.current.read().is_under_way() && draft.read().mode != Mode::ByLink;
    let choose_seeds = move |index| {
        draft.write().seeds = Seeds::new(FEWEST_SEEDS + index as u8).unwrap_or(Seeds::STANDARD)
    };
    view! {
        {choice("Opponent", &["Computer", "Friend here", "Friend by link"], move || mode.get(), move |index| {
            draft.write().mode = Mode::ALL[index];
        })}
        {part(opponent)}
        {choice(
            "Seeds per pit",
            &["3", "4", "5", "6"],
            move || draft.read().seeds.count().wrapping_sub(FEWEST_SEEDS).into(),
            choose_seeds,
        )}
        {choice("Capture", &["Standard", "Empty"], move || draft.read().capture as usize, move |index| {
            draft.write().capture = Capture::ALL[index];
        })}
        <p class="muted">{live(move || narration::capture_rule(draft.read().capture).to_owned())}</p>
        <div class="row end">
            {when(can_wait, move || Button::new("Use from the next game", move || drop(keep())).view())}
            {Button::new("Start game", start).look("primary").view()}
        </div>
    }
    .into_any()
}
