//! The names that people give for themselves.

use unicode_normalization::UnicodeNormalization;

use super::{Message, msg};

const LONGEST_NAME: usize = 80;

/// One spelling of a name, however its blanks and accents were typed.
pub fn person_name(typed: &str) -> Result<String, Message> {
    let name: String = Vec::from_iter(typed.split_whitespace())
        .join(" ")
        .nfc()
        .collect();
    if name.is_empty() || name.chars().count() > LONGEST_NAME {
        return Err(msg!("bad-person-name", most = LONGEST_NAME));
    }
    Ok(name)
}
