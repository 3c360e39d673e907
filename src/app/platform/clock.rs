//! Time and chance.

use js_sys::{Date, Math};
use mancala::game::{id::GameId, time::Time};

pub fn now() -> Time {
    Date::now() as Time
}

/// Days since 1970 by the player's own calendar.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}

/// When a day that [`today`] counted began.
pub fn start_of(day: u32) -> Time {
    Date::new_with_year_month_day(1970, 0, 1 + day as i32).get_time() as Time
}

/// Never zero.
pub fn new_id() -> GameId {
    GameId(1 + (Math::random() * (1_u64 << 52) as f64) as u64)
}
