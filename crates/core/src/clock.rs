//! The time of day.

use web_time::{SystemTime, UNIX_EPOCH};

/// Since 1970.
pub fn now_millis() -> u64 {
    SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_millis() as u64)
}

pub fn now_seconds() -> u64 {
    now_millis() / 1000
}
