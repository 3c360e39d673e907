//! What a player chooses for a new game, and the game that those choices start.

use fastrand::Rng;

use super::{
    identity::{GameId, Names, Opponent},
    session::{Deal, Session},
};
use crate::{
    engine::{
        data::{book, fair},
        levels::Level,
    },
    rules::{Game, Hole, Pit, Position, Rules, Seeds, Side, Variant, keywords},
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

/// The rules that a player can change, apart from who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    pub seeds: Seeds,
    pub variant: Variant,
    pub deal: Deal,
}

impl Default for House {
    fn default() -> Self {
        Self::from(Rules::STANDARD)
    }
}

impl From<Rules> for House {
    fn from(rules: Rules) -> Self {
        Self { seeds: rules.seeds, variant: rules.variant(), deal: Deal::Even }
    }
}

impl House {
    /// An uneven start counts as its average number of seeds a pit.
    pub fn of(game: &Game, deal: Deal) -> Self {
        let total: u8 = game.start().holes().iter().sum();
        let seeds = Seeds::new(total / 12).unwrap_or(Seeds::STANDARD);
        Self { seeds, variant: game.variant(), deal }
    }

    /// A board that was entered by hand says nothing of how many seeds a new game should have.
    pub(crate) fn in_force(session: &Session) -> Self {
        let house = Self::of(&session.game, session.deal);
        let was_entered = session.game.is_set_up() && session.deal == Deal::Even;
        if was_entered { Self { seeds: Seeds::STANDARD, ..house } } else { house }
    }

    /// Whether Master is proven to win when it starts.
    pub(crate) fn has_unbeatable_start(self) -> bool {
        self.deal == Deal::Even && book::is_unbeatable_under(self.rules(Side::North))
    }

    pub(crate) fn rules(self, first: Side) -> Rules {
        Rules::of(self.seeds, self.variant, first)
    }

    pub(crate) fn has_fair_boards(self) -> bool {
        fair::applies_to(self.rules(Side::South))
    }

    /// With an even board in place of a fair one that these rules do not have.
    pub(crate) fn sensible(self) -> Self {
        let is_unproven = self.deal == Deal::Fair && !self.has_fair_boards();
        if is_unproven { Self { deal: Deal::Even, ..self } } else { self }
    }

    fn game(self, first: Side, id: GameId) -> Game {
        let mut rng = Rng::with_seed(id.0);
        let dealt = match self.deal {
            Deal::Even => None,
            Deal::Random => in_both_rows(random_row(self.seeds, &mut rng)),
            Deal::Fair => rng.choice(fair::starts()),
        };
        match dealt {
            None => Game::new(self.rules(first)),
            Some(start) if first == Side::South => Game::set_up(start, self.variant),
            Some(start) => Game::set_up(start.mirrored(), self.variant),
        }
    }
}

fn random_row(seeds: Seeds, rng: &mut Rng) -> [u8; 6] {
    let mut row = [1; 6];
    for _ in 0..6 * (seeds.count() - 1) {
        // Not `usize`, whose values would differ between a browser and the tests.
        row[usize::from(rng.u8(..6))] += 1;
    }
    row
}

fn in_both_rows(row: [u8; 6]) -> Option<Position> {
    let mut holes = [0; 14];
    for (&side, pit) in Side::ALL.iter().flat_map(|side| Pit::ALL.map(|pit| (side, pit))) {
        holes[Hole::Pit(side, pit).index()] = row[pit.index()];
    }
    Position::new(holes, Side::South).ok()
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
        let common = Self { starter, house: House::in_force(session), ..self.clone() };
        match session.opponent {
            Opponent::Computer(level) => Self { mode: Mode::Computer, level, ..common },
            Opponent::Beside => Self { mode: Mode::Beside, names: session.names.clone(), ..common },
            Opponent::ByLink(_) => {
                Self { mode: Mode::ByLink, hints: session.hints_agreed, ..common }
            }
        }
    }

    /// For a step up the ladder, which never leads to a game that cannot be won.
    pub fn climbing_to(self, level: Level) -> Self {
        let must_start = level == Level::Master && self.house.has_unbeatable_start();
        Self { level, starter: if must_start { Starter::You } else { self.starter }, ..self }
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

/// Another game from where `previous` began, unless that was the usual board.
pub fn same_board(previous: &Session, id: GameId) -> Option<Session> {
    let given = previous.practice_from.unwrap_or(0);
    (previous.game.is_set_up() || given > 0).then(|| Session {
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
