//! What a code puts before the level: a count, then each field as a tag and a value.
//!
//! A later release adds a field by taking the next tag. This one refuses such a code as newer.

use super::damaged;
use crate::level::FileError;
use crate::level::goal::Goal;
use crate::text::msg;

const GOAL: u64 = 1;
/// A count, and that many characters.
const TASK: u64 = 2;
/// It has no value.
const NO_CROSSING: u64 = 3;

#[derive(Default)]
pub(crate) struct Extras {
    pub(crate) goal: Option<Goal>,
    pub(crate) no_crossing: bool,
    pub(crate) task: String,
}

impl Extras {
    /// The task is written even when empty, since a code that opens with zero holds no game.
    pub(crate) fn numbers(&self) -> Vec<u64> {
        let mut fields: Vec<Vec<u64>> = Vec::new();
        if let Some(place) = Goal::ALL.iter().position(|&it| Some(it) == self.goal) {
            fields.push(vec![GOAL, place as u64]);
        }
        fields.extend(self.no_crossing.then(|| vec![NO_CROSSING]));
        let characters = Vec::from_iter(self.task.chars().map(u64::from));
        fields.push([vec![TASK, characters.len() as u64], characters].concat());
        [vec![fields.len() as u64], fields.concat()].concat()
    }

    /// `next` gives the code's numbers one by one.
    pub(crate) fn read(mut next: impl FnMut() -> Option<u64>) -> Result<Self, FileError> {
        let newer = || FileError::newer(msg!("code-newer"));
        let mut extras = Self::default();
        for _ in 0..next().ok_or_else(damaged)? {
            match next().ok_or_else(damaged)? {
                GOAL => {
                    let place = usize::try_from(next().ok_or_else(damaged)?);
                    let goal = place.ok().and_then(|it| Goal::ALL.get(it));
                    extras.goal = Some(*goal.ok_or_else(newer)?);
                }
                NO_CROSSING => extras.no_crossing = true,
                TASK => extras.task = read_text(&mut next).ok_or_else(damaged)?,
                _ => return Err(newer()),
            }
        }
        Ok(extras)
    }
}

fn read_text(mut next: impl FnMut() -> Option<u64>) -> Option<String> {
    (0..next()?)
        .map(|_| char::from_u32(next()?.try_into().ok()?))
        .collect()
}
