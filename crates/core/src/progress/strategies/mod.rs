//! The strategies that a player has written, one for each side of each game.

mod old_keys;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::theory::situations::{Situations, Vertex};
use crate::games::theory::table::Table;
use crate::games::{GameState, Move, Side};

/// Each is a list of situations, as their labels spell them, with the move to make there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnStrategies(BTreeMap<String, BTreeMap<String, Move>>);

/// A game is known by its situations, where each move leads, and who wins. Its title and drawing
/// do not count, nor the order in which the map has found the situations.
fn key(map: &Situations, side: Side) -> String {
    let kind = map.vertex(0).state.kind();
    let facts_of = |vertex: &Vertex| {
        let values = vertex.values.map(|it| it.map(|it| kind.outcome_name(it)));
        let arcs = vertex.arcs.iter();
        let mut arcs = Vec::from_iter(arcs.map(|&(it, to)| (it, map.vertex(to).state.label())));
        arcs.sort();
        (vertex.state.label(), values, arcs)
    };
    let mut facts = Vec::from_iter(map.vertices().map(facts_of));
    facts.sort();
    let checksum = crc32fast::hash(&serde_json::to_vec(&facts).expect("it is plain data"));
    format!("{}-{checksum:08x}-{}", kind.name(), kind.side_name(side))
}

impl OwnStrategies {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` where none is written. A move that is not legal, from a file edited by hand, is left out.
    pub fn table(&self, map: &Situations, side: Side) -> Option<Table> {
        let old_keys = old_keys::of(&map.vertex(0).state, side);
        let mut keys = std::iter::once(key(map, side)).chain(old_keys);
        let moves = keys.find_map(|key| self.0.get(&key))?;
        let mut table = Table::default();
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
