//! Goes back to each mistake of a reviewed game, with the answer hidden.

use leptos::prelude::*;
use mancala::rules::Pit;

use super::replay::Study;
use crate::{
    components::*,
    platform::dom,
    reactive::{memo, part},
    state::{App, Playback},
};

pub(super) fn retry(study: Study) -> AnyView {
    let (mistakes, number) = (study.mistakes(), RwSignal::new(0));
    part(move || {
        let (index, total) = (mistakes[number.get()], mistakes.len());
        dom::scroll_to_top();
        untrack(|| one_mistake(study, index, number, total))
    })
}

fn one_mistake(
    study: Study,
    index: usize,
    number: RwSignal<usize>,
    total: usize,
) -> Option<AnyView> {
    let (app, replay) = (App::get(), study.replay.get_value());
    let verdict = StoredValue::new(study.review.get()?.verdicts.get(index)?.clone());
    let mistake = replay.game.history().nth(index)?;
    let side = mistake.side;
    let before = StoredValue::new(replay.game.until(index));
    let (tried, is_revealed) = (RwSignal::new(None::<Pit>), RwSignal::new(false));

    let playback = Playback::of(memo(move || {
        let mut game = before.get_value();
        let _ = tried.get().map(|pit| game.play(pit));
        game
    }));
    let seats = memo(move || Seats { cast: study.cast(), near: side });
    let offer = memo(move || Offer {
        suggested: verdict.read_value().best.first().copied().filter(|_| is_revealed.get()),
        ..Offer::of(if tried.get().is_none() { playback.moves() } else { Vec::new() })
    });

    let leave = move || {
        study.cursor.set(index + 1);
        study.is_retrying.set(false);
    };
    let play_on = move || {
        let level = replay.level.unwrap_or(app.settings().level);
        app.play_on(&playback.game.get(), side, level);
    };
    let is_right = move || tried.get().is_some_and(|pit| verdict.read_value().best.contains(&pit));
    let feedback = move || {
        let verdict = verdict.read_value();
        let went_on = format!("the game went on with pit {}.", mistake.pit);
        let why = paragraph("", format!("Here {went_on} {}", verdict.comment));
        let answer = |tried| paragraph("grade", verdict.answer(mistake.pit, tried));
        match tried.get() {
            Some(pit) if is_right() => vec![answer(pit), why],
            Some(pit) => vec![answer(pit)],
            None if is_revealed.get() => vec![why],
            None => {
                let task = format!("At move {} {went_on} Find a better move.", index + 1);
                vec![paragraph("grade", task)]
            }
        }
    };
    let buttons = move || {
        let reveal = move || {
            tried.set(None);
            is_revealed.set(true);
        };
        let onward = match number.get_untracked() + 1 {
            next if next < total => Button::new("Next mistake", move || number.set(next)),
            _ => Button::new("Finish", leave),
        };
        let play_on = Button::new("Play on from here", play_on)
            .enabled(move || !playback.game.read().position().is_over());
        let buttons = match tried.get() {
            Some(_) if is_right() => vec![onward.look("primary"), play_on],
            Some(_) => vec![
                Button::new("Try again", move || tried.set(None)).look("primary"),
                Button::new("Show the answer", reveal),
                play_on,
            ],
            None => vec![Button::new("Show the answer", reveal), onward],
        };
        buttons.into_iter().map(Button::view).collect_view()
    };
    let content = view! {
        <div class="verdict" aria-live="polite">{part(feedback)}</div>
        <div class="row">{part(buttons)}</div>
    };
    let on_play = Callback::new(move |pit| tried.set(Some(pit)));
    let title = format!("Mistake {} of {total}", number.get() + 1);
    let page = view! {
        <div class="study">
            <div class="stage">
                <Scoreboard playback seats />
                <Board playback seats offer on_play />
            </div>
            <div class="beside">
                {panel(&title, vec![content.into_any()])}
                <div class="row">{Button::new("Back to the review", leave).look("quiet").view()}</div>
            </div>
        </div>
    };
    Some(page.into_any())
}
