//! The file as written, before anything but its shape is checked.

use serde::Deserialize;

use super::WrittenMarks;
use super::edges::Edges;
pub use super::lists::{Entries, List, Name};
use crate::games::digraph::MAX_SITUATIONS;
use crate::games::nim::Last;
use crate::games::{Outcome, Side};
use crate::level::Aid;
use crate::level::goal::Goal;
use crate::level::limits::MAX_VERTICES;

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub struct File<'a> {
    pub version: u64,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub lesson: String,
    pub puzzle: Option<Goal>,
    pub human: Option<Player>,
    pub opponent: Option<String>,
    #[serde(default)]
    pub aids: Vec<Aid>,
    pub record: Option<Record>,
    pub marks: Option<WrittenMarks>,
    #[serde(borrow)]
    pub game: Game<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Game<'a> {
    Switching {
        #[serde(default, borrow)]
        vertices: Entries<Name<'a>, (f64, f64), MAX_VERTICES>,
        #[serde(default, borrow)]
        names: List<Name<'a>, MAX_VERTICES>,
        #[serde(borrow)]
        edges: Edges<'a>,
        #[serde(borrow)]
        terminals: (Name<'a>, Name<'a>),
        first: Option<Player>,
        #[serde(default)]
        red: Vec<u32>,
        #[serde(default)]
        green: Vec<u32>,
        #[serde(default)]
        moves: Vec<u32>,
        #[serde(default)]
        redo: Vec<u32>,
    },
    Nim {
        heaps: Vec<u32>,
        take: Option<Vec<u32>>,
        #[serde(default)]
        last: Last,
        #[serde(default)]
        moves: Vec<(u32, u32)>,
        #[serde(default)]
        redo: Vec<(u32, u32)>,
    },
    Digraph {
        start: String,
        #[serde(default)]
        arcs: Entries<String, Vec<String>, MAX_SITUATIONS>,
        results: Entries<String, Ending, MAX_SITUATIONS>,
        #[serde(default)]
        moves: Vec<String>,
        #[serde(default)]
        redo: Vec<String>,
    },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub level: Option<String>,
    pub red: String,
    pub green: String,
    #[serde(default)]
    pub red_name: String,
    #[serde(default)]
    pub green_name: String,
    #[serde(default)]
    pub started: u64,
    #[serde(default)]
    pub used_hint: bool,
    #[serde(default)]
    pub used_undo: bool,
    #[serde(default)]
    pub to_last_edge: bool,
}

/// Lower case is how JSON spells them.
#[derive(Clone, Copy, Deserialize)]
pub enum Player {
    #[serde(alias = "red", alias = "A", alias = "a")]
    Red,
    #[serde(alias = "green", alias = "B", alias = "b")]
    Green,
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player {
            Player::Red => Self::Red,
            Player::Green => Self::Green,
        }
    }
}

/// A Cyrillic А or В looks just like the Latin letter, so it counts as that.
#[derive(Clone, Copy, Deserialize)]
pub enum Ending {
    #[serde(alias = "a", alias = "А", alias = "а")]
    A,
    #[serde(alias = "b", alias = "В", alias = "в")]
    B,
    #[serde(alias = "draw", alias = "Ничья", alias = "ничья")]
    Draw,
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::A => Self::Win(Side::A),
            Ending::B => Self::Win(Side::B),
            Ending::Draw => Self::Draw,
        }
    }
}
