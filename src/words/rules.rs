//! The rules in force, and the prose of the rules page.

use super::{
    challenge,
    numbers::seeds,
    opponents, play,
    players::{Players, Who},
};
use crate::{
    game::{
        head_start::HeadStart,
        house::House,
        session::{Deal, Session},
    },
    rules::{Capture, Game, Seeds, Sowing, Variant},
};

pub const STANDARD: &str = "Standard rules";
pub const TITLE: &str = "How to play";
pub const FULL_RULES: &str = "Full rules";
pub const SHOWN_FOR: &str = "Rules shown";
pub const TIPS: &str = "Tips for winning";
pub const TIPS_LEAD: &str =
    "Each tip comes with a position that proves it. Play the marked pit, or try another and see.";
pub const FIRST_SEAT: &str = "The opening, moving first";
pub const SECOND_SEAT: &str = "The opening, moving second";
pub const PRACTICE_NOTE: &str = "This is practice, and does not count as a win.";

/// What differs from the standard rules, if anything: "5 seeds a pit · Avalanche".
pub(crate) fn unusual(house: House, players: &Players) -> Option<String> {
    let parts = [
        (house.seeds != Seeds::STANDARD).then(|| format!("{} a pit", seeds(house.seeds.count()))),
        (house.variant != Variant::Standard).then(|| opponents::variant(house.variant).to_owned()),
        (house.deal != Deal::Even).then(|| format!("{} board", opponents::deal(house.deal))),
        house.head_start.map(|it| head_start(it, players)),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| parts.join(" · "))
}

pub fn head_start(head_start: HeadStart, players: &Players) -> String {
    match players.who(head_start.side) {
        Who::You => format!("Head start of {} for you", head_start.seeds()),
        Who::Named(name) => format!("Head start of {} for {name}", head_start.seeds()),
    }
}

pub fn in_force(house: House, players: &Players) -> String {
    unusual(house, players).unwrap_or_else(|| STANDARD.to_owned())
}

/// What sets a game apart from a standard one, if anything.
pub fn unusual_in(session: &Session) -> Option<String> {
    if session.practice_from.is_some() {
        return Some(practice_under(session.game.variant()));
    }
    let house = unusual(House::of(&session.game, session.deal), &play::players_of(session));
    match (session.challenge.as_deref().map(|it| challenge::label(it, &session.game)), house) {
        (Some(to_beat), Some(house)) => Some(format!("{to_beat} · {house}")),
        (to_beat, house) => to_beat.or(house),
    }
}

pub fn of_game(session: &Session) -> String {
    unusual_in(session).unwrap_or_else(|| STANDARD.to_owned())
}

fn practice_under(variant: Variant) -> String {
    match variant {
        Variant::Standard => "Practice".to_owned(),
        variant => format!("Practice · {}", opponents::variant(variant)),
    }
}

pub fn sowing(sowing: Sowing) -> &'static str {
    match sowing {
        Sowing::Single => "Single",
        Sowing::Avalanche => "Avalanche",
    }
}

pub fn capture(capture: Capture) -> &'static str {
    match capture {
        Capture::Standard => "Standard",
        Capture::Empty => "Empty",
        Capture::None => "None",
    }
}

/// The rule that sets a variant apart.
pub fn landing(variant: Variant) -> &'static str {
    match variant {
        Variant::Standard => {
            "If your last seed lands in an empty pit of yours, and the pit across has seeds, \
             store them all. With nothing across, the seed stays."
        }
        Variant::EmptyCapture => {
            "If your last seed lands in an empty pit of yours, store it with any seeds from \
             the pit across. It is stored even with nothing across."
        }
        Variant::NoCapture => "Nothing is ever captured: a seed stays where it lands.",
        Variant::Avalanche => {
            "If your last seed lands among others, in either row, lift them all and sow on, \
             until it lands in your store or an empty pit. Nothing is captured."
        }
    }
}

fn yours(is_upright: bool) -> &'static str {
    if is_upright {
        "The left column and the store at the bottom are yours."
    } else {
        "The near row and the store on the right are yours."
    }
}

/// How a game's seeds lie at its start.
fn start(game: &Game, deal: Deal) -> String {
    if let Some(head_start) = HeadStart::on(&game.start()) {
        return format!("One store has a head start of {}.", seeds(head_start.seeds()));
    }
    match deal {
        Deal::Fair => "This is a fair board. It is uneven on purpose, so that moving first is no \
                       advantage."
            .to_owned(),
        Deal::Random => "This is a random board. Both sides start with the same pits.".to_owned(),
        Deal::Even if game.is_set_up() => "This game starts from a board of its own.".to_owned(),
        Deal::Even => format!("Each side has six pits of {}.", seeds(game.rules().seeds.count())),
    }
}

pub fn in_brief(game: &Game, deal: Deal, is_upright: bool) -> [String; 5] {
    [
        format!("{} {}", start(game, deal), yours(is_upright)),
        "Pick a pit to sow its seeds anticlockwise, one in each hole. Skip your opponent's store."
            .into(),
        "If your last seed lands in your store, move again.".into(),
        landing(game.variant()).into(),
        "When either side's pits are empty, each side stores what is left in its own. The fuller \
         store wins."
            .into(),
    ]
}

pub fn lead(game: &Game, deal: Deal, is_upright: bool) -> String {
    format!(
        "Gather more seeds in your store than your opponent does. {} {}",
        start(game, deal),
        yours(is_upright)
    )
}

pub fn lesson_step(step: usize, steps: usize) -> String {
    format!("Step {step} of {steps}")
}

/// A heading, and the paragraph under it.
pub type Passage = (&'static str, &'static str);

pub const MORE: &str = "Good to know";
pub const PASSAGES: [Passage; 4] = [
    (
        "Winning",
        "The fuller store wins, and equal stores draw. Passing half the seeds settles it. You can \
         play on, or skip to the end.",
    ),
    (
        "Controls",
        "Pits that you can play are lit. Press one to sow it. To see where its seeds would go, \
         point at it, or hold your finger on it.",
    ),
    (
        "House rules",
        "Press your opponent's name above the board. There you can choose who moves first, a head \
         start, 3 to 6 seeds a pit, the capture rule, avalanche sowing, and random or fair boards.",
    ),
    (
        "Where it comes from",
        "Mancala is an Arabic word for a whole family of sowing games, among the oldest board \
         games still played. Its members, such as Oware and Bao, are at home across Africa, the \
         Middle East and Asia. This one is Kalah, devised by William Julius Champion Jr. in the \
         United States in the mid-1900s. It is the game that most North Americans mean by Mancala.",
    ),
];

pub const KEYBOARD: Passage = (
    "Keys",
    "Press a pit's number, 1 to 6. Or reach it with Tab, and press Enter or Space. The ? key lists \
     all the keys.",
);

pub const QUESTIONS: &str = "Questions";
pub const ANSWERS: [Passage; 4] = [
    (
        "How strong is the computer?",
        "There are seven levels, and each beats the one below most of the time. A small child can \
         beat Gentle. Classic looks one move ahead. Under the standard rules Master \
         cannot be beaten when it starts, because it plays only moves that are proven to keep the \
         win. When you start, near-perfect play beats it, but it keeps any draw or win that you \
         give it.",
    ),
    (
        "Why did my last seed capture nothing?",
        "A standard capture needs three things: the pit is one of yours, it was empty, and the pit \
         across has seeds. All are judged after the sowing, so a pit that got a seed earlier in \
         the same lap is no longer empty.",
    ),
    (
        "Do seeds left on the board count?",
        "Yes. When the game ends, they go to the owner of the pits that they are in.",
    ),
    (
        "In avalanche, what if a side is emptied in mid-move?",
        "The sowing goes on. An empty side ends the game only once the sowing has stopped. Other \
         programs differ on this.",
    ),
];
