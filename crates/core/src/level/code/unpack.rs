//! Reads what `pack` wrote into the level file's own shape, so that both pass the same checks.

use super::extras::Extras;
use super::{FIRST_VERSION, OPPONENTS, VERSION, damaged};
use crate::games::nim::Last;
use crate::level::file::schema::{Ending, File, Game, Player};
use crate::level::file::schema::{Entries, List, Name};
use crate::level::limits::{MAX_EDGES, MAX_FILE_BYTES, MAX_VERTICES};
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

pub(crate) struct Unpacker<'a> {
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

    fn name(&mut self, names: &[String], index: u64) -> Option<String> {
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
            game: self.choice(&[Self::switching, Self::nim, Self::digraph])?(self)?,
        })
    }

    fn switching(&mut self) -> Option<Game<'static>> {
        let names = self.list(Self::text).filter(|names| !names.is_empty())?;
        let pair = |input: &mut Self| {
            let (number, size) = (input.number::<u64>()?, names.len() as u64);
            let mut name = |index| Some(Name(input.name(&names, index)?.into()));
            Some((name(number / size)?, name(number % size)?))
        };
        let edges = self.list(pair).filter(|edges| edges.len() <= MAX_EDGES)?;
        let terminals = pair(self)?;
        let mut names = names.into_iter().map(|name| Name(name.into()));
        let mut vertices = Vec::new();
        if let Some(decimals) = self.number::<u32>()?.checked_sub(1) {
            let unit = f64::from(10_u32.checked_pow(decimals)?);
            let mut coordinate = || {
                let number = self.number::<u64>()?;
                Some((number >> 1) as f64 / if number & 1 == 1 { -unit } else { unit })
            };
            for name in names.by_ref() {
                vertices.push((name, (coordinate()?, coordinate()?)));
            }
        }
        Some(Game::Switching {
            vertices: Entries(vertices),
            names: List(names.collect()),
            edges: edges.into_iter().collect(),
            terminals,
            first: Some(self.choice(&[Player::Red, Player::Green])?),
            red: self.list(Self::number)?,
            green: self.list(Self::number)?,
            moves: self.list(Self::number)?,
            redo: Vec::new(),
        })
    }

    fn nim(&mut self) -> Option<Game<'static>> {
        Some(Game::Nim {
            heaps: self.list(Self::number)?,
            take: Some(self.list(Self::number)?).filter(|counts| !counts.is_empty()),
            last: self.choice(&[Last::Loses, Last::Wins])?,
            moves: self.list(|input| input.number().zip(input.number()))?,
            redo: Vec::new(),
        })
    }

    fn digraph(&mut self) -> Option<Game<'static>> {
        let names = self.list(Self::text)?;
        let situation = |input: &mut Self| input.number().and_then(|it| input.name(&names, it));
        let (mut arcs, mut results) = (Vec::new(), Vec::new());
        for name in &names {
            match self.choice(&[Some(Ending::A), Some(Ending::B), Some(Ending::Draw), None])? {
                Some(ending) => results.push((name.clone(), ending)),
                None => arcs.push((name.clone(), self.list(situation)?)),
            }
        }
        Some(Game::Digraph {
            start: situation(self)?,
            arcs: Entries(arcs),
            results: Entries(results),
            moves: self.list(situation)?,
            redo: Vec::new(),
        })
    }
}
