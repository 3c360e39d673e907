//! Converts one stored value. Every conversion only adds fields, so nothing is lost by it.

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    game::{form::GameForm, house_rules::Deal, setup::Setup},
    record::format::{VERSION, is_current, parse},
    rules::Game,
};

/// Format 1 had one set of choices for all kinds of game. It becomes the remote games' set too.
pub(super) fn settings(json: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct OldSettings {
        version: u32,
        by_link: Option<IgnoredAny>,
    }

    let old: OldSettings = parse(json).ok()?;
    let is_old = old.version < VERSION && old.by_link.is_none();
    is_old.then(|| with_fields(json, &format!(r#""by_link":{json},"#)))
}

#[derive(Deserialize)]
struct OldGame {
    version: u32,
    #[serde(default)]
    start: String,
    #[serde(default)]
    board: Deal,
    head_start: Option<u8>,
    practice_from: Option<usize>,
    review: Option<IgnoredAny>,
    report: Option<OldReport>,
}

/// Format 2's report. Its accuracy is on another scale, and its mistakes have other names.
#[derive(Deserialize)]
struct OldReport {
    accuracy: Option<u8>,
}

/// The game in the current format, or `None` if it needs no change or cannot be read.
pub(super) fn game(json: &str) -> Option<String> {
    // Nearly every game is already current, and a long history should not be parsed twice.
    if is_current(json) {
        return None;
    }
    let old: OldGame = parse(json).ok().filter(|old: &OldGame| old.version < VERSION)?;
    let mut added = String::new();
    if !old.start.is_empty() {
        let game = Game::try_from(parse::<GameForm>(json).ok()?).ok()?;
        added += &setup_fields(&old, &game);
    }
    if let (Some(report), None) = (old.report, old.review) {
        let accuracy = report.accuracy.map_or("null".to_owned(), |it| it.to_string());
        added += &format!(r#""review":{{"accuracy":{accuracy},"mistakes":[]}},"method":1,"#);
    }
    (!added.is_empty()).then(|| with_fields(json, &added))
}

/// Formats 1 to 3 did not store the whole setup of a game with an unusual starting board.
fn setup_fields(old: &OldGame, game: &Game) -> String {
    let was_entered = game.is_set_up() && old.board == Deal::Even && old.head_start.is_none();
    let Setup { house, .. } = if was_entered || old.practice_from.is_some() {
        Setup::for_practice(game)
    } else {
        Setup::from_board(game, old.board)
    };
    let mut added = format!(r#""setup_seeds":{},"#, house.seeds);
    if was_entered && old.practice_from.is_none() {
        added += r#""practice_from":0,"#;
    }
    if let Some(head_start) = house.head_start {
        added += &format!(r#""head_start_for":"{}","#, head_start.side);
        if old.head_start.is_none() {
            added += &format!(r#""head_start":{},"#, head_start.seeds());
        }
    }
    added
}

/// Inserts fields, each followed by a comma, at the start of a JSON object.
fn with_fields(json: &str, fields: &str) -> String {
    json.replacen('{', &format!("{{{fields}"), 1)
}
