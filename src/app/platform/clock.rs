//! Time and chance.

use js_sys::{Date, Math};
use mancala::game::session::{GameId, Time};

pub fn now() -> Time {
    Date::now() as Time
}

/// Days since 1970 by the player's own calendar.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}

/// "25 Dec 2026, 14:05", in the player's time zone.
pub fn date_and_time(time: Time) -> String {
    const MONTHS: &str = "JanFebMarAprMayJunJulAugSepOctNovDec";
    let date = Date::new(&(time as f64).into());
    let month = &MONTHS[date.get_month() as usize * 3..][..3];
    let (day, year) = (date.get_date(), date.get_full_year());
    format!("{day} {month} {year}, {:02}:{:02}", date.get_hours(), date.get_minutes())
}

pub fn new_game_id() -> GameId {
    GameId((Math::random() * (1_u64 << 52) as f64) as u64)
}
