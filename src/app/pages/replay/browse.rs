//! The board, and the ways to move through the game on it.

use leptos::prelude::*;
use mancala::{
    links::route::{Replay, Route},
    rules::{BySide, Hole, Side},
    words::{labels, play, study as words},
};

use super::{
    findings::{MoveCard, Summary, result},
    study::{Line, Study},
};
use crate::{
    components::{
        ButtonLink, Look, MarginGraph, Mark, MoveList, Offer, Seats, ShareButton, Stage, Steps,
    },
    platform::{address, dom},
    state::{App, Playback},
};

#[component]
pub fn Browse(study: Study) -> impl IntoView {
    let (replay, at) = (study.replay.get_value(), study.at);
    let playback = Playback::new(Memo::new(move |_| study.on_the_board()), App::get().pace());
    let viewpoint = study.viewpoint;
    let near = replay.viewpoint.you;
    let seats = Signal::derive(move || Seats {
        cast: study.cast(),
        near: viewpoint.get().near(),
        plays_here: BySide::default(),
    });
    let on_go = Callback::new(move |target: usize| {
        // One step forward is sown. Anything else jumps.
        let is_step = target == at.get() + 1 && study.line.get().is_none();
        playback.jump();
        study.line.set(None);
        at.set(target);
        if !is_step {
            playback.jump();
        }
    });
    let open_moment = Callback::new(move |target: usize| {
        address::add_step();
        on_go.run(target);
    });
    // Under the board on a phone, the list is out of sight of what is said about a move.
    let on_pick = Callback::new(move |target: usize| {
        on_go.run(target);
        dom::scroll_to(0.0);
    });
    let on_show = Callback::new(move |line: Line| {
        study.line.set(Some(line));
        playback.replay_from(at.get() - 1);
    });
    let offer = Signal::derive(move || {
        let is_before =
            playback.sowing.read().is_none() && playback.shown.read().pits().len() + 1 == at.get();
        let why = study.explanation().filter(|_| is_before);
        let Some((why, played)) = why.zip(study.game().history().nth(at.get().saturating_sub(1)))
        else {
            return Offer::default();
        };
        let better = why.better.into_iter().map(|pit| (Hole::Pit(played.side, pit), Mark::Better));
        let marks = better.chain([(Hole::Pit(played.side, played.pit), Mark::Played)]).collect();
        Offer { marks, ..Offer::default() }
    });

    let points = Memo::new(move |_| {
        study.review.read().as_ref().map(|it| it.graph(near)).unwrap_or_default()
    });
    let legend = [near, !near].map(|side| words::winning(&study.cast(), side));
    let review = Signal::derive(move || Route::Replay(Replay { review: true, ..study.here() }));
    let analysis =
        Signal::derive(move || Route::Analysis(playback.game.get(), None, viewpoint.get()));
    let skipped_from = replay.skipped_from;
    let skipped = move || Some(play::skipped(&study.game(), skipped_from?));
    let (is_review, level, length) = (replay.review, replay.level, replay.game.pits().len());
    view! {
        <div class="study" class:coached=is_review>
            <Stage
                playback
                seats
                offer
                level=Signal::derive(move || level.filter(|_| viewpoint.get().near() == Side::South))
                skipped_from=Signal::derive(move || skipped_from.filter(|_| study.line.get().is_none()))
            />
            <section class="card">
                <Show
                    when=move || is_review
                    fallback=move || view! {
                        <h2 class="grade">{result(study)}</h2>
                        <p class="muted">{skipped} " " {words::REPLAY_NOTE}</p>
                        <div class="row">
                            <ButtonLink label=labels::REVIEW_THE_GAME look=Look::Primary to=review />
                        </div>
                    }
                >
                    <Show when=move || at.get() == 0 fallback=move || view! { <MoveCard study on_go on_show /> }>
                        <Summary study on_go=open_moment />
                    </Show>
                </Show>
            </section>
            <Steps at length on_go viewpoint />
            <div class="more">
                <Show when=move || is_review>
                    <MarginGraph points legend=legend.clone() at on_go />
                </Show>
                <MoveList game=study.game() at seats on_go=on_pick review=study.review skipped_from />
                <div class="row">
                    <ButtonLink label=words::ANALYSE to=analysis />
                    <ShareButton route=Signal::derive(move || Route::Replay(study.here().for_sharing())) />
                </div>
            </div>
        </div>
    }
}
