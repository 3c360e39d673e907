//! A rule or a tip, on a real board that the reader can play.

use leptos::prelude::*;
use mancala::{
    coach::lessons::Diagram,
    rules::{Pit, Side},
    words::{coach::lessons, labels, play, study},
};

use super::{
    board::{Board, NamedBoard, Offer, Seats},
    button::{Button, Icon, Look},
    stage::board_options,
};
use crate::state::{App, Playback};

#[component]
pub fn DiagramCard(
    diagram: Diagram,
    /// For the only diagram on its page.
    #[prop(optional)]
    takes_keys: bool,
) -> impl IntoView {
    let app = App::get();
    let (start, line) = (StoredValue::new(diagram.start()), StoredValue::new(diagram.line()));
    let attempt = RwSignal::new(start.get_value());
    let playback = Playback::new(Memo::new(move |_| attempt.get()), app.pace());
    let words = move || lessons::caption(diagram.topic, app.is_upright());
    let next = move || {
        let (line, shown) = (line.read_value(), playback.shown.read());
        line.pits().get(shown.pits().len()).copied().filter(|_| line.continues(&shown))
    };
    let offer = Signal::derive(move || {
        let moves = playback.moves().into_iter().filter(|it| it.side == Side::South).collect();
        Offer::of(moves).suggesting(next())
    });
    let caption = Memo::new(move |_| {
        let shown = playback.shown.read();
        let played = shown.history().last().filter(|_| *shown != *start.read_value());
        let report = played.map(|it| play::report(&Seats::alone().cast, &it) + " ");
        let comment = match next() {
            Some(pit) if report.is_none() => study::try_pit(pit),
            Some(pit) => study::now_pit(pit),
            None if *shown == *line.read_value() => words().moral.to_owned(),
            None if shown.continues(&line.read_value()) => String::new(),
            None => study::OFF_THE_LINE.to_owned(),
        };
        report.unwrap_or_default() + &comment
    });
    let on_play = Callback::new(move |pit: Pit| _ = attempt.write().play(pit));
    if takes_keys {
        app.on_key(move |key| {
            offer.read_untracked().pit_named(key).map(|pit| on_play.run(pit)).is_some()
        });
    }
    let options = board_options(app, true);
    view! {
        <section class="diagram">
            <div class="words">
                <h2>{move || words().title}</h2>
                <p>{move || words().text}</p>
            </div>
            <NamedBoard seats=Seats::alone() shape=app.shape>
                <Board playback seats=Seats::alone() options offer on_play=Some(on_play) />
            </NamedBoard>
            <div class="caption">
                <p aria-live="polite">{move || caption.get()}</p>
                <Button
                    label=labels::RESET
                    icon=Icon::Undo
                    look=Look::Bare
                    disabled=Signal::derive(move || *attempt.read() == *start.read_value())
                    on_press=move || attempt.set(start.get_value())
                />
            </div>
        </section>
    }
}
