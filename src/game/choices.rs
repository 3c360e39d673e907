//! What a player chooses for a new game, and the game that those choices start.

use super::{
    house_rules::HouseRules,
    id::GameId,
    kind::{Kind, Remote},
    names::Names,
    rung::Rung,
    session::Session,
    setup::Setup,
};
use crate::{
    engine::levels::Level,
    rules::{Side, keywords},
};

keywords! {
    /// The kind of game that a player asks for.
    Mode, "the opponent" {
        #[default]
        Computer = "computer",
        SameDevice = "beside",
        Remote = "link",
    }
}

keywords! {
    /// Who makes the first move.
    Starter, "the first move" {
        #[default]
        You = "you",
        Opponent = "opponent",
        TakeTurns = "turns",
    }
}

impl From<Side> for Starter {
    fn from(first: Side) -> Self {
        if first == Side::South { Self::You } else { Self::Opponent }
    }
}

/// The values of the new-game form. Those that the mode does not use are remembered for later.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub mode: Mode,
    pub level: Level,
    pub starter: Starter,
    pub house: HouseRules,
    pub names: Names,
    /// Whether a remote game allows hints.
    pub hints: bool,
}

impl Choices {
    /// These choices, changed so that they start another game like `session`.
    pub fn like(&self, session: &Session) -> Self {
        let Setup { house, first } = session.setup();
        // In a practice game the position decided who started, not the player.
        let starter = if self.starter == Starter::TakeTurns || session.is_practice() {
            self.starter
        } else if first == session.near_side() {
            Starter::You
        } else {
            Starter::Opponent
        };
        // Whoever chooses a game plays South in it.
        let house = if session.near_side() == Side::South { house } else { house.mirrored() };
        let common = Self { starter, house, ..self.clone() };
        match session.kind() {
            &Kind::Computer { level, .. } => Self { mode: Mode::Computer, level, ..common },
            Kind::SameDevice { names } => {
                Self { mode: Mode::SameDevice, names: names.clone(), ..common }
            }
            Kind::Remote(remote) => {
                Self { mode: Mode::Remote, hints: remote.allows_hints, ..common }
            }
        }
    }

    /// The choices for a step up or down the ladder.
    pub fn stepping_to(self, Rung { level, head_start }: Rung) -> Self {
        Self { level, house: HouseRules { head_start, ..self.house }.normalised(), ..self }
    }

    /// Starts the first game after a step on the ladder. If Master would be unbeatable by moving
    /// first, the player starts this one game, whatever they have chosen.
    pub fn start_after_step(&self, id: GameId, next_starter: Side) -> Session {
        let must_start = self.level == Level::Master && self.house.has_unbeatable_start();
        let starter = if must_start { Starter::You } else { self.starter };
        Self { starter, ..self.clone() }.start(id, next_starter)
    }

    /// Starts a game. `next_starter` moves first if the players take turns.
    pub fn start(&self, id: GameId, next_starter: Side) -> Session {
        let first = match self.starter {
            Starter::You => Side::South,
            Starter::Opponent => Side::North,
            Starter::TakeTurns => next_starter,
        };
        let kind = match self.mode {
            Mode::Computer => Kind::computer(self.level),
            Mode::SameDevice => Kind::SameDevice { names: self.names.clone() },
            Mode::Remote => Kind::Remote(Remote {
                names: self.names.with(Side::North, ""),
                allows_hints: self.hints,
                ..Remote::new(Side::South)
            }),
        };
        Session::start(id, Setup { house: self.house.normalised(), first }, kind)
    }
}
