//! The history page's filters and totals.

use std::{fmt, str::FromStr};

use super::{
    finished::FinishedGame,
    habits::{Habit, LATEST_GAMES, lately_and_before},
};
use crate::{
    engine::levels::Level,
    game::{
        outcome::{ByOutcome, Outcome},
        session::Session,
    },
    rules::{GameType, OptionError, keywords},
};

/// A kind of opponent, as the history's filter lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    Level(Level),
    Friend,
    Practice,
}

impl Against {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL.iter().copied().map(Self::Level).chain([Self::Friend, Self::Practice])
    }

    fn of(session: &Session) -> Self {
        match session.level() {
            _ if session.is_practice() => Self::Practice,
            Some(level) => Self::Level(level),
            None => Self::Friend,
        }
    }
}

impl fmt::Display for Against {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Level(level) => level.word(),
            Self::Friend => "friend",
            Self::Practice => "practice",
        })
    }
}

impl FromStr for Against {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let found = Self::all().find(|it| it.to_string() == text);
        found.map_or_else(|| text.parse().map(Self::Level), Ok)
    }
}

keywords! {
    /// Whether a game had the standard rules, as the history's filter asks.
    RuleSet, "the rules" {
        #[default]
        Standard = "standard",
        House = "house",
    }
}

/// The filters of the history page. A field that is `None` matches every game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub game: Option<GameType>,
    pub against: Option<Against>,
    pub outcome: Option<Outcome>,
    pub rules: Option<RuleSet>,
}

impl Filter {
    pub fn admits(&self, session: &Session) -> bool {
        let rules = if session.is_standard() { RuleSet::Standard } else { RuleSet::House };
        // When two people share the device, a win or a loss is not clearly the record owner's.
        let is_shared = session.is_same_device();
        let own_outcome = session.outcome().filter(|&it| !is_shared || it == Outcome::Draw);
        self.game.is_none_or(|wanted| wanted == session.game().game_type())
            && self.against.is_none_or(|wanted| wanted == Against::of(session))
            && self.outcome.is_none_or(|wanted| Some(wanted) == own_outcome)
            && self.rules.is_none_or(|wanted| wanted == rules)
    }
}

/// The numbers of wins, draws and losses.
pub(crate) type Results = ByOutcome<usize>;

impl Results {
    pub fn games(&self) -> usize {
        self.win + self.draw + self.loss
    }

    pub fn win_percent(&self) -> Option<usize> {
        (100 * self.win + self.games() / 2).checked_div(self.games())
    }
}

/// Totals over the games that count, which are those against the computer except for practice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub total: Results,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub longest_streak: usize,
    /// The accuracy of the latest games that have one, oldest first.
    pub accuracies: Vec<u8>,
    pub habit: Option<Habit>,
}

impl Statistics {
    /// `entries` are oldest first. Totals of wins alone would say nothing, so the filter's choice
    /// of outcome is ignored.
    pub fn of(entries: &[FinishedGame], filter: Filter) -> Self {
        let filter = Filter { outcome: None, ..filter };
        let mut all = Self::default();
        let mut reports = Vec::new();
        for entry in entries.iter().filter(|it| filter.admits(&it.session)) {
            let Some(outcome) = entry.session.counted_outcome() else { continue };
            all.total[outcome] += 1;
            all.streak = if outcome == Outcome::Win { all.streak + 1 } else { 0 };
            all.longest_streak = all.longest_streak.max(all.streak);
            reports.extend(entry.report());
        }
        let reports = &reports[reports.len().saturating_sub(LATEST_GAMES)..];
        all.accuracies = reports.iter().filter_map(|it| it.accuracy).collect();
        all.habit = Habit::of(reports);
        all
    }

    /// The mean accuracy of the latest games, and of as many before them.
    pub fn recent_accuracy(&self) -> (Option<usize>, Option<usize>) {
        let mean = |games: &[u8]| {
            (games.iter().map(|&it| usize::from(it)).sum::<usize>() + games.len() / 2) / games.len()
        };
        lately_and_before(&self.accuracies, mean)
    }
}
