//! A game in words, for the status line and for screen readers.

use std::cmp::Ordering;

use super::{
    archive::Archive,
    format::Unreadable,
    route::Replay,
    session::{Names, Opponent, Session},
};
use crate::{
    engine::{book, level::Level},
    rules::{Capture, Game, Hole, Landing, Move, Position, Side},
    text,
};

/// What the two sides are called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    /// Addressed as "you".
    pub you: Option<Side>,
    names: [String; 2],
    /// Whether each side's pits are played from this device.
    plays_here: [bool; 2],
}

impl Cast {
    pub fn you_against(you: Side, opponent: &str) -> Self {
        let name = |side| if side == you { "You" } else { opponent }.to_owned();
        let plays_here = [Side::South, Side::North].map(|side| side == you);
        Self { you: Some(you), names: [name(Side::South), name(Side::North)], plays_here }
    }

    /// Two people, neither of them "you".
    pub fn named(names: &Names) -> Self {
        let name = |side, unnamed: &str| match names.of(side) {
            "" => unnamed.to_owned(),
            name => name.to_owned(),
        };
        Self {
            you: None,
            names: [name(Side::South, "South"), name(Side::North, "North")],
            plays_here: [true; 2],
        }
    }

    pub fn of(session: &Session) -> Self {
        match session.opponent {
            Opponent::Computer(_) => Self::you_against(Side::South, "Computer"),
            Opponent::Beside => Self::named(&session.names),
            Opponent::ByLink(side) => match session.names.of(!side) {
                "" => Self::you_against(side, "Friend"),
                name => Self::you_against(side, name),
            },
        }
    }

    pub fn of_replay(replay: &Replay) -> Self {
        match replay.level {
            Some(_) => Self::you_against(Side::South, "Computer"),
            None => Self::named(&replay.names),
        }
    }

    /// For a board on which the reader moves for both sides, or for neither.
    pub fn playing_both(self, both: bool) -> Self {
        Self { plays_here: [both; 2], ..self }
    }

    pub fn plays_here(&self, side: Side) -> bool {
        self.plays_here[side as usize]
    }

    pub fn name(&self, side: Side) -> &str {
        &self.names[side as usize]
    }

    /// "Your", "Computer's".
    pub fn whose(&self, side: Side) -> String {
        if self.you == Some(side) { "Your".to_owned() } else { format!("{}'s", self.name(side)) }
    }

    /// "You win", "Computer wins".
    pub fn does(&self, side: Side, verb: &str) -> String {
        format!("{} {verb}{}", self.name(side), if self.you == Some(side) { "" } else { "s" })
    }

    /// "Your pit 3", "Computer's store".
    pub fn place(&self, hole: Hole) -> String {
        match hole {
            Hole::Pit(side, pit) => format!("{} pit {pit}", self.whose(side)),
            Hole::Store(side) => format!("{} store", self.whose(side)),
        }
    }

    /// "Your pit 3, 4 seeds".
    pub fn label(&self, hole: Hole, seeds: u8) -> String {
        format!("{}, {}", self.place(hole), text::seeds(seeds))
    }

    /// What a move did.
    pub fn report(&self, played: &Move) -> String {
        let outcome = match played.landing {
            Landing::FreeTurn if played.goes_again() => " and earned a free turn".to_owned(),
            Landing::Capture { seeds, .. } => format!(" and captured {}", text::seeds(seeds)),
            Landing::Empty(_) => ". No capture: the pit across was empty".to_owned(),
            Landing::FreeTurn | Landing::Plain => String::new(),
        };
        let sweep = match played.sweep {
            Some((side, 1)) => format!(" {} swept up the last seed.", self.name(side)),
            Some((side, seeds @ 2..)) => {
                format!(" {} swept up the last {seeds} seeds.", self.name(side))
            }
            _ => String::new(),
        };
        format!("{} played pit {}{outcome}.{sweep}", self.name(played.side), played.pit)
    }

    /// Whose move it is, or the result.
    pub fn standing(&self, position: &Position) -> String {
        if let Some(side) = position.to_move() {
            return format!("{} move.", self.whose(side));
        }
        let (headline, score) = self.outcome(position);
        let comma = if position.lead(Side::South) == 0 { "," } else { "" };
        format!("{headline}{comma} {score}.")
    }

    /// Who won a finished game, and the score with the winner's store first.
    pub fn outcome(&self, position: &Position) -> (String, String) {
        let winner = if position.lead(Side::South) > 0 { Side::South } else { Side::North };
        let (more, fewer) = (position.store(winner), position.store(!winner));
        let headline = if more == fewer { "A draw".to_owned() } else { self.does(winner, "win") };
        (headline, format!("{more}–{fewer}"))
    }

    /// The whole board, for someone who cannot see it.
    pub fn read_out(&self, position: &Position, near: Side) -> String {
        let row = |side| {
            let pits = position.row(side).map(|seeds| seeds.to_string()).join(", ");
            format!("{} pits 1 to 6: {pits}. Store: {}.", self.whose(side), position.store(side))
        };
        format!("{} {} {}", row(near), row(!near), self.standing(position))
    }

    /// What `side`'s margin means: "You win by 4", "A draw".
    pub fn outlook(&self, side: Side, margin: i32) -> String {
        let winner = if margin > 0 { side } else { !side };
        if margin == 0 {
            "A draw".to_owned()
        } else {
            format!("{} by {}", self.does(winner, "win"), margin.abs())
        }
    }
}

/// "4 seeds a pit, standard capture".
pub fn rules_in_force(game: &Game) -> String {
    let start = if game.is_set_up() {
        "Set-up position".to_owned()
    } else {
        format!("{} a pit", text::seeds(game.rules().seeds.count()))
    };
    format!("{start}, {} capture", game.rules().capture)
}

pub fn start_rule(game: &Game) -> String {
    let yours = "The near row and the store on the right are yours.";
    if game.is_set_up() {
        return yours.to_owned();
    }
    format!("Every pit starts with {}. {yours}", text::seeds(game.rules().seeds.count()))
}

/// The rules in force, what can truly be said of the opponent, and whether the game counts.
pub fn game_note(session: &Session) -> String {
    let level = session.level().map_or("", |level| level_note(level, session));
    let practice = match session.practice_from {
        Some(_) => " This is practice, and does not count as a win.",
        None => "",
    };
    format!("{}. {level}{practice}", rules_in_force(&session.game))
}

fn level_note(level: Level, session: &Session) -> &'static str {
    // Moves that were given to Master may already have thrown its win away.
    let is_its_own = session.practice_from.unwrap_or(0) == 0;
    match level {
        Level::Beginner => "Beginner misses a lot, and never looks at your reply.",
        Level::Classic => "Classic looks one move ahead.",
        Level::Strong => "Strong has a good eye for a position, but can be out-thought.",
        Level::Expert => "Expert looks several moves ahead, and seldom slips.",
        Level::Master if !(is_its_own && book::applies_to(&session.game)) => {
            "Master searches as deeply as it can. Nothing is proven for this game."
        }
        Level::Master if session.game.rules().first == Side::North => {
            "Master cannot be beaten when it starts: every move it plays is proven to keep the win."
        }
        Level::Master => "You start, so Master can be beaten, but only by near-perfect play.",
    }
}

/// A sentence for each kind of trouble that storage has met: writing, newer data, damage.
pub fn storage_problems(archive: &Archive) -> [Option<String>; 3] {
    let newer = archive.unreadable().filter(|it| matches!(it, Unreadable::Newer(_))).count();
    let damaged = archive.unreadable().count() - newer;
    let left = |items: usize, cause: &str| {
        (items > 0).then(|| {
            let items = text::count(items, "saved item");
            format!(
                "Could not read {items}: {cause}. Nothing was deleted, and the rest has loaded."
            )
        })
    };
    let cannot_save = "This browser cannot save: its storage is full or denied. You can play on, \
                       but new games will be gone when you close the tab.";
    [
        archive.write_failed().then(|| cannot_save.to_owned()),
        left(newer, "the data is from a newer version of Mancala"),
        left(damaged, "the data is damaged"),
    ]
}

pub fn capture_rule(capture: Capture) -> &'static str {
    match capture {
        Capture::Standard => {
            "If your last seed lands in an empty pit of yours, and the pit across has seeds, \
             store them all. With nothing across, the seed stays."
        }
        Capture::None => "Nothing is ever captured.",
        Capture::Empty => {
            "If your last seed lands in an empty pit of yours, store it with any seeds from \
             the pit across. It is stored even with nothing across."
        }
    }
}

/// What a move would do, in a word or two.
pub fn promise(played: &Move) -> Option<String> {
    match played.landing {
        Landing::Capture { seeds, .. } => Some(format!("Capture {seeds}")),
        _ if played.after.is_over() => Some("Ends the game".to_owned()),
        Landing::FreeTurn => Some("Free turn".to_owned()),
        Landing::Empty(_) => Some("No capture".to_owned()),
        Landing::Plain => None,
    }
}

pub fn result_word(result: Ordering) -> &'static str {
    ["Loss", "Draw", "Win"][(result as i8 + 1) as usize]
}

/// Who a game was against: "Classic", "Ana and Bo", "Friend, by link".
pub fn against(session: &Session) -> String {
    let cast = Cast::of(session);
    match session.opponent {
        Opponent::Computer(level) => level.name().to_owned(),
        Opponent::Beside => format!("{} and {}", cast.name(Side::South), cast.name(Side::North)),
        Opponent::ByLink(side) => format!("{}, by link", cast.name(!side)),
    }
}

/// The near side's store, then the other's.
pub fn score(session: &Session) -> String {
    let (position, near) = (session.game.position(), session.near_side());
    format!("{}–{}", position.store(near), position.store(!near))
}
