//! What each move would lead to, in one pass over a board or the heaps instead of one for each move.

use super::nim::{Heaps, Last, Take};
use super::situation::{SHOWN, board_label, heaps_label};
use super::switching::{Colour, EdgeId, Position};
use super::{Game, GameState, Move, Outcome, Side};
use crate::graph::adjacency::Adjacency;
use crate::graph::cycles::signatures;

/// A move, with the `label()` and the `outcome()` of the state after it.
#[derive(Debug, PartialEq)]
pub struct Preview {
    pub choice: Move,
    pub label: String,
    pub outcome: Option<Outcome>,
}

impl GameState {
    /// In the order of `moves()`.
    pub fn previews(&self) -> Vec<Preview> {
        match self {
            Self::Switching(position) => of_edges(position),
            Self::Nim(heaps) => of_takes(heaps),
            Self::Digraph(_) => by_playing(self),
        }
    }
}

/// Right for any game, but each move copies the state.
pub fn by_playing(state: &GameState) -> Vec<Preview> {
    let preview = |choice| {
        let next = state.after(choice).ok()?;
        Some(Preview {
            choice,
            label: next.label(),
            outcome: next.outcome(),
        })
    };
    state.moves().into_iter().filter_map(preview).collect()
}

fn of_edges(position: &Position) -> Vec<Preview> {
    let mover = position.to_move();
    let lowest = |colour| Vec::from_iter(position.edges_of(colour).take(SHOWN + 1));
    let coloured = [lowest(Colour::Red), lowest(Colour::Green)];
    let preview = |(edge, ends_game): (EdgeId, bool)| {
        let mut coloured = coloured.clone();
        let own = &mut coloured[mover as usize];
        own.insert(own.partition_point(|&it| it < edge), edge);
        Preview {
            choice: Move::Edge(edge),
            label: board_label(coloured.map(Vec::into_iter)),
            outcome: ends_game.then_some(Outcome::Win(mover)),
        }
    };
    let moves = position.moves().into_iter();
    moves.zip(finishing(position)).map(preview).collect()
}

/// For each black edge, whether the side to move ends the game with it.
fn finishing(position: &Position) -> Vec<bool> {
    let network = position.reduced().network;
    let [a, b] = network.terminals;
    match position.to_move() {
        Side::Red => {
            let joins = |ends: &[u32; 2]| *ends == [a, b] || *ends == [b, a];
            network.edges.iter().map(joins).collect()
        }
        // An edge of every A–B path lies on just the cycles that the link does.
        Side::Green => {
            let linked = network.linked_edges();
            let adjacency = Adjacency::new(network.size, linked.iter().copied().enumerate());
            let mut cycles = signatures(&adjacency, &linked, |_| true);
            let link = cycles.pop();
            cycles.into_iter().map(|it| Some(it) == link).collect()
        }
    }
}

fn of_takes(heaps: &Heaps) -> Vec<Preview> {
    let is_last_heap = heaps.live().count() == 1;
    let winner = match heaps.rules().last {
        Last::Wins => heaps.to_move(),
        Last::Loses => heaps.to_move().other(),
    };
    let preview = |take: Take| {
        let left = |(heap, &size)| size - if heap == take.heap { take.count } else { 0 };
        let rest = heaps.sizes()[take.heap as usize] - take.count;
        let ends_game = is_last_heap && heaps.counts(rest).next().is_none();
        Preview {
            choice: Move::Take(take),
            label: heaps_label((0..).zip(heaps.sizes()).map(left)),
            outcome: ends_game.then_some(Outcome::Win(winner)),
        }
    };
    heaps.moves().into_iter().map(preview).collect()
}
