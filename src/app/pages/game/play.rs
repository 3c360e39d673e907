//! The play page.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::{
        choices::same_board,
        outcome::Outcome,
        session::{Action, Session},
    },
    links::route::{Replay, Route},
    record::{
        finished::ResultId,
        ladder::{self, Shortfall},
        tally::Tally,
    },
    words::{labels, opponents, record},
};

use super::{ending::Ending, table::GameTable};
use crate::{
    components::{Button, ButtonLink, EngineStatus, Heading, Icon, Look, RecordStrip},
    platform::clock,
    state::{
        AccuracyGrader, App, GameController, Playback, climb_to, play_the_computer,
        set_up_the_board, start_again, start_game,
    },
};

#[component]
pub fn PlayPage() -> impl IntoView {
    let app = App::get();
    let controller = GameController::current(app);
    let session = controller.session;
    let playback = Playback::new(Memo::new(move |_| session.read().game.clone()), app.pace());
    let thinking = play_the_computer(app, controller, playback);

    let finished =
        Memo::new(move |_| Some(session.get()).filter(|it| it.is_over() && playback.is_idle.get()));
    // The record has the result at once, but tells it only when the last seed has landed.
    let tally = Memo::new(move |told: Option<&Tally>| match told {
        Some(told) if !playback.is_idle.get() => told.clone(),
        _ => app.tally.get(),
    });
    // The Best from before this game ended. Unknown if it had ended before the page opened.
    let best_before = RwSignal::new(None);
    Effect::new(move || {
        if !session.read().is_over() {
            best_before.set(Some(app.tally.read().best));
        }
    });
    let fresh =
        Signal::derive(move || best_before.get().and(finished.read().as_ref().map(|it| it.id)));

    let set_up = move || set_up_the_board(app);
    app.on_shortcut("n", set_up);
    let substitute = move || controller.dispatch(Action::Substitute(Level::Classic));
    view! {
        <Heading words=labels::PLAY_PAGE />
        <GameTable
            controller
            playback
            remarks=move || {
                view! {
                    <EngineStatus query=thinking>
                        <Button
                            label=labels::PLAY_ON_CLASSIC
                            look=Look::Inline
                            on_press=substitute
                        />
                    </EngineStatus>
                    <BeforeTheFirstMove session />
                }
            }
            actions=move || {
                view! {
                    <Button
                        label=labels::SET_UP
                        icon=Icon::Restart
                        look=Look::Tool
                        on_press=set_up
                    />
                }
            }
        >
            {move || {
                let session = finished.get()?;
                Some(view! { <PlayEnding session best_before=best_before.get_untracked() /> })
            }}
            <RecordStrip tally fresh />
        </GameTable>
    }
}

/// One line for a player who has not moved yet.
#[component]
fn BeforeTheFirstMove(session: ReadSignal<Session>) -> impl IntoView {
    let app = App::get();
    let is_fresh = Memo::new(move |_| !session.read().is_under_way() && !session.read().is_over());
    let is_unbeatable = move || ladder::is_unbeatable(&session.read());
    let is_new_here =
        move || app.preferences.get().offer_lesson && app.tally.read().recent.is_empty();
    let hide = move || app.change_settings(|it| it.preferences.offer_lesson = false);
    view! {
        <Show when=move || is_fresh.get() && is_unbeatable()>
            <p class="offer">{opponents::UNBEATABLE}</p>
        </Show>
        <Show when=move || is_fresh.get() && !is_unbeatable() && is_new_here()>
            <p class="offer">
                <ButtonLink label=labels::LESSON_OFFER look=Look::Inline to=Route::Lesson(0) />
                <Button label=labels::HIDE_OFFER icon=Icon::Close look=Look::Bare on_press=hide />
            </p>
        </Show>
    }
}

#[component]
fn PlayEnding(session: Session, best_before: Option<u32>) -> impl IntoView {
    let app = App::get();
    let grader = AccuracyGrader::get();
    let id = session.id;
    let entry =
        Memo::new(move |_| app.tally.read().recent.iter().find(|it| it.session.id == id).cloned());
    if let Some(entry) = entry.get_untracked() {
        grader.add(&entry);
    }
    let accuracy = move || entry.get()?.report?.accuracy.map(record::accuracy_and_likeness);

    let tally = app.tally.get_untracked();
    let crown = tally.crown_of(ResultId::of(&session)).map(opponents::new_crown);
    let best =
        best_before.filter(|&before| tally.best > before).map(|_| record::new_best(tally.best));

    let shortfall = Shortfall::worth_telling(&session, &tally).map(opponents::shortfall);

    let next_level = ladder::next_level(&session);
    let review_leads = session.level().is_some() && session.outcome() != Some(Outcome::Win);
    let again_leads = next_level.is_none() && !review_leads;
    let climb = next_level.map(|level| {
        view! {
            <Button
                label=opponents::take_on(level)
                look=Look::Primary
                on_press=move || climb_to(app, level)
            />
        }
    });
    let replay_board = same_board(&session, clock::new_id()).map(|same| {
        let on_press = move || start_game(app, same.clone());
        view! { <Button label=opponents::SAME_BOARD on_press /> }
    });
    let review = Route::Replay(Replay::of(&session, true));
    view! {
        <Ending session was_seen=best_before.is_none()>
            <div class="earnings">
                {crown
                    .map(|words| {
                        view! {
                            <p class="earned">
                                <span class="crown held"></span>
                                {words}
                            </p>
                        }
                    })} {best.map(|words| view! { <p class="earned">{words}</p> })}
                {shortfall.map(|words| view! { <p class="muted">{words}</p> })}
                <p class="muted accuracy">{accuracy}</p>
            </div>
            <div class="next-steps">
                {climb}
                <Button
                    label=labels::PLAY_AGAIN
                    look=Look::primary_if(again_leads)
                    on_press=move || start_again(app)
                /> {replay_board}
                <ButtonLink
                    label=labels::REVIEW_THE_GAME
                    to=review
                    look=Look::primary_if(review_leads)
                />
            </div>
        </Ending>
    }
}
