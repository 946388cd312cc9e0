//! What went wrong with a file, in words.

use std::io;

use crate::text::{Message, msg};

#[derive(Debug, thiserror::Error)]
#[error("broken link")]
pub(super) struct BrokenLink;

/// Why a file could not be read or written.
pub fn cause_of(error: &io::Error) -> Message {
    if error
        .get_ref()
        .is_some_and(|inner| inner.is::<BrokenLink>())
    {
        return msg!("disk-broken-link");
    }
    Message::of_io(error)
}
