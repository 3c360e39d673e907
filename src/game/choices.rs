//! What a player chooses for a new game, and the game that those choices start.

use super::{
    head_start::HeadStart,
    house::House,
    identity::{GameId, Names, Opponent},
    rung::Rung,
    session::{Deal, Session},
};
use crate::{
    engine::levels::Level,
    rules::{Side, keywords},
};

keywords! {
    /// Who the game is against.
    Mode, "the opponent" {
        #[default]
        Computer = "computer",
        Beside = "beside",
        ByLink = "link",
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub mode: Mode,
    pub level: Level,
    pub starter: Starter,
    pub house: House,
    pub names: Names,
    /// For a game by link.
    pub hints: bool,
}

impl Choices {
    /// The choices that give another game like `session`.
    pub fn like(&self, session: &Session) -> Self {
        let starts_here = session.game.rules().first == session.near_side();
        let starter = match self.starter {
            // Nobody chose who would start a game of practice.
            kept if kept == Starter::TakeTurns || session.practice_from.is_some() => kept,
            _ if starts_here => Starter::You,
            _ => Starter::Opponent,
        };
        let mut house = House::in_force(session);
        // Whoever chooses a game plays South in it.
        if session.near_side() == Side::North {
            house.head_start = house.head_start.map(HeadStart::mirrored);
        }
        let common = Self { starter, house, ..self.clone() };
        match session.opponent {
            Opponent::Computer(level) => Self { mode: Mode::Computer, level, ..common },
            Opponent::Beside => Self { mode: Mode::Beside, names: session.names.clone(), ..common },
            Opponent::ByLink(_) => {
                Self { mode: Mode::ByLink, hints: session.hints_agreed, ..common }
            }
        }
    }

    /// The choices for a step up or down the ladder.
    pub fn stepping_to(self, Rung { level, head_start }: Rung) -> Self {
        Self { level, house: House { head_start, ..self.house }.sensible(), ..self }
    }

    /// The first game after such a step, which is never one that cannot be won. The choice of who
    /// starts is set aside for that game alone.
    pub fn start_after_step(&self, id: GameId, due: Side) -> Session {
        let must_start = self.level == Level::Master && self.house.has_unbeatable_start();
        let starter = if must_start { Starter::You } else { self.starter };
        Self { starter, ..self.clone() }.start(id, due)
    }

    /// `due` starts if the players take turns.
    pub fn start(&self, id: GameId, due: Side) -> Session {
        let first = match self.starter {
            Starter::You => Side::South,
            Starter::Opponent => Side::North,
            Starter::TakeTurns => due,
        };
        let (opponent, names) = match self.mode {
            Mode::Computer => (Opponent::Computer(self.level), Names::default()),
            Mode::Beside => (Opponent::Beside, self.names.clone()),
            Mode::ByLink => (Opponent::ByLink(Side::South), self.names.with(Side::North, "")),
        };
        let house = self.house.sensible();
        Session {
            names,
            deal: house.deal,
            hints_agreed: self.mode == Mode::ByLink && self.hints,
            ..Session::new(id, house.game(first, id), opponent)
        }
    }
}

/// Whose turn it is to start after `previous`. A game that nobody here played uses up no turn.
pub fn due_after(previous: &Session) -> Side {
    let first = previous.game.rules().first;
    if previous.is_over() || previous.is_under_way() { !first } else { first }
}

/// Another game from where `previous` began, unless the same choices would give it anyway.
pub fn same_board(previous: &Session, id: GameId) -> Option<Session> {
    let given = previous.practice_from.unwrap_or(0);
    let was_entered = previous.practice_from.is_some() && previous.game.is_set_up();
    let is_its_own = previous.deal != Deal::Even || was_entered || given > 0;
    (is_its_own || previous.challenge.is_some()).then(|| Session {
        challenge: previous.challenge.clone(),
        names: previous.names.clone(),
        deal: previous.deal,
        practice_from: previous.practice_from,
        ..Session::new(id, previous.game.until(given), previous.opponent)
    })
}

/// The next game between two friends by link, which the other one starts.
pub fn rematch(previous: &Session) -> Session {
    let id = previous.id.successor();
    let first = !previous.game.rules().first;
    let house = House::of(&previous.game, previous.deal).sensible();
    Session {
        names: previous.names.clone(),
        deal: house.deal,
        hints_agreed: previous.hints_agreed,
        ..Session::new(id, house.game(first, id), previous.opponent)
    }
}
