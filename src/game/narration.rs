//! A game in words, for the status line and for screen readers.

use std::cmp::Ordering;

use super::session::{Names, Opponent, Session};
use crate::{
    rules::{Capture, Game, Hole, Landing, Move, Position, Side},
    text,
};

/// What the two sides are called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    /// Addressed as "you".
    pub you: Option<Side>,
    names: [String; 2],
}

impl Cast {
    pub fn you_against(you: Side, opponent: &str) -> Self {
        let name = |side| if side == you { "You" } else { opponent }.to_owned();
        Self { you: Some(you), names: [name(Side::South), name(Side::North)] }
    }

    /// Two people, neither of them "you".
    pub fn named(names: &Names) -> Self {
        let name = |side, unnamed: &str| match names.of(side) {
            "" => unnamed.to_owned(),
            name => name.to_owned(),
        };
        Self { you: None, names: [name(Side::South, "South"), name(Side::North, "North")] }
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

    /// "Your pit 3, 4 seeds".
    pub fn label(&self, hole: Hole, seeds: u8) -> String {
        match hole {
            Hole::Pit(side, pit) => {
                format!("{} pit {pit}, {}", self.whose(side), text::seeds(seeds))
            }
            Hole::Store(side) => format!("{} store, {}", self.whose(side), text::seeds(seeds)),
        }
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
            Some((side, seeds @ 1..)) => {
                format!(" {} swept up the last {}.", self.name(side), text::seeds(seeds))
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
        let winner = if position.lead(Side::South) > 0 { Side::South } else { Side::North };
        let (more, fewer) = (position.store(winner), position.store(!winner));
        if more == fewer {
            return format!("A draw, {more}–{fewer}.");
        }
        format!("{} {more}–{fewer}.", self.does(winner, "win"))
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

pub fn capture_rule(capture: Capture) -> &'static str {
    match capture {
        Capture::Standard => {
            "If your last seed lands in an empty pit of yours, and the pit across has seeds, \
             store them all. With nothing across, the seed stays."
        }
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
