//! The play page, and the page of a game by link.

use leptos::prelude::*;
use mancala::{
    engine::level::Level,
    game::{
        narration,
        route::Route,
        scene::last_turn,
        session::{Action, Names, Session},
        settings::{Mode, Settings},
    },
    rules::Rules,
};

use super::{heading, table::game_table};
use crate::{
    components::*,
    platform::{clock, dom, keys},
    reactive::{effect, live, memo, when},
    state::{App, Dialog, Playback, Table, computer::play_the_computer},
};

pub fn play() -> AnyView {
    let app = App::get();
    let table = Table { app, session: app.current };
    let game = memo(move || app.current.read().game.clone());
    let playback = Playback::of(game);
    let engine_failed = play_the_computer(table, playback);

    let set_up = move || app.leave_game(move || app.start_again());
    keys::on_key(move |key| (key == "n").then(set_up).is_some());
    let buttons = vec![
        Button::new("Set up the board", set_up).look("icon-restart").view(),
        Button::new("Friends and house rules", move || app.open(Dialog::NewGame))
            .look("quiet")
            .view(),
    ];
    let offer_classic = move || {
        let classic = move || table.dispatch(Action::Substitute(Level::Classic));
        Some(Button::new("Play on against Classic", classic).look("primary").view())
    };
    let is_new_here = move || app.settings().offer_lesson && app.tally.read().recent.is_empty();
    let lesson_offer = move || {
        let hide = move || app.change_settings(|it| it.offer_lesson = false);
        view! {
            <div class="row offer">
                {link("", Route::Lesson.link(), "New to Mancala? Learn it in two minutes.")}
                {icon_button("close", "Hide the lesson offer", hide)}
            </div>
        }
    };
    view! {
        {heading("Play", "Play Mancala (Kalah) against five levels of computer or a friend. No account, no tracking.", false)}
        {engine_failure(engine_failed, offer_classic)}
        {game_table(table, playback, buttons)}
        {when(move || app.current.read().level().is_some(), move || opponent_choices(app))}
        {game_note(table)}
        {when(is_new_here, lesson_offer)}
        <div class="columns">
            <RecordStrip />
            <RulesPanel game />
        </div>
    }
    .into_any()
}

fn opponent_choices(app: App) -> AnyView {
    let change = move |change: &dyn Fn(&mut Settings)| {
        app.change_settings(|settings| {
            settings.mode = Mode::Computer;
            change(settings);
        });
        let session = app.current.get_untracked();
        match session.practice_from {
            _ if session.is_under_way() || session.is_over() => {}
            Some(_) => app.play_on(&session.game, session.near_side(), app.settings().level),
            None => app.start_again(),
        }
    };
    let waiting = move || {
        view! {
            <div class="row offer">
                {paragraph("", "Your choice applies from the next game.")}
                {Button::new("Start it now", move || app.start_again()).look("quiet").view()}
            </div>
        }
    };
    let choose_starter = move |starter| change(&|it| it.starter = starter);
    let choose_level = move |level| change(&|it| it.level = level);
    view! {
        <div class="row choices">
            {level_choice(move || app.settings().level, choose_level)}
            {starter_choice(Mode::Computer, move || app.settings().starter, choose_starter)}
        </div>
        {when(move || app.settings().wait_for_next_game(&app.current.read()), waiting)}
    }
    .into_any()
}

fn game_note(table: Table) -> AnyView {
    let note = move || narration::game_note(&table.session.read());
    view! { <p class="muted note">{live(note)}</p> }.into_any()
}

/// The play page, for a link that names the game to start.
pub fn set_up(level: Option<Level>, rules: Rules) -> AnyView {
    let app = App::get();
    // A reload must not start it again.
    dom::show_address(&Route::Play.link());
    app.leave_game(move || {
        app.change_settings(|settings| *settings = settings.for_link(level, rules));
        app.start_again();
    });
    play()
}

pub fn by_link(sent: Session) -> AnyView {
    let app = App::get();
    let (session, is_news) = app.archive(|archive| archive.open_link(sent, clock::now()));
    let unseen = if is_news { last_turn(&session.game).len() } else { 0 };
    let seen = session.game.until(session.game.pits().len() - unseen);
    let (near, own_name) = (session.near_side(), session.names.of(session.near_side()).to_owned());

    let session = RwSignal::new(session);
    let table = Table { app, session };
    let game = memo(move || session.read().game.clone());
    let playback = Playback::from(seen, game);
    dom::listen("storage", Box::new(move |_| _ = app.catch_up(session)));
    effect(move || dom::show_address(&Route::Turn(session.get()).link()));

    let is_ours_to_send = move || playback.is_idle.get() && session.read().is_ready_to_send();
    let send = move || {
        let rename = move |name: String| {
            let names = session.read_untracked().names.with(near, &name);
            table.dispatch(Action::Rename(names));
        };
        let name = (own_name.is_empty() && !session.read().is_over()).then(|| {
            text_field(
                "Your name (optional)",
                session.read().names.of(near).to_owned(),
                Names::MAX_CHARS,
                rename,
            )
        });
        let (title, text) = match session.read().is_over() {
            true => ("Send the result", "Your friend opens this link to see how the game ended."),
            false => {
                ("Send your turn", "Your friend opens this link, plays, and sends one back to you.")
            }
        };
        if !session.read().is_over() {
            // Also brings the link into view on a small screen.
            dom::focus_soon(".share .primary");
        }
        let link = share_link(move || Route::for_friend(&session.read()));
        panel(title, [paragraph("", text), link].into_iter().chain(name).collect())
    };
    view! {
        {heading("Game by link", "A game of Mancala, played by sending a link back and forth.", false)}
        {game_table(table, playback, vec![link("button quiet", Route::Play.link(), "Back to the play page")])}
        <div class="prose">{when(is_ours_to_send, send)}</div>
        {game_note(table)}
        <div class="prose"><RulesPanel game /></div>
    }
    .into_any()
}
