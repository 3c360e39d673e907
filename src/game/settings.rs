//! The player's remembered choices.

use super::session::{GameId, Names, Opponent, Session};
use crate::{
    engine::level::Level,
    rules::{Capture, Game, Rules, Seeds, Side, keywords},
};

keywords! {
    /// Who the next game is against.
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

keywords! {
    /// How fast seeds are sown.
    Speed, "the speed" {
        Slow = "slow",
        #[default]
        Normal = "normal",
        Fast = "fast",
        Instant = "instant",
    }
}

impl Speed {
    /// The milliseconds between one seed and the next.
    pub fn beat(self) -> u32 {
        [280, 170, 85, 0][self as usize]
    }

    /// The milliseconds that the board rests before each of the computer's moves.
    pub fn pause(self) -> u32 {
        [900, 600, 350, 150][self as usize]
    }
}

keywords! {
    Theme, "the theme" {
        #[default]
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub level: Level,
    pub starter: Starter,
    pub seeds: Seeds,
    pub capture: Capture,
    pub names: Names,
    pub speed: Speed,
    pub sound: bool,
    pub theme: Theme,
    pub preview: bool,
    pub shortcuts: bool,
    pub offer_lesson: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            level: Level::default(),
            starter: Starter::default(),
            seeds: Seeds::STANDARD,
            capture: Capture::default(),
            names: Names::default(),
            speed: Speed::default(),
            sound: false,
            theme: Theme::default(),
            preview: true,
            shortcuts: true,
            offer_lesson: true,
        }
    }
}

impl Settings {
    /// The game that these settings start in place of `previous`.
    pub fn next_session(&self, id: GameId, previous: Option<&Session>) -> Session {
        let first = match (self.starter, previous.map(|it| &it.game)) {
            (Starter::Opponent, _) => Side::North,
            // A game with no moves has not used up its starter's turn.
            (Starter::TakeTurns, Some(game)) if game.pits().is_empty() => game.rules().first,
            (Starter::TakeTurns, Some(game)) => !game.rules().first,
            (Starter::You | Starter::TakeTurns, _) => Side::South,
        };
        let game = Game::new(Rules::new(self.seeds, self.capture, first));
        let (opponent, names) = match self.mode {
            Mode::Computer => (Opponent::Computer(self.level), Names::default()),
            Mode::Beside => (Opponent::Beside, self.names.clone()),
            Mode::ByLink => (Opponent::ByLink(Side::South), self.names.clone()),
        };
        Session { names, ..Session::new(id, game, opponent) }
    }

    /// For the play page, which never holds a game by link.
    pub fn on_this_device(&self) -> Self {
        let mode = if self.mode == Mode::ByLink { Mode::Computer } else { self.mode };
        Self { mode, ..self.clone() }
    }

    /// These settings, changed to start the game that a link asks for.
    pub fn for_link(&self, level: Option<Level>, rules: Rules) -> Self {
        Self {
            mode: Mode::Computer,
            level: level.unwrap_or(self.level),
            starter: if rules.first == Side::South { Starter::You } else { Starter::Opponent },
            seeds: rules.seeds,
            capture: rules.capture,
            ..self.clone()
        }
    }

    /// Whether the level or the starter chosen must wait for the next game.
    pub fn wait_for_next_game(&self, session: &Session) -> bool {
        let next = self.next_session(session.id, None);
        let other_starter = self.starter != Starter::TakeTurns
            && next.game.rules().first != session.game.rules().first;
        session.is_under_way()
            && session.practice_from.is_none()
            && session.level().is_some_and(|level| level != self.level || other_starter)
    }
}
