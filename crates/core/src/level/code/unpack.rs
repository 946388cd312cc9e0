//! Reads what `pack` wrote into the level file's own shape, so that both pass the same checks.

use super::extras::Extras;
use super::{FIRST_VERSION, OPPONENTS, VERSION, damaged};
use crate::encoding::unpacker::Unpacker;
use crate::games::Kind;
use crate::games::codec::Player;
use crate::level::file::schema::File;
use crate::level::{FileError, SavedGame};

pub(crate) fn unpack(version: u64, payload: &[u8]) -> Result<SavedGame, FileError> {
    let mut input = Unpacker::new(payload);
    let extras = match version {
        FIRST_VERSION => Extras::default(),
        _ => Extras::read(|| input.number())?,
    };
    let file = input.file(version, extras).filter(|_| input.is_spent());
    (file.ok_or_else(damaged)?.build()).map_err(|fault| fault.message.into())
}

/// The length that opens a code, and how many bytes it takes.
pub(crate) fn length(bytes: &[u8]) -> Option<(usize, usize)> {
    let mut input = Unpacker::new(bytes);
    Some((input.number()?, bytes.len() - input.bytes_left()))
}

impl Unpacker<'_> {
    pub(crate) fn game(&mut self) -> Result<SavedGame, FileError> {
        let (version, length) = self
            .number()
            .zip(self.number::<usize>())
            .ok_or_else(damaged)?;
        let payload = self.bytes(length).ok_or_else(damaged)?;
        match version {
            FIRST_VERSION..=VERSION => unpack(version, payload),
            _ => Err(damaged().into()),
        }
    }

    fn file(&mut self, version: u64, extras: Extras) -> Option<File<'static>> {
        Some(File {
            version,
            title: self.text()?,
            lesson: extras.task,
            puzzle: extras.goal,
            no_crossing: extras.no_crossing,
            human: self.choice(&[None, Some(Player::Red), Some(Player::Green)])?,
            opponent: match self.number::<usize>()?.checked_sub(1) {
                Some(place) => Some(OPPONENTS.get(place)?.name().to_owned()),
                None => None,
            },
            aids: Vec::new(),
            record: None,
            marks: None,
            game: (self.choice(&Kind::ALL)?.facts().unpack)(self)?,
        })
    }
}
