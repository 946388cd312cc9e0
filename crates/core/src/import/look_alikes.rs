//! Warns of two names that were likely meant as one vertex.

use rustc_hash::FxHashMap;

use crate::encoding::error::shortened;
use crate::text::{Message, msg};

pub(super) fn notice(names: &[String]) -> Option<Message> {
    if names
        .iter()
        .all(|name| is_plain_number(name) || appearance(name) == *name)
    {
        return None;
    }
    let mut seen = FxHashMap::default();
    for name in names {
        if let Some(earlier) = seen.insert(appearance(name), name) {
            let (one, other) = (shortened(earlier), shortened(name));
            return Some(msg!("look-alikes", one = one, other = other));
        }
    }
    None
}

/// Large boards are mostly numbered, and this spares them the rest.
fn is_plain_number(name: &str) -> bool {
    !name.starts_with('0') && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// The same for names that differ in case, alphabet or width, as numbers, or by a comment.
fn appearance(name: &str) -> String {
    const CYRILLIC: &str = "авекмнорстху";
    const LATIN: &[u8] = b"abekmhopctxy";
    let name = name.split(" #").next().unwrap_or(name).trim();
    if let Some(number) = name.parse::<f64>().ok().filter(|it| it.abs() < 1e15) {
        return number.to_string();
    }
    let latin = |c: char| match c {
        ..='\x7f' => c,
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => (CYRILLIC.chars().position(|it| it == c)).map_or(c, |it| LATIN[it].into()),
    };
    name.to_lowercase().chars().map(latin).collect()
}
