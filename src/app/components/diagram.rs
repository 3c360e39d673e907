//! A rule or a tip, on a real board that the reader can play.

use leptos::prelude::*;
use mancala::{
    coach::lessons::Diagram,
    game::narration::Cast,
    rules::{Pit, Side},
};

use super::{Board, Button, Offer, Seats};
use crate::{
    reactive::{live, memo},
    state::Playback,
};

#[component]
pub fn DiagramCard(diagram: Diagram, #[prop(optional)] is_main: bool) -> impl IntoView {
    let line = StoredValue::new(diagram.line());
    let attempt = RwSignal::new(line.read_value().until(0));
    let playback = Playback::of(memo(move || attempt.get()));
    let seats =
        memo(|| Seats { cast: Cast::you_against(Side::South, "Opponent"), near: Side::South });
    let next = move || {
        let (line, shown) = (line.read_value(), playback.shown.read());
        line.pits().get(shown.pits().len()).copied().filter(|_| line.continues(&shown))
    };
    let offer = memo(move || {
        let moves = playback.moves().into_iter().filter(|it| it.side == Side::South).collect();
        Offer { suggested: next(), ..Offer::of(moves) }
    });
    let caption = memo(move || {
        let shown = playback.shown.read();
        let report = shown.history().last().map(|it| seats.read().cast.report(&it) + " ");
        let comment = match next() {
            Some(pit) if report.is_none() => format!("Try pit {pit}."),
            Some(pit) => format!("Now pit {pit}."),
            None if *shown == *line.read_value() => diagram.moral.to_owned(),
            None if shown.continues(&line.read_value()) => String::new(),
            None => "Reset the board to try the marked pit.".to_owned(),
        };
        report.unwrap_or_default() + &comment
    });
    let reset = Button::new("Reset", move || attempt.set(line.read_value().until(0)))
        .look("quiet icon-undo")
        .enabled(move || !attempt.read().pits().is_empty());
    let on_play = Callback::new(move |pit: Pit| _ = attempt.write().play(pit));
    view! {
        <section class="diagram">
            <div class="words"><h2>{diagram.title}</h2><p>{diagram.text}</p></div>
            <div class="example">
                <Board playback seats offer on_play is_diagram=!is_main />
                <div class="caption">
                    <p aria-live="polite">{live(move || caption.get())}</p>
                    {reset.view()}
                </div>
            </div>
        </section>
    }
}
