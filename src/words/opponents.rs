//! The text for the levels, the crowns and the new-game sheet.

use super::{numbers::all_of, play, players::Players};
use crate::{
    engine::levels::Level,
    game::{
        choices::{Mode, Starter},
        house_rules::{Deal, HouseRules},
        names::Names,
        rung::Rung,
        session::Session,
    },
    record::{
        crowns::{Crown, Seat, Shortfall},
        next_step::NextStep,
    },
    rules::{Side, Variant},
    say,
};

/// The title, text and confirming button of the question before abandoning a game.
pub fn ask_to_abandon() -> [&'static str; 3] {
    [say!("sheet-abandon"), say!("sheet-abandon-text"), say!("sheet-abandon-yes")]
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Computer => say!("sheet-mode-computer"),
        Mode::SameDevice => say!("sheet-mode-beside"),
        Mode::Remote => say!("sheet-mode-by-link"),
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Gentle => say!("level-gentle"),
        Level::Beginner => say!("level-beginner"),
        Level::Apprentice => say!("level-apprentice"),
        Level::Classic => say!("level-classic"),
        Level::Strong => say!("level-strong"),
        Level::Expert => say!("level-expert"),
        Level::Master => say!("level-master"),
    }
}

pub fn character(level: Level, house: HouseRules) -> &'static str {
    match level {
        Level::Gentle => say!("character-gentle"),
        Level::Beginner => say!("character-beginner"),
        Level::Apprentice => say!("character-apprentice"),
        Level::Classic => say!("character-classic"),
        Level::Strong => say!("character-strong"),
        Level::Expert => say!("character-expert"),
        Level::Master if house.has_unbeatable_start() => say!("character-master-proven"),
        Level::Master if house.variant == Variant::Oware => say!("character-master-oware"),
        Level::Master => say!("character-master"),
    }
}

/// What the two sides are called in a game of this mode that has not started yet.
pub fn players(mode: Mode) -> Players {
    match mode {
        Mode::Computer => play::against_computer(),
        Mode::SameDevice => play::two_players(&Names::default()),
        Mode::Remote => Players::you_against(Side::South, say!("play-friend")),
    }
}

pub fn starter(starter: Starter, mode: Mode) -> String {
    match starter {
        Starter::You => players(mode).name(Side::South).to_owned(),
        Starter::Opponent => players(mode).name(Side::North).to_owned(),
        Starter::TakeTurns => say!("sheet-take-turns").to_owned(),
    }
}

pub fn crown(seat: Seat, is_held: bool) -> &'static str {
    match (seat, is_held) {
        (Seat::First, true) => say!("crown-first-held"),
        (Seat::First, false) => say!("crown-first-missing"),
        (Seat::Second, true) => say!("crown-second-held"),
        (Seat::Second, false) => say!("crown-second-missing"),
    }
}

pub fn new_crown(crown: Crown) -> String {
    match crown.seat {
        Seat::First => say!("new-crown-first", level = level(crown.level)),
        Seat::Second => say!("new-crown-second", level = level(crown.level)),
    }
}

/// What a win would have needed to earn a crown, if anything.
pub fn shortfall(causes: &[Shortfall]) -> Option<String> {
    let mut needs = Vec::new();
    for cause in causes {
        needs.push(match cause {
            Shortfall::Practice => return Some(say!("shortfall-practice").to_owned()),
            Shortfall::Challenge => return Some(say!("shortfall-challenge").to_owned()),
            Shortfall::HouseRules => say!("need-standard-rules"),
            Shortfall::HeadStart => say!("need-no-head-start"),
            Shortfall::Hint => say!("need-no-hint"),
            Shortfall::Warning => say!("need-no-warnings"),
            Shortfall::Undo => say!("need-no-undo"),
        });
    }
    (!needs.is_empty()).then(|| say!("shortfall", needs = all_of(&needs)))
}

pub fn start_against(opponent: Level) -> String {
    say!("sheet-start-against", level = level(opponent))
}

/// The label of the button that leads to another rung, if there is one, and that rung.
pub fn step(from: Rung, next: NextStep) -> Option<(String, Rung)> {
    match next {
        NextStep::Up(to) | NextStep::AgainOrUp(to) => Some((step_up(from, to), to)),
        NextStep::Down(to) => Some((step_down(from, to), to)),
        NextStep::Again | NextStep::SameChallenge => None,
    }
}

pub fn same_board(same: &Session) -> &'static str {
    if same.challenge().is_some() { say!("next-same-challenge") } else { say!("next-same-board") }
}

fn step_up(from: Rung, to: Rung) -> String {
    match to.head_start {
        _ if to.level != from.level => say!("next-level", level = level(to.level)),
        Some(smaller) => say!("next-head-start", count = smaller.seeds()),
        None => say!("next-no-head-start").to_owned(),
    }
}

fn step_down(from: Rung, to: Rung) -> String {
    match to.head_start {
        _ if to.level != from.level => say!("easier-level", level = level(to.level)),
        Some(own) if own.side == Side::South => say!("easier-head-start", count = own.seeds()),
        Some(theirs) => say!("easier-give-less", count = theirs.seeds()),
        None => say!("easier-give-none").to_owned(),
    }
}

pub fn head_start(seeds: u8) -> String {
    if seeds == 0 { say!("sheet-no-head-start").to_owned() } else { seeds.to_string() }
}

pub fn deal(deal: Deal) -> &'static str {
    match deal {
        Deal::Even => say!("sheet-deal-even"),
        Deal::Random => say!("sheet-deal-random"),
        Deal::Fair => say!("sheet-deal-fair"),
    }
}

pub fn variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Standard => say!("variant-standard"),
        Variant::EmptyCapture => say!("variant-empty-capture"),
        Variant::NoCapture => say!("variant-no-capture"),
        Variant::Avalanche => say!("variant-avalanche"),
        Variant::Oware => say!("game-oware"),
    }
}
