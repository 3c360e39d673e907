//! The text that names a game's rules, and the text of the rules page.

use super::{challenge, opponents, paragraph, play, players::Players};
use crate::{
    game::{
        head_start::HeadStart,
        house_rules::{Deal, HouseRules},
        session::Session,
        setup::Setup,
    },
    rules::{Capture, Game, Seeds, Side, Sowing, Variant},
    say,
};

/// What differs from the standard rules, if anything: "5 seeds a pit · Avalanche".
pub(crate) fn unusual(house: HouseRules, players: &Players) -> Option<String> {
    let parts = [
        (house.seeds != Seeds::STANDARD).then(|| say!("rules-seeds", count = house.seeds.count())),
        unusual_variant(house.variant).map(str::to_owned),
        (house.deal == Deal::Random).then(|| say!("rules-random").to_owned()),
        (house.deal == Deal::Fair).then(|| say!("rules-fair").to_owned()),
        house.head_start.map(|it| head_start(it, players)),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub fn unusual_variant(variant: Variant) -> Option<&'static str> {
    (variant != Variant::Standard).then(|| opponents::variant(variant))
}

fn head_start(head_start: HeadStart, players: &Players) -> String {
    say!("rules-head-start", who = players.who(head_start.side), count = head_start.seeds())
}

pub fn in_force(house: HouseRules, players: &Players) -> String {
    unusual(house, players).unwrap_or_else(|| say!("rules-standard").to_owned())
}

/// What sets a game apart from a standard one, if anything.
pub fn unusual_in(session: &Session) -> Option<String> {
    if session.is_practice() {
        return Some(practice_under(session.game().variant()));
    }
    let house = unusual(session.setup().house, &play::players_of(session));
    match (session.challenge().map(|it| challenge::label(it, session.game())), house) {
        (Some(to_beat), Some(house)) => Some(format!("{to_beat} · {house}")),
        (to_beat, house) => to_beat.or(house),
    }
}

/// Like [`unusual_in`], for a game that is known only by its board and moves, as in a replay.
pub fn unusual_on(game: &Game, players: &Players) -> Option<String> {
    unusual(Setup::from_board(game, Deal::Even).house, players)
}

pub fn of_game(session: &Session) -> String {
    unusual_in(session).unwrap_or_else(|| say!("rules-standard").to_owned())
}

fn practice_under(variant: Variant) -> String {
    match variant {
        Variant::Standard => say!("rules-practice").to_owned(),
        variant => format!("{} · {}", say!("rules-practice"), opponents::variant(variant)),
    }
}

pub fn sowing(sowing: Sowing) -> &'static str {
    match sowing {
        Sowing::Single => say!("rules-sowing-single"),
        Sowing::Avalanche => say!("rules-sowing-avalanche"),
    }
}

pub fn capture(capture: Capture) -> &'static str {
    match capture {
        Capture::Standard => say!("rules-capture-standard"),
        Capture::Empty => say!("rules-capture-empty"),
        Capture::None => say!("rules-capture-none"),
    }
}

/// Describes what happens in this variant where the last seed lands.
pub fn landing(variant: Variant) -> &'static str {
    match variant {
        Variant::Standard => say!("rules-landing-standard"),
        Variant::EmptyCapture => say!("rules-landing-empty-capture"),
        Variant::NoCapture => say!("rules-landing-no-capture"),
        Variant::Avalanche => say!("rules-landing-avalanche"),
    }
}

fn yours(is_upright: bool) -> &'static str {
    if is_upright { say!("yours-upright") } else { say!("yours-across") }
}

/// Describes a game's starting board.
fn start(game: &Game, house: HouseRules, players: &Players) -> String {
    if let Some(head_start) = house.head_start {
        return say!(
            "start-head-start",
            who = players.who(head_start.side),
            count = head_start.seeds()
        );
    }
    match house.deal {
        Deal::Fair => say!("start-fair").to_owned(),
        Deal::Random => say!("start-random").to_owned(),
        Deal::Even if game.is_set_up() => say!("start-own").to_owned(),
        Deal::Even => say!("start-even", count = game.rules().seeds.count()),
    }
}

pub fn in_brief(session: &Session, is_upright: bool) -> [String; 5] {
    let game = session.game();
    [
        paragraph(&[
            &start(game, session.setup().house, &play::players_of(session)),
            yours(is_upright),
        ]),
        say!("brief-sowing").into(),
        say!("brief-free-turn").into(),
        landing(game.variant()).into(),
        say!("brief-ending").into(),
    ]
}

pub fn lead(game: &Game, house: HouseRules, is_upright: bool) -> String {
    let players = Players::you_and_opponent(Side::South);
    paragraph(&[say!("rules-aim"), &start(game, house, &players), yours(is_upright)])
}

pub fn lesson_step(step: usize, steps: usize) -> String {
    say!("lesson-step", step, steps)
}

/// A heading, and the paragraph under it.
pub type Passage = (&'static str, &'static str);

pub fn passages() -> [Passage; 4] {
    [
        (say!("about-winning"), say!("about-winning-text")),
        (say!("about-controls"), say!("about-controls-text")),
        (say!("about-house-rules"), say!("about-house-rules-text")),
        (say!("about-origin"), say!("about-origin-text")),
    ]
}

pub fn keyboard() -> Passage {
    (say!("about-keys"), say!("about-keys-text"))
}

pub fn answers() -> [Passage; 4] {
    [
        (say!("about-strength"), say!("about-strength-text")),
        (say!("about-no-capture"), say!("about-no-capture-text")),
        (say!("about-leftovers"), say!("about-leftovers-text")),
        (say!("about-empty-side"), say!("about-empty-side-text")),
    ]
}

/// Describes a first move's result with best play. `margin` is for the side that makes the move.
pub fn first_move(margin: i32) -> String {
    let count = margin.abs();
    if margin > 0 { say!("opening-wins", count) } else { say!("opening-loses", count) }
}
