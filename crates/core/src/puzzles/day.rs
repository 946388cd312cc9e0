//! A date of the Gregorian calendar, with no time and no zone.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::level::error::shortened;
use crate::text::{Message, msg};

const LAST_YEAR: i32 = 9999;

/// Counts the days from Monday, 1 January of the year 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(i32);

impl Day {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(days_before(LAST_YEAR + 1) - 1);

    /// `None` for a date that does not exist, or lies outside the years 1 to 9999.
    pub fn from_ymd(year: i32, month: u8, day: u8) -> Option<Self> {
        if !(1..=LAST_YEAR).contains(&year) {
            return None;
        }
        let months = month_lengths(year);
        let (length, earlier) = months.get(..usize::from(month))?.split_last()?;
        let before = days_before(year) + earlier.iter().copied().map(i32::from).sum::<i32>();
        (1..=*length)
            .contains(&day)
            .then_some(Self(before + i32::from(day) - 1))
    }

    pub fn ymd(self) -> (i32, u8, u8) {
        let mut year = 1 + self.0 / 366;
        while days_before(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut left) = (1, self.0 - days_before(year));
        for length in month_lengths(year).map(i32::from) {
            if left < length {
                break;
            }
            (month, left) = (month + 1, left - length);
        }
        (year, month, 1 + left as u8)
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        (self.0 % 7) as u8
    }

    /// It stops at the ends of the calendar.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days)).clamp(Self::FIRST, Self::LAST)
    }

    /// Negative if `other` is later.
    pub fn days_since(self, other: Self) -> i32 {
        self.0 - other.0
    }
}

const fn days_before(year: i32) -> i32 {
    let past = year - 1;
    365 * past + past / 4 - past / 100 + past / 400
}

fn month_lengths(year: i32) -> [u8; 12] {
    let is_leap = days_before(year + 1) - days_before(year) == 366;
    let february = 28 + u8::from(is_leap);
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.ymd();
        write!(formatter, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = Message;

    /// Only the form that it displays in, since 01-02-03 could be any of three dates.
    fn from_str(text: &str) -> Result<Self, Message> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::from_ymd(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read()
            .filter(|day| day.to_string() == text)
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
