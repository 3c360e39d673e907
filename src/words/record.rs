//! The strip and the history.

use super::{
    challenge, coach::review::likeness, numbers::moves, opponents, paragraph, play, rules,
};
use crate::{
    game::{identity::Opponent, outcome::Outcome, session::Session},
    record::statistics::{Against, Results, RuleSet},
    rules::Side,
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

pub fn accuracy_and_likeness(percent: u8) -> String {
    say!("accuracy-like", percent, level = likeness(percent))
}

pub fn form(recent: usize, before: Option<usize>) -> String {
    let lately = say!("accuracy-lately", level = likeness(recent as u8));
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

pub fn new_best(best: u32) -> String {
    say!("record-new-best", best)
}

pub fn outcomes(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => say!("record-outcomes-win"),
        Outcome::Draw => say!("record-outcomes-draw"),
        Outcome::Loss => say!("record-outcomes-loss"),
    }
}

/// For a total of all games, which is not the Wins that a restart sets back.
pub fn total(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => say!("record-total-win"),
        Outcome::Draw => say!("record-total-draw"),
        Outcome::Loss => say!("record-total-loss"),
    }
}

pub fn letter(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => say!("record-letter-win"),
        Outcome::Draw => say!("record-letter-draw"),
        Outcome::Loss => say!("record-letter-loss"),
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
        RuleSet::House => say!("sheet-house-rules"),
    }
}

pub fn win_rate(results: Results) -> String {
    match results.games() {
        0 => say!("record-not-played").to_owned(),
        count => say!("record-won-share", won = results.win, count),
    }
}

/// Splits a list of `all` games, if the totals above it are of only the `counted` ones.
pub fn games_apart(all: usize, counted: usize) -> Option<String> {
    (0 < counted && counted < all)
        .then(|| say!("record-games-apart", counted, others = all - counted))
}

/// Who a game was against: "Classic", "Ana and Bo", "Bo, by link".
fn opponent_of(session: &Session) -> String {
    let players = play::players_of(session);
    match session.opponent {
        Opponent::Computer(level) => opponents::level(level).to_owned(),
        Opponent::Beside => {
            say!("against-two", first = players.name(Side::South), last = players.name(Side::North))
        }
        Opponent::ByLink(side) if session.was_live || session.live.is_some() => {
            say!("against-live", name = players.name(!side))
        }
        Opponent::ByLink(side) => say!("against-by-link", name = players.name(!side)),
    }
}

/// "Win, 25–23 against Classic".
pub fn mark(session: &Session, result: Outcome) -> String {
    let position = session.game.position();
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
    let position = session.game.position();
    match (session.level(), session.outcome()) {
        (Some(_), Some(result)) => mark(session, result),
        (None, Some(_)) => {
            let result = match session.resigned {
                Some(loser) => play::resigned(&players, loser),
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

/// With the scores in the order of the row's title.
fn skipped_at(session: &Session) -> String {
    let score = match session.level() {
        Some(_) => challenge::score(&session.chosen()),
        None => play::final_score(&session.chosen().position()),
    };
    say!("row-skipped", score)
}

/// Who started, and whatever else was unusual.
pub fn row_details(session: &Session, date: Option<String>, accuracy: Option<u8>) -> String {
    let players = play::players_of(session);
    let who = players.who(session.game.rules().first);
    let starter = say!("row-starter", who);
    let is_practice = session.practice_from.is_some();
    let parts = [
        date,
        (!session.is_over()).then(|| moves(session.game.pits().len())),
        (!is_practice).then_some(starter),
        rules::unusual_in(session),
        session.skipped_from.map(|_| skipped_at(session)),
        session.used_hint.then(|| say!("row-hint").to_owned()),
        session.used_warning.then(|| say!("row-warnings").to_owned()),
        session.used_undo.then(|| say!("row-undo").to_owned()),
        accuracy.map(self::accuracy),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
