//! The buttons under the play page's result: one main next step, and the other choices.

use leptos::prelude::*;
use mancala::{
    coach::story::Story,
    engine::levels::Level,
    game::{rung::Rung, session::Session},
    links::route::{Replay, Route},
    record::next_step::NextStep,
    say,
    words::opponents,
    worker::{protocol::ReviewGame, scheduler::Priority},
};

use crate::{
    components::{Button, ButtonLink, Look},
    platform::clock,
    state::{GameStarter, Record, WorkerQuery},
};

/// A button that starts another game.
struct NewGame {
    label: String,
    /// The level whose portrait is on the button, if the button leads to a different one.
    level: Option<Level>,
    on_press: Callback<()>,
}

/// The buttons that start another game or review this one. The main button comes first, both on
/// screen and in the tab order.
#[component]
pub fn NextSteps(session: Session) -> impl IntoView {
    let next_step = NextStep::after(&session, &Record::get().tally().read_untracked());
    let leads_to_review = next_step.yields_to_review(&session);
    let button = move |(place, NewGame { label, level, on_press })| {
        let look = Look::primary_if(place == 0 && !leads_to_review);
        view! { <Button label look on_press attr:data-face=level.map(Level::word) /> }
    };
    let review = Route::Replay(Replay::of(&session, true)).href();
    view! {
        <div class="next-steps">
            {leads_to_review.then(|| view! { <MissedChance session=session.clone() /> })}
            {new_games(&session, next_step).into_iter().enumerate().map(button).collect_view()}
            {(!leads_to_review)
                .then(|| view! { <ButtonLink label=say!("review-the-game") href=review /> })}
        </div>
    }
}

/// The games that can follow, with the suggested one first.
fn new_games(session: &Session, next_step: NextStep) -> Vec<NewGame> {
    let starter = GameStarter::get();
    let mut games = Vec::new();
    let mut add = |is_suggested: bool, label: &str, level, on_press| {
        let game = NewGame { label: label.to_owned(), level, on_press };
        games.insert(if is_suggested { 0 } else { games.len() }, game);
    };
    if session.challenge().is_some() {
        let leave = Callback::new(move |()| starter.start_last_chosen());
        add(false, say!("challenge-leave"), None, leave);
    } else {
        add(false, say!("play-again"), None, Callback::new(move |()| starter.play_again()));
    }
    if let Some((label, rung)) = Rung::of(session).and_then(|it| opponents::step(it, next_step)) {
        let level = Some(rung.level).filter(|&level| Some(level) != session.level());
        let step = Callback::new(move |()| starter.step_to(rung));
        add(next_step.leading().is_some(), &label, level, step);
    }
    if let Some(same) = session.on_same_board(clock::new_id()) {
        let label = opponents::same_board(&same);
        let start = Callback::new(move |()| starter.start(same.clone()));
        add(next_step == NextStep::SameChallenge, label, None, start);
    }
    games
}

/// The main button after a near miss. It opens the review, and once the move that would have
/// changed the result has been found, it opens that move to be tried again.
#[component]
fn MissedChance(session: Session) -> impl IntoView {
    let game = session.without_skipped_moves();
    let question = move || Some(ReviewGame { game: game.clone(), depth: 0 });
    let review = WorkerQuery::new(Priority::Foreground, question).answer;
    let side = session.near_side();
    let chance = Memo::new(move |_| {
        let review = review.get().filter(|it| it.is_done)?;
        let index = Story::of(&review, Some(side))?.missed_chance()?;
        Some((index, review.verdict(index)?.best.best_guess() > 0))
    });
    let label = move || match chance.get() {
        Some((_, true)) => say!("result-find-win"),
        Some((_, false)) => say!("result-find-draw"),
        None => say!("review-the-game"),
    };
    let href = move || {
        let replay = Replay::of(&session, true);
        match chance.get() {
            Some((index, _)) => {
                Route::Replay(Replay { at: index + 1, retry: true, ..replay }).href()
            }
            None => Route::Replay(replay).href(),
        }
    };
    view! { <ButtonLink label look=Look::Primary href /> }
}
