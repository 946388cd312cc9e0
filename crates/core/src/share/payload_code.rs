//! A payload as a code. A game's code opens with its count of extras, which is never
//! zero; a payload's opens with a zero and then its kind.

#[cfg(test)]
mod tests;

use super::{SharePayload, link};
use crate::encoding::packer::Packer;
use crate::encoding::unpacker::Unpacker;
use crate::homework::code::{Layout, pack_set, pack_submission, unpack_set, unpack_submission};
use crate::level::FileError;
use crate::level::code::{VERSION, damaged, seal};
use crate::link_play;
use crate::text::msg;

const OPENING: u8 = 0;
const LINK_GAME: u64 = 2;
const SET: u64 = 4;
const SUBMISSION: u64 = 5;
// These are only read.
const FIRST_SET: u64 = 0;
const FIRST_SUBMISSION: u64 = 1;
const SECOND_SUBMISSION: u64 = 3;

impl SharePayload {
    pub fn share_code(&self) -> String {
        seal(&pack(self))
    }

    /// `None` for one that is too large for an address.
    pub fn link(&self, site: &str) -> Option<String> {
        let code = self.share_code();
        (code.len() <= link::LONGEST_FRAGMENT).then(|| format!("{site}#{code}"))
    }
}

pub(super) fn pack(payload: &SharePayload) -> Vec<u8> {
    let mut out = Packer::default();
    out.number(OPENING);
    match payload {
        SharePayload::Set(set) => {
            out.number(SET);
            pack_set(&mut out, set);
        }
        SharePayload::Submission(submission) => {
            out.number(SUBMISSION);
            pack_submission(&mut out, submission);
        }
        SharePayload::LinkGame(game) => {
            out.number(LINK_GAME);
            link_play::code::pack(&mut out, game);
        }
    }
    out.into_bytes()
}

/// `None` for the bytes of a game.
pub(super) fn unpack(version: u64, bytes: &[u8]) -> Option<Result<SharePayload, FileError>> {
    let rest = bytes
        .strip_prefix(&[OPENING])
        .filter(|_| version == VERSION)?;
    Some(contents(&mut Unpacker::new(rest)))
}

fn contents(input: &mut Unpacker) -> Result<SharePayload, FileError> {
    let submission = |input: &mut Unpacker, layout| {
        unpack_submission(input, layout).map(SharePayload::Submission)
    };
    let payload = match input.number().ok_or_else(damaged)? {
        SET => SharePayload::Set(unpack_set(input, Layout::WithIds)?),
        FIRST_SET => SharePayload::Set(unpack_set(input, Layout::First)?),
        SUBMISSION => submission(input, Layout::WithIds)?,
        FIRST_SUBMISSION => submission(input, Layout::First)?,
        SECOND_SUBMISSION => submission(input, Layout::WithVersions)?,
        LINK_GAME => SharePayload::LinkGame(Box::new(link_play::code::unpack(input)?)),
        _ => return Err(FileError::newer(msg!("code-newer"))),
    };
    if !input.is_spent() {
        return Err(damaged().into());
    }
    Ok(payload)
}
