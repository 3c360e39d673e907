//! The buttons under the play page's result: one main next step, and the other choices.

use leptos::prelude::*;
use mancala::{
    coach::story::MissedChance,
    engine::levels::Level,
    game::{rung::Rung, session::Session},
    links::route::{Replay, Route},
    record::next_step::NextStep,
    say,
    words::opponents,
    worker::{protocol::ReviewGame, scheduler::Priority},
};

use crate::{
    components::{Button, ButtonLink, Look, Show},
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
    let chance = find_missed_chance(&session, leads_to_review);
    let review = StoredValue::new(Replay::of(&session, true));
    view! {
        <div class="next-steps">
            {leads_to_review.then(|| view! { <ReviewFirst review=review.get_value() chance /> })}
            {new_games(&session, next_step).into_iter().enumerate().map(button).collect_view()}
            <Show when=move || !leads_to_review || chance.read().is_some()>
                <ButtonLink
                    label=say!("review-the-game")
                    href=Route::Replay(review.get_value()).href()
                />
            </Show>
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

/// Reviews the game if `is_wanted`, for the move that would have changed its result.
fn find_missed_chance(session: &Session, is_wanted: bool) -> Memo<Option<MissedChance>> {
    let game = is_wanted.then(|| session.without_skipped_moves());
    let question = move || Some(ReviewGame { game: game.clone()?, depth: 0 });
    let review = WorkerQuery::new(Priority::Foreground, question).answer;
    let side = session.near_side();
    Memo::new(move |_| MissedChance::find(review.read().as_ref()?, side))
}

/// The main button after a near miss. It opens the review or, once the missed chance has been
/// found, that move to be tried again.
#[component]
fn ReviewFirst(review: Replay, chance: Memo<Option<MissedChance>>) -> impl IntoView {
    let label = move || match chance.get() {
        Some(MissedChance { was_win: true, .. }) => say!("result-find-win"),
        Some(MissedChance { was_win: false, .. }) => say!("result-find-draw"),
        None => say!("review-the-game"),
    };
    let href = move || {
        let at = chance.get().map_or(0, |it| it.index + 1);
        Route::Replay(Replay { at, retry: at > 0, ..review.clone() }).href()
    };
    view! { <ButtonLink label look=Look::Primary href /> }
}
