//! The levels, and the choices of the sheet that starts a game.

use super::{play, players::Players};
use crate::{
    engine::levels::Level,
    game::{
        choices::{Mode, Starter},
        house::House,
        identity::Names,
        rung::Rung,
        session::{Deal, Session},
    },
    record::{
        ladder::{Crown, Seat, Shortfall},
        next_step::NextStep,
    },
    rules::{Side, Variant},
};

pub const TITLE: &str = "Start a game";
pub const CHANGE: &str = "Change the opponent or the rules";
pub const FIRST_MOVE: &str = "First move";
pub const AGAINST: &str = "Play against";
pub const PLAY_A_FRIEND: &str = "Play a friend";
pub const BY_LINK_NOTE: &str = "Play a turn, send the link by any chat or mail, and get one back.";
pub const YOUR_NAME: &str = "Your name";
pub const FACE_TO_FACE: &str = "Sit face to face";
pub const ALLOW_HINTS: &str = "Allow hints";
pub const START: &str = "Start game";
pub const CROWNS_NOTE: &str = "Win under the standard rules, with no hint or undo, to earn a \
    crown. There is one for moving first, and one for moving second. Master has only the first. A \
    friend's challenge earns none.";
pub const AVALANCHE_NOTE: &str = "In avalanche a perfect first turn usually decides the game. \
    Expect the top levels to find one if they start, or if you leave them the chance.";
pub const UNBEATABLE: &str = "Master cannot be beaten when it starts.";
pub const ABANDON: &str = "Start a new game?";
pub const ABANDON_TEXT: &str = "The game that you are playing will be lost. It will not count.";
pub const ASK_TO_ABANDON: [&str; 3] = [ABANDON, ABANDON_TEXT, "Start a new game"];
pub const WHICH_BOARD: &str = "You can play this board again, or have a new one.";
pub const BOARD_IS_READY: &str = "The board is already set up for a new game.";
pub const NO_FAIR_BOARDS: &str = "A fair board needs 4 seeds, standard capture and no head start.";
pub const NEW_BOARD: &str = "New board";

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Computer => "The computer",
        Mode::Beside => "A friend here",
        Mode::ByLink => "A friend by link",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Gentle => "Gentle",
        Level::Beginner => "Beginner",
        Level::Apprentice => "Apprentice",
        Level::Classic => "Classic",
        Level::Strong => "Strong",
        Level::Expert => "Expert",
        Level::Master => "Master",
    }
}

pub fn character(level: Level, house: House) -> &'static str {
    match level {
        Level::Gentle => "Still learning to count",
        Level::Beginner => "Loves a big handful, and misses a lot",
        Level::Apprentice => "Knows the tricks, but often forgets",
        Level::Classic => "Steady. Looks one move ahead",
        Level::Strong => "A sharp eye, but can be tricked",
        Level::Expert => "Plans ahead, and rarely makes a mistake",
        Level::Master if house.has_unbeatable_start() => "Proven unbeatable when it starts",
        Level::Master => "Searches deep. Unproven under these rules",
    }
}

/// The two sides of a game that has not started.
pub fn players(mode: Mode) -> Players {
    match mode {
        Mode::Computer => play::against_computer(),
        Mode::Beside => play::two_players(&Names::default()),
        Mode::ByLink => Players::you_against(Side::South, play::FRIEND),
    }
}

pub fn starter(starter: Starter, mode: Mode) -> String {
    match starter {
        Starter::You => players(mode).name(Side::South).to_owned(),
        Starter::Opponent => players(mode).name(Side::North).to_owned(),
        Starter::TakeTurns => "Take turns".to_owned(),
    }
}

pub fn crown(seat: Seat, is_held: bool) -> &'static str {
    match (seat, is_held) {
        (Seat::First, true) => "Crown for moving first: earned",
        (Seat::First, false) => "Crown for moving first: not yet",
        (Seat::Second, true) => "Crown for moving second: earned",
        (Seat::Second, false) => "Crown for moving second: not yet",
    }
}

pub fn new_crown(crown: Crown) -> String {
    match crown.seat {
        Seat::First => format!("New crown: {}, moving first", level(crown.level)),
        Seat::Second => format!("New crown: {}, moving second", level(crown.level)),
    }
}

pub fn shortfall(cause: Shortfall) -> &'static str {
    match cause {
        Shortfall::Practice => "This was practice, so it does not count in Wins.",
        Shortfall::Challenge => "A challenge earns no crown.",
        Shortfall::HeadStart => "Win without a head start to earn a crown.",
        Shortfall::HouseRules => "Win under the standard rules to earn a crown.",
        Shortfall::Hint => "Win without a hint to earn a crown.",
        Shortfall::Undo => "Win without an undo to earn a crown.",
    }
}

pub fn start_against(opponent: Level) -> String {
    format!("Start against {}", level(opponent))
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
    if same.challenge.is_some() { "Try the challenge again" } else { "Same board" }
}

fn step_up(from: Rung, to: Rung) -> String {
    match to.head_start {
        _ if to.level != from.level => format!("Next: {}", level(to.level)),
        Some(smaller) => format!("Next: a head start of {}", smaller.seeds()),
        None => "Next: no head start".to_owned(),
    }
}

fn step_down(from: Rung, to: Rung) -> String {
    match to.head_start {
        _ if to.level != from.level => format!("Try an easier game: {}", level(to.level)),
        Some(own) if own.side == Side::South => format!("Try a head start of {}", own.seeds()),
        Some(theirs) => format!("Give a head start of only {}", theirs.seeds()),
        None => "Try with no head start".to_owned(),
    }
}

pub const HOUSE_RULES: &str = "House rules";
pub const SEEDS_PER_PIT: &str = "Seeds per pit";
pub const SOWING: &str = "Sowing";
pub const CAPTURE: &str = "Capture";
pub const BOARD: &str = "Board";
pub const HEAD_START: &str = "Head start";
pub const HEAD_START_FOR: &str = "Who gets it";
pub const HEAD_START_NOTE: &str = "These seeds begin in one store. They come from both rows.";

pub fn head_start(seeds: u8) -> String {
    if seeds == 0 { "None".to_owned() } else { seeds.to_string() }
}

pub fn deal(deal: Deal) -> &'static str {
    match deal {
        Deal::Even => "Even",
        Deal::Random => "Random",
        Deal::Fair => "Fair",
    }
}

pub fn deal_note(house: House) -> &'static str {
    match house.deal {
        Deal::Random => {
            "Both rows get the same uneven start, so no opening can be learnt by heart."
        }
        Deal::Even | Deal::Fair if house.has_fair_boards() => {
            "On the even board, moving first is a big help. A fair board takes that help away."
        }
        Deal::Even | Deal::Fair => NO_FAIR_BOARDS,
    }
}

pub fn variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Standard => "Standard capture",
        Variant::EmptyCapture => "Empty capture",
        Variant::NoCapture => "No capture",
        Variant::Avalanche => "Avalanche",
    }
}
