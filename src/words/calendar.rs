//! Dates and times.

/// A moment on the player's own calendar. The month counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Civil {
    pub year: u32,
    pub month: usize,
    pub day: u32,
    pub hour: u32,
    pub minute: u32,
}

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// "25 Dec 2026".
pub fn date(Civil { year, month, day, .. }: Civil) -> String {
    format!("{day} {} {year}", MONTHS[month % 12])
}

/// "25 Dec 2026, 14:05".
pub fn date_and_time(moment: Civil) -> String {
    format!("{}, {:02}:{:02}", date(moment), moment.hour, moment.minute)
}
