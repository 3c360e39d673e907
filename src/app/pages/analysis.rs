//! The analysis board: any position, with the margin of every pit.

use leptos::prelude::*;
use mancala::{
    coach::analysis::Analysis,
    game::{
        narration::{self, Cast},
        route::Route,
    },
    rules::{Game, Pit, Side},
    worker::protocol::{Finding, Task},
};

use super::{heading, set_up::set_up};
use crate::{
    components::*,
    platform::dom,
    reactive::{effect, memo, part},
    state::{App, Dialog, Enquiry, Playback},
};

pub fn analysis(opened: Game) -> AnyView {
    let app = App::get();
    let (cursor, line) = (RwSignal::new(opened.pits().len()), RwSignal::new(opened));
    let game = memo(move || line.read().until(cursor.get()));
    let playback = Playback::stepping(game);
    let is_flipped = RwSignal::new(false);
    let seats = memo(move || Seats {
        cast: Cast::you_against(Side::South, "Opponent").playing_both(true),
        near: if is_flipped.get() { Side::North } else { Side::South },
    });
    let load = Callback::new(move |game: Game| {
        cursor.set(game.pits().len());
        line.set(game);
    });
    let on_play = Callback::new(move |pit: Pit| {
        let mut next = game.get_untracked();
        match next.play(pit) {
            // Playing the line's own next move keeps the rest of the line.
            Ok(_) if line.read_untracked().continues(&next) => *cursor.write() += 1,
            Ok(_) => load.run(next),
            Err(_) => {}
        }
    });

    effect(move || dom::show_address(&Route::Analysis(game.get()).link()));
    let enquiry = Enquiry::new(move || Some(Task::Analyse((&*game.read()).into())));
    let analysis = move || match enquiry.finding.get() {
        Some(Finding::Analysis(analysis)) => analysis,
        _ => Analysis::default(),
    };
    let offer = memo(move || {
        let Analysis { pits, line, .. } = analysis();
        Offer { moves: playback.moves(), suggested: line.first().copied(), margins: pits }
    });

    let verdict = move || {
        let (analysis, position) = (analysis(), game.read().position());
        match (position.to_move(), analysis.best) {
            (None, _) => vec![paragraph("grade", "The game is over.")],
            (_, None) => vec![paragraph("muted", "Analysing…")],
            (Some(mover), Some(best)) => vec![
                paragraph("grade", analysis.headline()),
                worth(&seats.read().cast, mover, best),
                paragraph("muted", analysis.progress()),
            ],
        }
    };
    let play_on = move || {
        let game = game.get();
        app.play_on(&game, game.position().to_move().unwrap_or_default(), app.settings().level);
    };
    let play_on = Button::new("Play the computer", play_on)
        .enabled(move || !game.read().position().is_over());
    let share = move || app.open(Dialog::Share(Route::Analysis(game.get())));
    let content = view! {
        <div class="verdict">{part(verdict)}</div>
        {part(move || paragraph("muted", narration::rules_in_force(&game.read()) + "."))}
        <div class="row">
            {play_on.view()}
            {Button::new("Copy a link", share).look("icon-share").view()}
        </div>
    };
    view! {
        {heading("Analysis", "Solve any Mancala (Kalah) position: the exact margin of every move.", false)}
        {engine_failure(enquiry.has_failed, || None)}
        <div class="study">
            <div class="stage">
                <Scoreboard playback seats />
                <Board playback seats offer on_play />
                <Timeline game=memo(move || line.get()) cursor seats is_flipped />
            </div>
            <div class="beside">
                {panel("Analysis", vec![content.into_any()])}
                {set_up(game, load)}
            </div>
        </div>
    }
    .into_any()
}
