//! Timestamps.

/// A timestamp in milliseconds since 1970. It comes from the device's clock, which may be wrong.
pub type Time = u64;

pub const MINUTE: Time = 60_000;
pub const HOUR: Time = 60 * MINUTE;
pub const DAY: Time = 24 * HOUR;

/// The end of the year 9999. A later date can only come from damaged data.
pub(crate) const LAST_TIME: Time = 253_402_300_799_999;
