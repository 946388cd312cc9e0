//! Which sets are one homework.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Set;
use crate::encoding::packer::Packer;
use crate::games::Rules;
use crate::level::goal::Goal;

/// Tells one homework from another of the same title. All its variants have it, and so does every
/// submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetId(pub u32);

/// It starts with a letter, so that a spreadsheet never takes it for a number.
impl fmt::Display for SetId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "s{:08x}", self.0)
    }
}

impl FromStr for SetId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(text.trim_start_matches('s'), 16).map(Self)
    }
}

impl Set {
    /// With an id that depends only on what it holds and on `salt`, so that a command which is run
    /// again gives the same homework.
    pub fn identified_by_contents(self, salt: u64) -> Self {
        let contents = format!("{salt}\n{}", self.to_ron());
        self.with_id(Some(SetId(crc32fast::hash(contents.as_bytes()))))
    }

    /// Of all that was set. A shipped board's title and drawing are left out, since a release may
    /// change them.
    pub(super) fn fingerprint(&self) -> u32 {
        let mut out = Packer::default();
        out.list(self.id().map(|it| it.0), Packer::number);
        out.list([self.title(), self.student()], Packer::text);
        for (board, level) in self.levels().iter().enumerate() {
            let (side, opponent) = self.terms(board);
            let goal = level.goal.map_or("", Goal::name);
            out.list([&level.lesson, goal, opponent.name()], Packer::text);
            out.list(
                [side, level.start.to_move()].map(|it| it as u8),
                Packer::number,
            );
            let Some(position) = level.start.switching() else {
                level.start.pack(&mut out);
                continue;
            };
            let network = position.board().network();
            let ends = network.edges.iter().chain([&network.terminals]).flatten();
            out.list(ends.copied(), Packer::number);
            out.list(
                position.colours().iter().map(|&it| it as u8),
                Packer::number,
            );
        }
        crc32fast::hash(&out.into_bytes())
    }

    /// Whether they claim to be one homework. Two that have no id go by their title and size.
    pub fn is_named_like(&self, other: &Self) -> bool {
        self.id() == other.id()
            && self.title() == other.title()
            && self.levels().len() == other.levels().len()
    }

    /// Whether it is the same set for the same student. Tasks and drawings do not count.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.is_named_like(other)
            && self.student() == other.student()
            && (0..self.levels().len()).all(|board| self.agrees_on(other, board))
    }

    /// One homework never gives a student two different sets.
    pub fn goes_with<'a>(&self, others: impl IntoIterator<Item = &'a Self>) -> bool {
        others.into_iter().all(|other| {
            self.is_named_like(other)
                && (self.student() != other.student() || self.is_same_as(other))
        })
    }
}

/// The sets of each homework, in the order given and without repeats.
pub fn homeworks(sets: &[Set]) -> Vec<Vec<Set>> {
    let mut found: Vec<Vec<Set>> = Vec::new();
    for set in sets {
        if found.iter().flatten().any(|it| it.is_same_as(set)) {
            continue;
        }
        // A list is given whole, so a set with no id belongs with the sets just before it.
        match found.iter_mut().rfind(|it| set.goes_with(&**it)) {
            Some(homework) => homework.push(set.clone()),
            None => found.push(vec![set.clone()]),
        }
    }
    found
}
