//! What version 2 of the code puts before the level: a count, then each field as a tag and a value.
//!
//! A later release adds a field by taking the next tag. This one refuses such a code as newer.

use super::damaged;
use super::pack::Packer;
use super::unpack::Unpacker;
use crate::level::{FileError, SavedGame};
use crate::rules::puzzle::Goal;
use crate::text::msg;

const GOAL: u64 = 1;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Extras {
    pub(super) goal: Option<Goal>,
}

impl Extras {
    pub(super) fn of(game: &SavedGame) -> Self {
        Self {
            goal: game.level.goal,
        }
    }

    /// Then version 1 holds the game.
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn pack(&self, out: &mut Packer) {
        let mut fields = Vec::new();
        if let Some(place) = Goal::ALL.iter().position(|&it| Some(it) == self.goal) {
            let mut field = Packer::default();
            field.number(GOAL);
            field.number(place as u64);
            fields.push(field);
        }
        out.list(fields, Packer::append);
    }

    pub(super) fn unpack(input: &mut Unpacker) -> Result<Self, FileError> {
        let newer = || FileError::newer(msg!("code-newer"));
        let mut extras = Self::default();
        for _ in 0..input.number::<u64>().ok_or_else(damaged)? {
            match input.number().ok_or_else(damaged)? {
                GOAL => {
                    let place: usize = input.number().ok_or_else(damaged)?;
                    extras.goal = Some(*Goal::ALL.get(place).ok_or_else(newer)?);
                }
                _ => return Err(newer()),
            }
        }
        Ok(extras)
    }
}
