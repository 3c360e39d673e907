//! What the history page makes of a list of games.

use std::cmp::Ordering;

use super::session::Session;
use crate::engine::level::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    Level(Level),
    Friend,
    Practice,
}

/// `None` lets every game through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub against: Option<Against>,
    pub result: Option<Ordering>,
    pub standard_rules: Option<bool>,
}

impl Filter {
    pub fn admits(&self, session: &Session) -> bool {
        let against = match session.level() {
            _ if session.practice_from.is_some() => Against::Practice,
            Some(level) => Against::Level(level),
            None => Against::Friend,
        };
        let is_standard = session.game.rules().are_standard();
        self.against.is_none_or(|wanted| wanted == against)
            && self.result.is_none_or(|wanted| Some(wanted) == session.result())
            && self.standard_rules.is_none_or(|wanted| wanted == is_standard)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Results {
    fn add(&mut self, result: Ordering) {
        *match result {
            Ordering::Greater => &mut self.wins,
            Ordering::Equal => &mut self.draws,
            Ordering::Less => &mut self.losses,
        } += 1;
    }

    pub fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }

    pub fn win_percent(&self) -> Option<usize> {
        (100 * self.wins + self.games() / 2).checked_div(self.games())
    }
}

/// Of the games that count: those against the computer from the usual start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub total: Results,
    pub by_level: [Results; 5],
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    pub longest_streak: usize,
    /// Wins less losses, from before the first game to after the last, thinned to fit a chart.
    pub trend: Vec<i32>,
}

impl Statistics {
    const TREND_POINTS: usize = 120;

    /// `games` are oldest first.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Session>) -> Self {
        let mut all = Self::default();
        let mut trend = vec![0];
        for game in games {
            let Some((result, level)) = game.counted_result().zip(game.level()) else { continue };
            all.total.add(result);
            all.by_level[level as usize].add(result);
            all.streak = if result.is_gt() { all.streak + 1 } else { 0 };
            all.longest_streak = all.longest_streak.max(all.streak);
            trend.push(all.total.wins as i32 - all.total.losses as i32);
        }
        let (last, points) = (trend.len() - 1, (trend.len() - 1).clamp(1, Self::TREND_POINTS));
        all.trend = (0..=points).map(|point| trend[point * last / points]).collect();
        all
    }
}
