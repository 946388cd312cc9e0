//! The strategies that a player has written, one for each side of each game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::nim::strategy::Table;
use crate::games::theory::situations::Situations;
use crate::games::{GameState, Move, Side};
use crate::level::{Level, SavedGame};

/// Each is a list of situations, as their labels spell them, with the move to make there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnStrategies(BTreeMap<String, BTreeMap<String, Move>>);

/// A game is known by its share code, which no release changes, whatever its level is called.
fn key(map: &Situations, side: Side) -> String {
    let start = &map.vertex(0).state;
    let code = SavedGame::from(Level::new("", start.clone())).share_code();
    let checksum = crc32fast::hash(code.as_bytes());
    format!("{checksum:08x}-{}", start.kind().side_name(side))
}

impl OwnStrategies {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` where none is written. A move that is not legal, from a file edited by hand, is left out.
    pub fn table(&self, map: &Situations, side: Side) -> Option<Table> {
        let (moves, mut table) = (self.0.get(&key(map, side))?, Table::default());
        for vertex in map.vertices() {
            let stored = moves.get(&vertex.state.label());
            if let Some(arc) = vertex.arcs.iter().find(|arc| Some(&arc.0) == stored) {
                table.set(&vertex.state, arc.0);
            }
        }
        Some(table)
    }

    pub fn keep(&mut self, map: &Situations, side: Side, table: &Table) {
        let entry = |state: &GameState| Some((state.label(), table.chosen(state)?));
        let moves = map.vertices().filter_map(|vertex| entry(&vertex.state));
        self.0.insert(key(map, side), moves.collect());
    }

    /// Takes those of a backup for which there is none here.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        for (key, moves) in &other.0 {
            self.0.entry(key.clone()).or_insert_with(|| moves.clone());
        }
    }
}
