//! How much reasoning a win needs.
//!
//! A *round* makes all the steps that are in sight at once. Unlike the length of a proof, the count
//! of rounds and the knot that they leave depend on the graph alone, and on no order of search.

use crate::games::switching::Position;
use crate::games::switching::solver::winning_moves;
use crate::games::{Rules, Side};
use crate::graph::adjacency::Adjacency;
use crate::graph::bridges::relevant_edges;
use crate::graph::cycles::signatures;
use crate::graph::{Network, groups};

/// Less is simpler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// So many rounds of pairs, or of series, decide it.
    Rounds(usize),
    /// So many edges that matter are left when no pair or series is.
    Knot(usize),
}

/// For the win of `winner`, by its simplest winning move if it is to move.
pub fn effort(position: &Position, winner: Side) -> Effort {
    let openings = if position.to_move() == winner {
        winning_moves(position)
    } else {
        Vec::new()
    };
    let moving_second = |it: &Position| effort_moving_second(it.reduced().network, winner);
    (openings.iter())
        .map(|&edge| moving_second(&position.after_any(Some(edge))))
        .min()
        .unwrap_or_else(|| moving_second(position))
}

/// For splitting all of a network into two spanning trees, where the terminals are nothing special.
pub fn effort_of_trees(network: &Network) -> Effort {
    let mut rest = Network {
        terminals: [0, 0],
        ..network.clone()
    };
    let mut rounds = 0;
    while merge_pairs(&mut rest) {
        rounds += 1;
    }
    if rest.edges.is_empty() {
        return Effort::Rounds(rounds);
    }
    while cut_series(&mut rest) {}
    Effort::Knot(rest.edges.len())
}

fn effort_moving_second(mut rest: Network, winner: Side) -> Effort {
    let round_of = |side| match side {
        Side::Red => merge_pairs,
        Side::Green => cut_series,
    };
    let mut rounds = 0;
    while !has_won(&rest, winner) {
        if !round_of(winner)(&mut rest) {
            while round_of(winner.other())(&mut rest) {}
            return Effort::Knot(relevant_edges(&rest).into_iter().filter(|&it| it).count());
        }
        rounds += 1;
    }
    Effort::Rounds(rounds)
}

fn has_won(network: &Network, side: Side) -> bool {
    let [a, b] = network.terminals;
    match side {
        Side::Red => a == b,
        Side::Green => !groups(network.size, network.edges.iter().copied()).equiv(a, b),
    }
}

/// Merges the ends of every pair and drops the loops. False if there was no pair.
fn merge_pairs(network: &mut Network) -> bool {
    let edges = &mut network.edges;
    edges.retain(|[from, to]| from != to);
    edges.iter_mut().for_each(|ends| ends.sort_unstable());
    edges.sort_unstable();
    let pairs = edges.windows(2).filter(|it| it[0] == it[1]);
    let merged = groups(network.size, pairs.map(|it| it[0]));
    let ends = edges.as_flattened_mut().iter_mut();
    for end in ends.chain(&mut network.terminals) {
        *end = merged.find(*end);
    }
    let before = edges.len();
    edges.retain(|[from, to]| from != to);
    edges.len() < before
}

/// Cuts every series, and the dead ends. False if there were none.
fn cut_series(network: &mut Network) -> bool {
    let linked = network.linked_edges();
    let adjacency = Adjacency::new(network.size, linked.iter().copied().enumerate());
    let mut cycles = signatures(&adjacency, &linked, |_| true);
    cycles.pop();
    let stands_alone = |own: &u64| *own != 0 && cycles.iter().filter(|&it| it == own).count() == 1;
    let edges = network.edges.iter().zip(&cycles);
    network.edges = (edges.filter(|(_, own)| stands_alone(own)))
        .map(|(&ends, _)| ends)
        .collect();
    network.edges.len() < cycles.len()
}
