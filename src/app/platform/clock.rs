//! Time and chance.

use js_sys::{Date, Math};
use mancala::{
    game::{identity::GameId, session::Time},
    words::calendar::Civil,
};

pub fn now() -> Time {
    Date::now() as Time
}

/// Days since 1970 by the player's own calendar.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}

/// A time in the player's time zone.
pub fn civil(time: Time) -> Civil {
    let date = Date::new(&(time as f64).into());
    Civil {
        year: date.get_full_year(),
        month: date.get_month() as usize,
        day: date.get_date(),
        hour: date.get_hours(),
        minute: date.get_minutes(),
    }
}

/// The date of a day that [`today`] counted.
pub fn civil_day(day: u32) -> Civil {
    civil(Date::new_with_year_month_day(1970, 0, 1 + day as i32).get_time() as Time)
}

/// Never zero.
pub fn new_id() -> GameId {
    GameId(1 + (Math::random() * (1_u64 << 52) as f64) as u64)
}
