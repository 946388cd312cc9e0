//! The strategies that a player has written, one for each side of each game.

mod old_keys;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::theory::situations::{Situations, Vertex};
use crate::games::theory::table::Table;
use crate::games::{Move, Side};
use crate::merge::{Latest, Merge, Stamp};

/// Each is a list of situations, as their labels spell them, with the move to make there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnStrategies(BTreeMap<String, BTreeMap<String, Latest<Move>>>);

impl Merge for OwnStrategies {
    fn merge(&mut self, other: &Self) {
        Merge::merge(&mut self.0, &other.0);
    }
}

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
    /// As version 1 of the settings has them.
    pub(crate) fn unstamped(all: BTreeMap<String, BTreeMap<String, Move>>) -> Self {
        let stamped = |(label, choice)| (label, Latest::at(choice, Stamp::default()));
        let tables = all.into_iter();
        Self(BTreeMap::from_iter(tables.map(|(key, moves)| {
            (key, moves.into_iter().map(stamped).collect())
        })))
    }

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
            let stored = moves.get(&vertex.state.label()).map(|it| &**it);
            if let Some(arc) = vertex.arcs.iter().find(|arc| Some(&arc.0) == stored) {
                table.set(&vertex.state, arc.0);
            }
        }
        Some(table)
    }

    pub fn keep(&mut self, map: &Situations, side: Side, table: &Table) {
        let moves = self.0.entry(key(map, side)).or_default();
        for vertex in map.vertices() {
            if let Some(choice) = table.chosen(&vertex.state) {
                let stored = moves.entry(vertex.state.label());
                stored.or_insert_with(|| Latest::new(choice)).set(choice);
            }
        }
    }
}
