//! Reads what a `Packer` wrote.

use super::limits::{MAX_FILE_BYTES, MAX_VERTICES};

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

    pub(crate) fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    pub(crate) fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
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
}
