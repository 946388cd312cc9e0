//! Hints and reasons of the switching game, in words.

mod account;
mod lapse_words;
mod remark;

pub use account::{MOST_LISTED, account, listed, ruling};
pub use lapse_words::{allowed, blame};
pub use remark::remark;
