//! A parcel as a code of version 2. A game's code opens with its count of extras, which is never
//! zero; a parcel's opens with a zero and then its kind.

#[cfg(test)]
mod tests;

use super::{Parcel, link};
use crate::level::FileError;
use crate::level::code::pack::Packer;
use crate::level::code::unpack::Unpacker;
use crate::level::code::{VERSION, damaged, seal};
use crate::text::msg;
use crate::{homework, link_play};

const OPENING: u8 = 0;
const SET: u64 = 0;
const RETURN: u64 = 1;
const FRIENDLY: u64 = 2;

impl Parcel {
    pub fn share_code(&self) -> String {
        seal(VERSION, &pack(self))
    }

    /// `None` for one that is too large for an address.
    pub fn link(&self, site: &str) -> Option<String> {
        let code = self.share_code();
        (code.len() <= link::LONGEST_FRAGMENT).then(|| format!("{site}#{code}"))
    }
}

pub(super) fn pack(parcel: &Parcel) -> Vec<u8> {
    let mut out = Packer::default();
    out.number(OPENING);
    match parcel {
        Parcel::Set(set) => {
            out.number(SET);
            homework::code::pack_set(&mut out, set);
        }
        Parcel::Return(returned) => {
            out.number(RETURN);
            homework::code::pack_return(&mut out, returned);
        }
        Parcel::Friendly(game) => {
            out.number(FRIENDLY);
            link_play::code::pack(&mut out, game);
        }
    }
    out.into_bytes()
}

/// `None` for a game's payload.
pub(super) fn unpack(version: u64, payload: &[u8]) -> Option<Result<Parcel, FileError>> {
    let rest = payload
        .strip_prefix(&[OPENING])
        .filter(|_| version == VERSION)?;
    Some(contents(&mut Unpacker::new(rest)))
}

fn contents(input: &mut Unpacker) -> Result<Parcel, FileError> {
    let parcel = match input.number().ok_or_else(damaged)? {
        SET => Parcel::Set(homework::code::unpack_set(input)?),
        RETURN => Parcel::Return(homework::code::unpack_return(input)?),
        FRIENDLY => Parcel::Friendly(Box::new(link_play::code::unpack(input)?)),
        _ => return Err(FileError::newer(msg!("code-newer"))),
    };
    if !input.is_spent() {
        return Err(damaged().into());
    }
    Ok(parcel)
}
