//! The analysis board: any position, with the margin of every pit.

use leptos::prelude::*;
use mancala::{
    coach::analysis::{Analysis, in_words},
    game::{
        narration::{self, Cast},
        route::Route,
        session::Session,
    },
    rules::{Game, Pit, Position, Side},
    worker::protocol::{Finding, Task},
};

use super::{heading, set_up::set_up};
use crate::{
    components::*,
    platform::{clock, dom, engine::Engine},
    reactive::{effect, memo, part, when},
    state::{App, Dialog, Playback},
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

    let (engine, has_failed) = (Engine::new(), RwSignal::new(false));
    let found = RwSignal::new(None::<(Game, Analysis)>);
    effect(move || {
        let asked = game.get();
        dom::show_address(&Route::Analysis(asked.clone()).link());
        if !has_failed.get() {
            engine.ask(Task::Analyse((&asked).into()), move |finding| match finding {
                Some(Finding::Analysis(analysis)) => found.set(Some((asked.clone(), analysis))),
                _ => has_failed.set(true),
            });
        }
    });
    let analysis = move || {
        found.get().filter(|(of, _)| *of == *game.read()).map(|it| it.1).unwrap_or_default()
    };
    let offer = memo(move || {
        let Analysis { pits, line, .. } = analysis();
        Offer { moves: playback.moves(), suggested: line.first().copied(), margins: pits }
    });

    let verdict = move || {
        let (Analysis { pits, line, best }, position): (_, Position) =
            (analysis(), game.read().position());
        let (Some(mover), Some(best)) = (position.to_move(), best) else {
            return vec![if position.is_over() {
                paragraph("grade", "The game is over.")
            } else {
                paragraph("muted", "Analysing…")
            }];
        };
        let progress = match pits.iter().flatten().filter(|it| !it.exact).count() {
            0 => paragraph(
                "muted",
                "Each pit shows the mover's final margin with best play. All are proven.",
            ),
            open => paragraph(
                "muted",
                format!("Proving {open} more. A margin with a question mark is an estimate."),
            ),
        };
        let title = if best.exact { "Best turn" } else { "Likely best turn" };
        vec![
            paragraph("grade", format!("{title}: pit {}", in_words(&line))),
            worth(&seats.read().cast, mover, best),
            progress,
        ]
    };
    let play_from_here = move || {
        let (game, level) = (game.get(), app.settings().level);
        let side = game.position().to_move().unwrap_or_default();
        app.leave_game(move || {
            app.start(Session::practice(clock::new_game_id(), &game, side, level))
        });
    };
    let content = view! {
        <div class="verdict">{part(verdict)}</div>
        {part(move || paragraph("muted", narration::rules_in_force(&game.read()) + "."))}
        <div class="row">
            {Button::new("Play the computer", play_from_here).enabled(move || !game.read().position().is_over()).view()}
            {Button::new("Copy a link", move || app.open(Dialog::Share(Route::Analysis(game.get())))).look("icon-share").view()}
        </div>
    };
    view! {
        {heading("Analysis", "Solve any Mancala (Kalah) position: the exact margin of every move.", false)}
        {when(move || has_failed.get(), move || engine_failure(move || has_failed.set(false), None))}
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
