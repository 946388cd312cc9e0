//! Reads what `pack` wrote into the level file's own shape, so that both pass the same checks.

use super::extras::Extras;
use super::{FIRST_VERSION, OPPONENTS, VERSION, damaged};
use crate::games::Kind;
use crate::games::codec::Player;
use crate::level::file::schema::File;
use crate::level::limits::{MAX_FILE_BYTES, MAX_VERTICES};
use crate::level::{FileError, SavedGame};

pub(crate) fn unpack(version: u64, payload: &[u8]) -> Result<SavedGame, FileError> {
    let mut input = Unpacker::new(payload);
    let extras = match version {
        FIRST_VERSION => Extras::default(),
        _ => Extras::read(|| input.number())?,
    };
    let file = input
        .file(version, extras)
        .filter(|_| input.rest.is_empty());
    (file.ok_or_else(damaged)?.build()).map_err(|fault| fault.message.into())
}

/// The length that opens a code, and how many bytes it takes.
pub(crate) fn length(bytes: &[u8]) -> Option<(usize, usize)> {
    let mut input = Unpacker::new(bytes);
    Some((input.number()?, bytes.len() - input.rest.len()))
}

pub struct Unpacker<'a> {
    rest: &'a [u8],
    /// A short code can mention a long name often; written out, it must still fit in a file.
    room: usize,
}

impl<'a> Unpacker<'a> {
    pub(crate) fn new(rest: &'a [u8]) -> Self {
        let room = MAX_FILE_BYTES;
        Self { rest, room }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.rest.is_empty()
    }

    pub(crate) fn game(&mut self) -> Result<SavedGame, FileError> {
        let (version, length) = self
            .number()
            .zip(self.number::<usize>())
            .ok_or_else(damaged)?;
        let payload = self.rest.split_off(..length).ok_or_else(damaged)?;
        match version {
            FIRST_VERSION..=VERSION => unpack(version, payload),
            _ => Err(damaged().into()),
        }
    }

    pub(crate) fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let last = self.rest.iter().take(9).position(|&byte| byte < 0x80)?;
        let bytes = self.rest.split_off(..=last)?.iter().rev();
        let number = bytes.fold(0, |sum, byte| sum << 7 | u64::from(byte & 0x7f));
        number.try_into().ok()
    }

    pub(crate) fn choice<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.number::<usize>()?).copied()
    }

    pub(crate) fn text(&mut self) -> Option<String> {
        match self.number::<usize>()? {
            letter @ ..0x60 => Some(char::from(letter as u8 + 0x20).into()),
            length => String::from_utf8(self.rest.split_off(..length - 0x60)?.to_vec()).ok(),
        }
    }

    pub(crate) fn list<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let count = self.number().filter(|&it: &usize| it <= MAX_VERTICES)?;
        (0..count).map(|_| item(self)).collect()
    }

    pub(crate) fn name(&mut self, names: &[String], index: u64) -> Option<String> {
        let name = names.get(usize::try_from(index).ok()?)?;
        self.room = self.room.checked_sub(name.len() + "\"\",".len())?;
        Some(name.clone())
    }

    fn file(&mut self, version: u64, extras: Extras) -> Option<File<'static>> {
        Some(File {
            version,
            title: self.text()?,
            lesson: extras.task,
            puzzle: extras.goal,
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
