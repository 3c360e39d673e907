//! The text that names a game's rules, and the text of the rules page.

use super::{challenge, opponents, paragraph, play, players::Players};
use crate::{
    game::{
        choices::{Choices, Starter},
        head_start::HeadStart,
        house_rules::{Deal, HouseRules},
        session::Session,
        setup::Setup,
        sheet::Sheet,
    },
    rules::{Capture, Game, GameType, Seeds, Side, Variant},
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

/// The sheet's summary of its folded options: "You start · 5 seeds a pit".
pub fn options_in_brief(choices: &Choices) -> String {
    let players = opponents::players(choices.mode);
    let starter = match choices.starter {
        Starter::You => say!("sheet-starts", who = players.who(Side::South)),
        Starter::Opponent => say!("sheet-starts", who = players.who(Side::North)),
        Starter::TakeTurns => say!("sheet-take-turns").to_owned(),
    };
    let mut house = choices.house;
    // The game has a picture of its own.
    if Sheet::GAMES.contains(&house.variant) {
        house.variant = Variant::Standard;
    }
    match unusual(house, &players) {
        Some(unusual) => format!("{starter} · {unusual}"),
        None => starter,
    }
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

fn practice_under(variant: Variant) -> String {
    match variant {
        Variant::Standard => say!("rules-practice").to_owned(),
        variant => format!("{} · {}", say!("rules-practice"), opponents::variant(variant)),
    }
}

/// The name of the game, as the sheet's pictures have it.
pub fn game_name(variant: Variant) -> &'static str {
    match variant {
        Variant::Standard | Variant::EmptyCapture | Variant::NoCapture => say!("game-kalah"),
        Variant::Avalanche | Variant::Oware => opponents::variant(variant),
    }
}

pub fn game_type(game: GameType) -> &'static str {
    game_name(game.usual_variant())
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
        Variant::Oware => say!("rules-landing-oware"),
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

pub fn in_brief(session: &Session, is_upright: bool) -> Vec<String> {
    let game = session.game();
    let board = start(game, session.setup().house, &play::players_of(session));
    let landing = landing(game.variant());
    let rules = match game.game_type() {
        GameType::Kalah => {
            [say!("brief-sowing"), say!("brief-free-turn"), landing, say!("brief-ending")]
        }
        GameType::Oware => [
            say!("brief-oware-sowing"),
            landing,
            say!("brief-oware-feeding"),
            say!("brief-oware-ending"),
        ],
    };
    [paragraph(&[&board, yours(is_upright)])].into_iter().chain(rules.map(str::to_owned)).collect()
}

pub fn lead(game: &Game, house: HouseRules, is_upright: bool) -> String {
    let players = Players::you_and_opponent(Side::South);
    let aim = match game.game_type() {
        GameType::Kalah => say!("rules-aim"),
        GameType::Oware => say!("rules-oware-aim"),
    };
    paragraph(&[aim, &start(game, house, &players), yours(is_upright)])
}

/// The title and the description of a game's rules page.
pub fn rules_page(game: GameType) -> Passage {
    match game {
        GameType::Kalah => (say!("rules-page"), say!("rules-page-about")),
        GameType::Oware => (say!("oware-rules-page"), say!("oware-rules-page-about")),
    }
}

pub fn tips_page(game: GameType) -> Passage {
    match game {
        GameType::Kalah => (say!("tips-page"), say!("tips-page-about")),
        GameType::Oware => (say!("oware-tips-page"), say!("oware-tips-page-about")),
    }
}

pub fn lesson_page(game: GameType) -> Passage {
    match game {
        GameType::Kalah => (say!("lesson-page"), say!("lesson-page-about")),
        GameType::Oware => (say!("oware-lesson-page"), say!("oware-lesson-page-about")),
    }
}

pub fn lesson_offer(game: GameType) -> &'static str {
    match game {
        GameType::Kalah => say!("lesson-offer"),
        GameType::Oware => say!("oware-lesson-offer"),
    }
}

/// The game that speakers of the page's language are most likely to know.
pub fn local_game() -> GameType {
    say!("language-game").parse().unwrap_or_default()
}

pub fn lesson_step(step: usize, steps: usize) -> String {
    say!("lesson-step", step, steps)
}

/// A heading, and the paragraph under it.
pub type Passage = (&'static str, &'static str);

pub fn passages(game: GameType) -> Vec<Passage> {
    let controls = (say!("about-controls"), say!("about-controls-text"));
    match game {
        GameType::Kalah => vec![
            (say!("about-winning"), say!("about-winning-text")),
            controls,
            (say!("about-house-rules"), say!("about-house-rules-text")),
            (say!("about-origin"), say!("about-origin-text")),
        ],
        GameType::Oware => vec![
            (say!("about-winning"), say!("about-oware-winning-text")),
            controls,
            (say!("about-origin"), say!("about-oware-origin-text")),
        ],
    }
}

pub fn keyboard() -> Passage {
    (say!("about-keys"), say!("about-keys-text"))
}

pub fn answers(game: GameType) -> [Passage; 4] {
    let leftovers = (say!("about-leftovers"), say!("about-leftovers-text"));
    match game {
        GameType::Kalah => [
            (say!("about-strength"), say!("about-strength-text")),
            (say!("about-no-capture"), say!("about-no-capture-text")),
            leftovers,
            (say!("about-empty-side"), say!("about-empty-side-text")),
        ],
        GameType::Oware => [
            (say!("about-strength"), say!("about-oware-strength-text")),
            (say!("about-no-capture"), say!("about-oware-no-capture-text")),
            leftovers,
            (say!("about-oware-versions"), say!("about-oware-versions-text")),
        ],
    }
}

/// Describes a first move's result with best play. `margin` is for the side that makes the move.
pub fn first_move(margin: i32) -> String {
    let count = margin.abs();
    if margin > 0 { say!("opening-wins", count) } else { say!("opening-loses", count) }
}
