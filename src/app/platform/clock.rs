//! The current time and date, and random game ids.

use js_sys::{Date, Math};
use mancala::game::{id::GameId, time::Time};

pub fn now() -> Time {
    Date::now() as Time
}

/// Returns the number of days since 1970, in the player's time zone.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}

/// Returns the local midnight at the start of a day, numbered as by [`today`].
pub fn start_of(day: u32) -> Time {
    Date::new_with_year_month_day(1970, 0, 1 + day as i32).get_time() as Time
}

/// Returns a random game id, which is never zero.
pub fn new_id() -> GameId {
    GameId(1 + (Math::random() * (1_u64 << 52) as f64) as u64)
}
