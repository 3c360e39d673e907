//! What the play page suggests to a player who comes back.

use super::{progress::Progress, tally::Tally};
use crate::{game::time::Time, rules::GameType};

/// On how many different days someone must have played before the app offers to be installed.
const DAYS_BEFORE_INSTALL: usize = 3;

/// A newcomer has neither finished a game nor tried a puzzle, and gets no suggestions.
pub fn is_newcomer(tally: &Tally, progress: &Progress) -> bool {
    !tally.has_games && !progress.has_tried_puzzles()
}

/// Whether the player may not know this game's rules. Anyone who has played or solved anything
/// has met Kalah, which the site opens with.
pub fn is_new_to(game: GameType, tally: &Tally, progress: &Progress) -> bool {
    let has_played = tally.recent.iter().any(|it| it.session.game().game_type() == game)
        || tally.crowns.iter().any(|it| it.game_type == game);
    if game == GameType::default() { is_newcomer(tally, progress) } else { !has_played }
}

pub fn suggests_daily(tally: &Tally, progress: &Progress, today: u32) -> bool {
    !is_newcomer(tally, progress) && !progress.daily(today).solved
}

/// Whether the player has played on enough days to be offered the installed app. `day_of` gives a
/// time's day in the player's calendar.
pub fn is_regular(tally: &Tally, progress: &Progress, day_of: impl Fn(Time) -> u32) -> bool {
    let game_days = tally.recent.iter().filter_map(|it| it.session.ended_at()).map(day_of);
    let mut days = Vec::from_iter(progress.dailies.iter().map(|it| it.day).chain(game_days));
    days.sort_unstable();
    days.dedup();
    days.len() >= DAYS_BEFORE_INSTALL
}
