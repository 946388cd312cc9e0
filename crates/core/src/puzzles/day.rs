//! A date of the Gregorian calendar, with no time and no zone.

use std::fmt;
use std::str::FromStr;

use jiff::SignedDuration;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::encoding::error::shortened;
use crate::text::{Message, msg};

/// In the years 1 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    pub const FIRST: Self = Self(Date::constant(1, 1, 1));

    pub fn ymd(self) -> (i32, u8, u8) {
        let Self(date) = self;
        (date.year().into(), date.month() as u8, date.day() as u8)
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        self.0.weekday().to_monday_zero_offset() as u8
    }

    /// It stops at the ends of the calendar.
    pub fn plus(self, days: i32) -> Self {
        let time = SignedDuration::from_hours(24 * i64::from(days));
        Self(self.0.saturating_add(time)).max(Self::FIRST)
    }

    /// Negative if `other` is later.
    pub fn days_since(self, other: Self) -> i32 {
        (self.0.duration_since(other.0).as_hours() / 24) as i32
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Day {
    type Err = Message;

    /// Only the form that it displays in, since 01-02-03 could be any of three dates.
    fn from_str(text: &str) -> Result<Self, Message> {
        let day = text.parse().ok().map(Self);
        day.filter(|day| *day >= Self::FIRST && day.to_string() == text)
            .ok_or_else(|| msg!("bad-day", found = shortened(text)))
    }
}

impl TryFrom<String> for Day {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
