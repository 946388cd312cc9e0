//! A parcel as a code of version 2. A game's code opens with its count of extras, which is never
//! zero; a parcel's opens with a zero and then its kind.

#[cfg(test)]
mod tests;

use super::pack::Packer;
use super::unpack::Unpacker;
use super::{VERSION, damaged, friendly, homework, link, seal};
use crate::formats::Parcel;
use crate::level::FileError;
use crate::text::msg;

const OPENING: u8 = 0;
const SET: u64 = 0;
const RETURN: u64 = 1;
const FRIENDLY: u64 = 2;

impl Parcel {
    pub(crate) fn share_code(&self) -> String {
        seal(VERSION, &pack(self))
    }

    /// `None` for one that is too large for an address.
    pub(crate) fn link(&self, site: &str) -> Option<String> {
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
            homework::pack_set(&mut out, set);
        }
        Parcel::Return(returned) => {
            out.number(RETURN);
            homework::pack_return(&mut out, returned);
        }
        Parcel::Friendly(game) => {
            out.number(FRIENDLY);
            friendly::pack(&mut out, game);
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
        SET => Parcel::Set(homework::unpack_set(input)?),
        RETURN => Parcel::Return(homework::unpack_return(input)?),
        FRIENDLY => Parcel::Friendly(Box::new(friendly::unpack(input)?)),
        _ => return Err(FileError::newer(msg!("code-newer"))),
    };
    if !input.is_spent() {
        return Err(damaged().into());
    }
    Ok(parcel)
}
