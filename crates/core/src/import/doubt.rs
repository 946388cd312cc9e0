//! The questions about a file that a yes or a no settles.

use serde::{Deserialize, Serialize};

use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Doubt {
    /// Are edges that are drawn red or green already taken?
    Colours,
    /// Is an edge that is given in both directions one edge?
    TwoWay,
    /// Does the dash in `New York-Reno` divide the two ends?
    Dashes,
    /// Is a cell such as `c, d` a list of vertices?
    Lists,
    /// Does a value such as −1 or `n/a` mean that there is no edge?
    Missing,
    /// Do a row and a column of a matrix hold totals?
    Totals,
}

impl Doubt {
    pub const ALL: [Self; 6] = [
        Self::Colours,
        Self::TwoWay,
        Self::Dashes,
        Self::Lists,
        Self::Missing,
        Self::Totals,
    ];

    /// As the command line spells it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Colours => "colours",
            Self::TwoWay => "two-way",
            Self::Dashes => "dashes",
            Self::Lists => "lists",
            Self::Missing => "missing",
            Self::Totals => "totals",
        }
    }

    pub fn question(self) -> Message {
        msg!(format!("doubt-{}", self.id()))
    }
}
