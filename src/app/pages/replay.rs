//! A game, move by move, with or without the engine's review.

use leptos::prelude::*;
use mancala::{
    coach::review::{Grade, Review},
    game::{
        narration::{self, Cast},
        route::{Replay, Route},
    },
    rules::Side,
    worker::protocol::{Finding, Task},
};
use web_sys::Event;

use super::{heading, retry::retry};
use crate::{
    components::*,
    reactive::{handler, live, memo, part, when},
    state::{App, Dialog, Enquiry, Playback},
};

/// What the parts of the page share.
#[derive(Clone, Copy)]
pub(super) struct Study {
    pub replay: StoredValue<Replay>,
    pub review: Memo<Option<Review>>,
    /// How many of the game's moves are on the board.
    pub cursor: RwSignal<usize>,
    pub is_retrying: RwSignal<bool>,
}

impl Study {
    pub fn cast(self) -> Cast {
        Cast::of_replay(&self.replay.read_value())
    }

    /// The player's mistakes, or both players' in a game between two people.
    pub fn mistakes(self) -> Vec<usize> {
        let review = self.review.read();
        let done = review.as_ref().filter(|review| review.is_done());
        done.map(|it| it.mistakes(&self.replay.read_value().game, self.cast().you))
            .unwrap_or_default()
    }
}

pub fn replay(replay: Replay) -> AnyView {
    let is_review = replay.review;
    let task = is_review.then(|| Task::Review((&replay.game).into()));
    let enquiry = Enquiry::new(move || task.clone());
    let study = Study {
        replay: StoredValue::new(replay),
        review: memo(move || match enquiry.finding.get()? {
            Finding::Review(review) => Some(review),
            _ => None,
        }),
        cursor: RwSignal::new(0),
        is_retrying: RwSignal::new(false),
    };
    view! {
        {heading(if is_review { "Review" } else { "Replay" }, "A game of Mancala, move by move.", false)}
        {engine_failure(enquiry.has_failed, || None)}
        {when(move || !study.is_retrying.get(), move || browse(study))}
        {when(move || study.is_retrying.get(), move || retry(study))}
    }
    .into_any()
}

fn browse(study: Study) -> AnyView {
    let (app, cursor, replay) = (App::get(), study.cursor, study.replay.get_value());
    let game = memo(move || study.replay.read_value().game.clone());
    let playback = Playback::stepping(memo(move || game.read().until(cursor.get())));
    let (near, is_flipped) = (replay.near, RwSignal::new(false));
    let seats = memo(move || Seats {
        cast: study.cast().playing_both(false),
        near: if is_flipped.get() { !near } else { near },
    });
    let verdicts = memo(move || {
        study.review.read().as_ref().map(|it| it.verdicts.clone()).unwrap_or_default()
    });

    let share = move || app.open(Dialog::Share(Route::Replay(study.replay.get_value())));
    let summary = format!(
        "{}{}. {}",
        replay.level.map(|level| format!("Against {}. ", level.name())).unwrap_or_default(),
        narration::rules_in_force(&replay.game),
        study.cast().standing(&replay.game.position()),
    );
    let findings = if replay.review {
        findings(study)
    } else {
        let review = Route::Replay(Replay { review: true, ..replay }).link();
        panel(
            "Replay",
            vec![
                paragraph("", "Step through the moves, or have every one of them judged."),
                link("button primary", review, "Review the game"),
            ],
        )
    };
    let analysis = move || Route::Analysis(playback.game.get()).link();
    view! {
        <div class="study">
            <div class="stage">
                <Scoreboard playback seats />
                <Board playback seats offer=memo(Offer::default) on_play=Callback::new(drop) />
                <Timeline game cursor seats is_flipped verdicts />
            </div>
            <div class="beside">
                {findings}
                {paragraph("muted", summary)}
                <div class="row">
                    <a class="button" href=live(analysis)>"Analyse from here"</a>
                    {Button::new("Share", share).look("icon-share").view()}
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn findings(study: Study) -> AnyView {
    let Study { review, cursor, .. } = study;
    let (near, length) =
        (study.replay.read_value().near, study.replay.read_value().game.pits().len());
    let graph = move || {
        let review = review.get()?;
        let values = std::iter::once(review.start).chain(review.verdicts.iter().map(|it| it.after));
        let points = values.map(|value| value.seen_by(near, Side::South)).collect();
        let dots = (1..)
            .zip(&review.verdicts)
            .filter(|(_, it)| it.grade == Grade::Blunder)
            .map(|it| it.0)
            .collect();
        let label = format!("{} margin with best play, move by move", study.cast().whose(near));
        Some(view! { <Chart points label dots /> })
    };
    let progress = move || review.read().as_ref().map_or("Reviewing…".to_owned(), Review::progress);
    let turning_point = move || {
        let review = review.get().filter(Review::is_done)?;
        let Some(index) = review.turning_point() else {
            return Some(paragraph("", "No turning point: no move changed the result."));
        };
        let played = study.replay.read_value().game.history().nth(index)?;
        let (whose, likely) = (
            study.cast().whose(played.side),
            if review.verdicts[index].exact { "Turning" } else { "Likely turning" },
        );
        let label = format!(
            "{likely} point: move {}, {} pit {}",
            index + 1,
            whose.replace("Your", "your"),
            played.pit
        );
        Some(Button::new(&label, move || cursor.set(index + 1)).look("quiet wrap").view())
    };
    let verdict = move || {
        let review = review.get()?;
        let Some(index) = cursor.get().checked_sub(1) else {
            let advice = paragraph("", "Step through the moves, or pick one on the graph.");
            return Some(vec![
                paragraph("grade", "The start"),
                advice,
                worth(&study.cast(), Side::South, review.start),
            ]);
        };
        let verdict = review.verdicts.get(index)?;
        Some(vec![
            paragraph(
                "grade",
                format!("Move {}: {} {}", index + 1, verdict.grade.name(), verdict.grade.mark()),
            ),
            paragraph("", verdict.comment.clone()),
            worth(&study.cast(), Side::South, verdict.after),
        ])
    };
    let retry = move || {
        let label = format!(
            "Retry {} mistakes ({})",
            if study.cast().you.is_some() { "your" } else { "the" },
            study.mistakes().len()
        );
        Button::new(&label, move || study.is_retrying.set(true)).look("primary heir").view()
    };
    let on_slide = move |event: Event| cursor.set(event_target_value(&event).parse().unwrap_or(0));
    let content = view! {
        <div class="verdict steady" aria-live="polite">{part(verdict)}</div>
        <div class="graph" prop:style=live(move || format!("--at:{}", cursor.get() * 1000 / length.max(1)))>
            {part(graph)}
            <input
                type="range"
                aria-label="Move"
                max=length.to_string()
                prop:value=live(move || cursor.get().to_string())
                on:input=handler(on_slide)
            />
        </div>
        <p class="muted">{live(progress)}</p>
        <div aria-live="polite">{part(turning_point)}</div>
        {when(move || !study.mistakes().is_empty(), retry)}
    };
    panel("Review", vec![content.into_any()])
}
