//! The text for the strip of recent games and for the history page.

use super::{
    challenge, coach::review::nearest_level_name, links, numbers::moves, opponents, paragraph,
    play, rules,
};
use crate::{
    game::{
        kind::{Kind, Remote, Transport},
        outcome::Outcome,
        session::Session,
    },
    record::statistics::{Against, Results, RuleSet},
    rules::{GameType, Side},
    say,
};

pub fn delete_text(session: &Session) -> &'static str {
    match session.counted_outcome() {
        Some(Outcome::Win) => {
            say!("record-delete-win")
        }
        _ if session.can_resign() => {
            say!("record-delete-live")
        }
        _ => say!("record-delete-other"),
    }
}

pub fn percent(percent: usize) -> String {
    say!("percent", percent)
}

pub fn accuracy(percent: u8) -> String {
    say!("accuracy", percent)
}

pub fn recent_accuracy(recent: usize, before: Option<usize>, game: GameType) -> String {
    let lately = say!("accuracy-lately", level = nearest_level_name(recent as u8, game));
    match before {
        Some(percent) if recent > percent => paragraph(&[&lately, &say!("accuracy-up", percent)]),
        Some(percent) if recent < percent => paragraph(&[&lately, &say!("accuracy-down", percent)]),
        _ => lately,
    }
}

pub fn trend(length: usize) -> String {
    say!("accuracy-trend", count = length)
}

pub fn practise(count: usize) -> String {
    say!("record-practise", count)
}

pub fn outcomes(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => say!("record-outcomes-win"),
        Outcome::Draw => say!("record-outcomes-draw"),
        Outcome::Loss => say!("record-outcomes-loss"),
    }
}

/// The label of an all-time total. It differs from "Wins", which the player can restart.
pub fn total(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => say!("record-total-win"),
        Outcome::Draw => say!("record-total-draw"),
        Outcome::Loss => say!("record-total-loss"),
    }
}

pub fn against(against: Against) -> &'static str {
    match against {
        Against::Level(level) => opponents::level(level),
        Against::Friend => say!("record-against-friend"),
        Against::Practice => say!("record-against-practice"),
    }
}

pub fn rule_set(set: RuleSet) -> &'static str {
    match set {
        RuleSet::Standard => say!("record-rule-set-standard"),
        RuleSet::House => say!("record-rule-set-house"),
    }
}

pub fn win_rate(results: Results) -> String {
    match results.games() {
        0 => say!("record-not-played").to_owned(),
        count => say!("record-won-share", won = results.win, count),
    }
}

/// Explains the difference, when a list has `all` games but its totals cover only `counted` of them.
pub fn uncounted_games(all: usize, counted: usize) -> Option<String> {
    (0 < counted && counted < all)
        .then(|| say!("record-games-apart", counted, others = all - counted))
}

/// Who a game was against: "Classic", "Ana and Bo", "Bo, by link".
fn opponent_of(session: &Session) -> String {
    let players = play::players_of(session);
    let both_players =
        || say!("against-two", first = players.name(Side::South), last = players.name(Side::North));
    match *session.kind() {
        Kind::Computer { level, .. } => opponents::level(level).to_owned(),
        Kind::SameDevice { .. } => both_players(),
        Kind::Remote(_) if !session.is_player() => both_players(),
        Kind::Remote(Remote { side, transport: Transport::Links, .. }) => {
            say!("against-by-link", name = players.name(!side))
        }
        Kind::Remote(Remote { side, .. }) => say!("against-live", name = players.name(!side)),
    }
}

/// The label of one result, such as "Win, 25–23 against Classic".
pub fn mark(session: &Session, result: Outcome) -> String {
    let position = session.game().position();
    let near = session.near_side();
    let score = say!("score", first = position.store(near), last = position.store(!near));
    let against = opponent_of(session);
    match result {
        Outcome::Win => say!("row-win", score, against),
        Outcome::Draw => say!("row-draw", score, against),
        Outcome::Loss => say!("row-loss", score, against),
    }
}

/// "Bo won 26–22 · Ana and Bo", "Your move · Bo, by link".
pub fn row_title(session: &Session) -> String {
    let players = play::players_of(session);
    let position = session.game().position();
    match (session.level(), session.outcome()) {
        _ if session.is_live() && session.is_open() && session.is_over() => {
            links::headline(session)
        }
        _ if !session.is_player() && session.awaits_guest() => links::greeting(session),
        _ if !session.is_player() => say!("row-watching", against = opponent_of(session)),
        (Some(_), Some(result)) => mark(session, result),
        (None, Some(_)) => {
            let result = match session.resigned() {
                Some(who) => play::resigned(&players, who),
                None => play::who_won(&players, &position),
            };
            format!("{result} · {}", opponent_of(session))
        }
        (_, None) if session.awaits_guest() => say!("row-invitation").to_owned(),
        (_, None) if session.awaits_player() => {
            say!("row-your-move", against = opponent_of(session))
        }
        (_, None) => say!("row-waiting", against = opponent_of(session)),
    }
}

/// Gives the score at which the game was skipped, in the same order as the row's title.
fn skipped_at(session: &Session) -> String {
    let score = match session.level() {
        Some(_) => challenge::score(&session.without_skipped_moves()),
        None => play::final_score(&session.without_skipped_moves().position()),
    };
    say!("row-skipped", score)
}

/// Who started, and whatever else was unusual.
pub fn row_details(session: &Session, date: Option<String>, accuracy: Option<u8>) -> String {
    let players = play::players_of(session);
    let who = players.who(session.game().rules().first);
    let starter = say!("row-starter", who);
    let is_practice = session.is_practice();
    let parts = [
        date,
        (!session.is_over()).then(|| moves(session.game().pits().len())),
        (!is_practice).then_some(starter),
        rules::unusual_in(session),
        session.skipped_from().map(|_| skipped_at(session)),
        session.help().hint.then(|| say!("row-hint").to_owned()),
        session.help().warning.then(|| say!("row-warnings").to_owned()),
        session.help().undo.then(|| say!("row-undo").to_owned()),
        accuracy.map(self::accuracy),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
