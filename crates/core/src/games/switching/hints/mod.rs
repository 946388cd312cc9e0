//! Hints and reasons of the switching game, in words.

mod account;
mod lapse_words;
mod remark;
mod why;

pub use account::{account, ruling};
pub use lapse_words::{allowed, blame};
pub use remark::remark;
pub use why::{picture_name, proved};
