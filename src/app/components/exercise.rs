//! The view that puzzles, retried moves and practice share. Their logic is in [`Exercise`].

use std::sync::Arc;

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    record::progress::Milestone,
    rules::{Hole, Side},
    say,
    study::exercise::{Exercise, ExerciseAction, Phase},
    words::{Players, coach, rules},
    worker::scheduler::Priority,
};

use super::{
    Button, CoachNote, Confetti, EngineStatus, Look, Mark, Playable, Seats, StudyStage, show::Show,
};
use crate::{
    platform::effect,
    state::{BoardView, Confirmation, GameStarter, Overlays, Playback, Record, WorkerQuery},
};

/// An exercise's board, and the card with its feedback and buttons.
#[component]
pub fn ExerciseView(
    initial: Exercise,
    players: Players,
    /// The computer's level in the game that the exercise comes from.
    #[prop(optional_no_strip)]
    level: Option<Level>,
    #[prop(into)] title: Signal<String>,
    /// The player's progress, shown opposite the title.
    #[prop(into, optional)]
    progress_text: MaybeProp<String>,
    #[prop(into, optional)] on_milestone: Option<Callback<(Milestone,)>>,
    /// A message that is shown once the exercise is solved.
    #[prop(into, optional)]
    solved_message: MaybeProp<&'static str>,
    /// The button that skips the exercise.
    #[prop(into, optional)]
    skip: ViewFn,
    /// The button that continues after the exercise is finished.
    #[prop(into, optional)]
    next: ViewFn,
    /// Whether seeing the solution would end a streak. If so, a hint is offered first.
    #[prop(into, optional)]
    is_streak_at_stake: Signal<bool>,
    /// Replaces the coach's headline once the exercise is solved.
    #[prop(into, optional)]
    solved_headline: MaybeProp<String>,
    /// Replaces the buttons once a puzzle is solved. Seeing the solution does not lead here.
    #[prop(into, optional)]
    ending: Option<ViewFn>,
    /// Content that is shown below the card.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let board_view = BoardView::get();
    let starter = GameStarter::get();
    let overlays = Overlays::get();
    let side = initial.side();
    let is_puzzle = initial.is_puzzle();
    // The boards look alike, so someone who is playing another game needs to be told which this is.
    let variant = initial.found().variant();
    let is_playing_it =
        Record::get().current_game().read_untracked().game().game_type() == variant.game_type();
    let house_rules =
        rules::unusual_variant(variant).or((!is_playing_it).then(|| rules::game_name(variant)));
    let exercise = RwSignal::new(initial);
    let dispatch = move |action: ExerciseAction| {
        let milestone = exercise.write().reduce(action);
        if let Some((on_milestone, milestone)) = on_milestone.zip(milestone) {
            on_milestone.run((milestone,));
        }
    };
    let WorkerQuery { answer: judged_try, control: query } =
        WorkerQuery::new(Priority::Foreground, move || exercise.read().engine_request());
    effect(move || {
        if let Some(judged_try) = judged_try.get() {
            dispatch(ExerciseAction::Judged(Box::new(judged_try)));
        }
    });

    let playback =
        Playback::new(Memo::new(move |_| exercise.read().displayed_game()), board_view.pace);
    playback.after_pause(
        Signal::derive(move || exercise.read().awaits_explanation()),
        Callback::new(move |()| dispatch(ExerciseAction::Explain)),
    );
    let playable = Signal::derive(move || {
        let exercise = exercise.read();
        let moves = if exercise.can_move() { playback.legal_moves() } else { Vec::new() };
        let best_pits = exercise.revealed_pits().into_iter();
        let marks = best_pits.map(|pit| (Hole::Pit(side, pit), Mark::Better)).collect();
        let picture = exercise.remark().map(|it| it.picture).unwrap_or_default();
        Playable { marks, picture, ..Playable::of(moves) }.suggesting(exercise.hinted_pit())
    });
    let reveal = move || {
        dispatch(ExerciseAction::Reveal);
        if is_puzzle {
            playback.replay_from(exercise.read().found().pits().len());
        }
    };
    let hint = move || dispatch(ExerciseAction::Hint);
    let ask_to_reveal = move || {
        if !is_streak_at_stake.get() {
            return reveal();
        }
        // Midnight may replace the puzzle while the question is open.
        let is_still_shown = move || !exercise.is_disposed();
        overlays.confirmation.set(Some(Confirmation {
            title: say!("daily-reveal-ask"),
            text: say!("daily-reveal-text").to_owned(),
            dismiss: say!("cancel"),
            primary: (say!("hint"), Arc::new(move || _ = is_still_shown().then(hint))),
            secondary: Some((
                say!("study-show-solution"),
                Arc::new(move || _ = is_still_shown().then(reveal)),
            )),
        }));
    };

    let seats = Seats::new(players.clone(), side);
    let text = Memo::new(move |_| {
        let has_engine_problem = query.status.get().needs_explanation();
        coach::exercise::card(
            &exercise.read(),
            &players,
            playback.is_idle.get(),
            has_engine_problem,
        )
    });
    let note = Memo::new(move |_| text.get().note);
    // While no move can be made, the status line shows the headline instead of whose turn it is.
    let status = Signal::derive(move || (!exercise.read().can_move()).then(|| text.get().headline));
    // A puzzle finishes when its animation ends. A single move finishes as soon as it is judged.
    let is_move_shown = move || exercise.read().is_move_shown(playback.is_idle.get());
    let is_finished = move || exercise.read().is_finished() && (is_move_shown() || !is_puzzle);
    let can_go_on = move || is_finished() || !exercise.read().revealed_pits().is_empty();
    let is_right = move || is_finished() && exercise.read().phase() != Phase::Revealed;
    let is_celebrated = move || is_finished() && exercise.read().phase() == Phase::Completed;
    let has_ending = ending.is_some();
    let shows_ending = move || has_ending && is_right();
    let headline =
        move || solved_headline.get().filter(|_| is_right()).unwrap_or(text.get().headline);
    let restart = move || dispatch(ExerciseAction::Restart);
    // Only solving the puzzle leads to its ending, so after a shown solution that is the main button.
    let (restart_label, restart_look) = match has_ending {
        true => (say!("study-try-it"), Look::Primary),
        false => (say!("study-again"), Look::Quiet),
    };
    let (skip, next) = (StoredValue::new(skip), StoredValue::new(next));
    let play_on_from_here = move || {
        if let Some(game) = exercise.read().game_to_play_on() {
            starter.practise(&game, side, level);
        }
    };
    view! {
        <div class="study coached">
            <StudyStage
                playback
                seats
                playable
                status
                level=level.filter(|_| side == Side::South)
                on_play=Callback::new(move |pit| dispatch(ExerciseAction::Try(pit)))
            />
            <section class="card" class:right=is_right>
                <Show when=is_celebrated>
                    <Confetti />
                </Show>
                <div class="row spread">
                    <h2 class="kicker">{title}</h2>
                    <p class="kicker standing">{move || progress_text.get()}</p>
                </div>
                <div class="verdict" aria-live="polite">
                    <p class="grade">{headline}</p>
                    <p>
                        <CoachNote note />
                    </p>
                    <p class="muted">{move || solved_message.get().filter(|_| is_right())}</p>
                    <p class="muted">{house_rules}</p>
                </div>
                <EngineStatus query />
                <Show when=move || !shows_ending() fallback=ending.unwrap_or_default()>
                    <div class="row tight">
                        <Show when=move || exercise.read().is_wrong()>
                            <Button
                                label=say!("try-again")
                                look=Look::Primary
                                autofocus=true
                                on_press=move || dispatch(ExerciseAction::TryAgain)
                            />
                        </Show>
                        <Show when=move || is_puzzle && !can_go_on()>
                            <Button
                                label=say!("hint")
                                disabled=Signal::derive(move || {
                                    exercise.read().pit_to_hint().is_none()
                                })
                                on_press=hint
                            />
                        </Show>
                        <Show when=move || !can_go_on()>
                            <Button
                                label=if is_puzzle {
                                    say!("study-show-solution")
                                } else {
                                    say!("study-show-answer")
                                }
                                look=if is_puzzle { Look::Quiet } else { Look::Plain }
                                disabled=Signal::derive(move || !exercise.read().can_reveal())
                                on_press=ask_to_reveal
                            />
                            {skip.read_value().run()}
                        </Show>
                        <Show when=can_go_on>{next.read_value().run()}</Show>
                        <Show when=move || exercise.read().game_to_play_on().is_some()>
                            <Button label=say!("study-play-on") on_press=play_on_from_here />
                        </Show>
                        <Show when=move || is_finished() && exercise.read().is_worth_restarting()>
                            <Button label=restart_label look=restart_look on_press=restart />
                        </Show>
                    </div>
                </Show>
            </section>
            <div class="more">{children.map(|children| children())}</div>
        </div>
    }
}
