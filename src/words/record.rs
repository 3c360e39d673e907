//! The strip and the history.

use super::{
    challenge,
    coach::review::likeness,
    numbers::{games, moves},
    opponents, play,
    players::Who,
    rules,
};
use crate::{
    game::{identity::Opponent, outcome::Outcome, session::Session},
    record::statistics::{Against, RuleSet},
    rules::Side,
};

pub const TITLE: &str = "Your record";
pub const WINS: &str = "Wins";
pub const BEST: &str = "Best";
pub const RECENT: &str = "Recent games";
pub const NO_GAMES: &str = "No games played yet.";
pub const STAYS_HERE: &str = "Your record stays in this browser.";
pub const RESTART: &str = "Restart Wins";
pub const RESTART_ASK: &str = "Restart Wins from zero?";
pub const RESTART_TEXT: &str = "Best and your history stay as they are.";

pub const READING: &str = "Reading your games…";
pub const EMPTY: &str = "Every game that you finish will be kept here, ready to replay and review.";
pub const UNDER_WAY: &str = "Games with friends, under way";
pub const FINISHED: &str = "Finished games";
pub const AGAINST_COMPUTER: &str = "Against the computer";
pub const SHOW_MORE: &str = "Show more";
pub const OPPONENT: &str = "Opponent";
pub const RESULT: &str = "Result";
pub const RULES: &str = "Rules";
pub const ANY: &str = "Any";
pub const WIN_RATE: &str = "Win rate";
pub const STREAK: &str = "Wins in a row";
pub const DAILY_STREAK: &str = "Puzzle streak";
pub const CROWNS: &str = "Crowns";
pub const LONGEST_STREAK: &str = "Most in a row";
pub const DELETE: &str = "Delete this game";
pub const DELETE_ASK: &str = "Delete this game?";
pub const DELETE_YES: &str = "Delete the game";
pub const CROWNED: &str = "Earned a crown";

pub const FORM: &str = "Your accuracy";
pub const FORM_NOTE: &str = "It is worked out after each game against the computer.";
pub const GRADING: &str = "Working out your accuracy…";
pub const READ_TIP: &str = "Read the tip";
pub const TRAIN: &str = "Puzzles on it";

pub fn delete_text(session: &Session) -> &'static str {
    match session.counted_outcome() {
        Some(Outcome::Win) => {
            "It will be gone for good, and will not count in Wins. Best and your crowns stay."
        }
        _ if session.can_resign() => {
            "Your friend is not told, and will be left waiting. You could resign instead."
        }
        _ => "It will be gone from this browser for good.",
    }
}

pub fn percent(percent: usize) -> String {
    format!("{percent}%")
}

pub fn accuracy(percent: u8) -> String {
    format!("Accuracy {percent}%")
}

pub fn accuracy_and_likeness(percent: u8) -> String {
    format!("Accuracy {percent}%, {}", likeness(percent))
}

pub fn form(recent: usize, before: Option<usize>) -> String {
    let lately = format!("in your latest games, {}.", likeness(recent as u8));
    match before {
        Some(before) if recent > before => format!("{lately} That is up from {before}%."),
        Some(before) if recent < before => format!("{lately} That is down from {before}%."),
        _ => lately,
    }
}

pub fn trend(length: usize) -> String {
    format!("Your accuracy over {}, oldest first", games(length))
}

pub fn practise(count: usize) -> String {
    format!("Practise your mistakes ({count})")
}

pub fn new_best(best: u32) -> String {
    format!("New Best: {best}")
}

pub(crate) fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Win",
        Outcome::Draw => "Draw",
        Outcome::Loss => "Loss",
    }
}

pub fn outcomes(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Wins",
        Outcome::Draw => "Draws",
        Outcome::Loss => "Losses",
    }
}

/// For a total of all games, which is not the Wins that a restart sets back.
pub fn total(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Won",
        Outcome::Draw => "Drawn",
        Outcome::Loss => "Lost",
    }
}

pub fn letter(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "W",
        Outcome::Draw => "D",
        Outcome::Loss => "L",
    }
}

pub fn against(against: Against) -> &'static str {
    match against {
        Against::Level(level) => opponents::level(level),
        Against::Friend => "Friends",
        Against::Practice => "Practice",
    }
}

pub fn rule_set(set: RuleSet) -> &'static str {
    match set {
        RuleSet::Standard => "Standard",
        RuleSet::House => opponents::HOUSE_RULES,
    }
}

pub fn win_rate(percent: Option<usize>, played: usize) -> String {
    percent.map_or("Not played yet".to_owned(), |percent| {
        format!("Won {percent}% of {}", games(played))
    })
}

/// Who a game was against: "Classic", "Ana and Bo", "Bo, by link".
fn opponent_of(session: &Session) -> String {
    let players = play::players_of(session);
    match session.opponent {
        Opponent::Computer(level) => opponents::level(level).to_owned(),
        Opponent::Beside => {
            format!("{} and {}", players.name(Side::South), players.name(Side::North))
        }
        Opponent::ByLink(side) if session.was_live || session.live.is_some() => {
            format!("{}, live", players.name(!side))
        }
        Opponent::ByLink(side) => format!("{}, by link", players.name(!side)),
    }
}

/// "Win, 25–23 against Classic".
pub fn mark(session: &Session, result: Outcome) -> String {
    let position = session.game.position();
    let near = session.near_side();
    let ours = position.store(near);
    let theirs = position.store(!near);
    format!("{}, {ours}–{theirs} against {}", outcome(result), opponent_of(session))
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
        (_, None) if session.awaits_guest() => "Invitation, not opened yet".to_owned(),
        (_, None) if session.awaits_player() => format!("Your move · {}", opponent_of(session)),
        (_, None) => format!("Waiting for a reply · {}", opponent_of(session)),
    }
}

/// With the scores in the order of the row's title.
fn skipped_at(session: &Session) -> String {
    let score = match session.level() {
        Some(_) => challenge::score(&session.chosen()),
        None => play::final_score(&session.chosen().position()),
    };
    format!("Skipped to the end at {score}")
}

/// Who started, and whatever else was unusual.
pub fn row_details(session: &Session, date: Option<String>, accuracy: Option<u8>) -> String {
    let starter = match play::players_of(session).who(session.game.rules().first) {
        Who::You => "You started".to_owned(),
        Who::Named(name) => format!("{name} started"),
    };
    let is_practice = session.practice_from.is_some();
    let parts = [
        date,
        (!session.is_over()).then(|| moves(session.game.pits().len())),
        (!is_practice).then_some(starter),
        rules::unusual_in(session),
        session.skipped_from.map(|_| skipped_at(session)),
        session.used_hint.then(|| "Hint".to_owned()),
        session.used_undo.then(|| "Undo".to_owned()),
        accuracy.map(self::accuracy),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
