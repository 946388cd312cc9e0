//! A payload as a code. A game's code opens with its count of extras, which is never
//! zero; a payload's opens with a zero and then its kind.

#[cfg(test)]
mod tests;

use super::{SharePayload, link};
use crate::encoding::packer::Packer;
use crate::encoding::unpacker::Unpacker;
use crate::level::FileError;
use crate::level::code::{VERSION, damaged, seal};
use crate::text::msg;
use crate::{homework, link_play};

const OPENING: u8 = 0;
const SET: u64 = 0;
/// It is only read.
const SUBMISSION_WITHOUT_VERSIONS: u64 = 1;
const LINK_GAME: u64 = 2;
const SUBMISSION: u64 = 3;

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
            homework::code::pack_set(&mut out, set);
        }
        SharePayload::Submission(submission) => {
            out.number(SUBMISSION);
            homework::code::pack_submission(&mut out, submission);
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
    let payload = match input.number().ok_or_else(damaged)? {
        SET => SharePayload::Set(homework::code::unpack_set(input)?),
        kind @ (SUBMISSION | SUBMISSION_WITHOUT_VERSIONS) => SharePayload::Submission(
            homework::code::unpack_submission(input, kind == SUBMISSION)?,
        ),
        LINK_GAME => SharePayload::LinkGame(Box::new(link_play::code::unpack(input)?)),
        _ => return Err(FileError::newer(msg!("code-newer"))),
    };
    if !input.is_spent() {
        return Err(damaged().into());
    }
    Ok(payload)
}
