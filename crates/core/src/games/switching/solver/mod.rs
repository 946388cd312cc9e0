//! The exact solver of the switching game, by Lehman's theorem: Red wins moving second exactly
//! when some vertex set that holds A and B has two disjoint spanning trees.

mod analysis;
mod course;
mod explain;
mod fold;
mod forest;
pub mod islands;
#[cfg(test)]
pub mod oracle;
mod order;
mod packing;
#[cfg(test)]
mod tests;
mod trees;

use analysis::Analysis;
pub use course::{describe_missed_wins, winners_along};
pub use explain::{
    Cause, Flaw, Folding, Lapse, Threat, all_steps, lapse, simplest_proof, way_round,
};
pub use fold::{Step, can_fold, finishing_moves, folding_moves};
pub use trees::{islands, two_forests};

use serde::{Deserialize, Serialize};

use super::{EdgeId, Position, Reduced};
use crate::games::{Rules, Side};
use crate::graph::{Network, membership};

/// Who wins a position with best play, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Class {
    Red,
    /// Whoever moves wins.
    First,
    Green,
}

impl Class {
    /// The class of a network with nothing coloured.
    pub fn of(network: &Network) -> Self {
        Analysis::of(network).class
    }

    pub fn winner(self, to_move: Side) -> Side {
        match self {
            Self::Red => Side::Red,
            Self::First => to_move,
            Self::Green => Side::Green,
        }
    }

    /// As JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::First => "first",
            Self::Green => "green",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub winner: Side,
    pub class: Class,
    /// Sorted, and empty once the game is decided.
    pub winning_moves: Vec<EdgeId>,
    pub proof: Proof,
}

/// Two disjoint sets of black edges with which the winner, after the opening, answers every move.
///
/// For Red, each set joins the same vertices with the red edges, A and B among them. For Green,
/// each is a forest that does not join A to B even if Red is given every other black edge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    pub opening: Option<EdgeId>,
    pub sets: [Vec<EdgeId>; 2],
}

pub fn class(position: &Position) -> Class {
    Class::of(&position.reduced().network)
}

pub fn winner(position: &Position) -> Side {
    class(position).winner(position.to_move())
}

/// Every move that wins for the side to move. Sorted, and empty once the game is decided.
pub fn winning_moves(position: &Position) -> Vec<EdgeId> {
    let reduced = position.reduced();
    moves_that_win(position, &reduced, &Analysis::of(&reduced.network))
}

pub fn solve(position: &Position) -> Solution {
    let reduced = position.reduced();
    solution(position, &reduced, Analysis::of(&reduced.network))
}

fn solution(position: &Position, reduced: &Reduced, analysis: Analysis) -> Solution {
    let class = analysis.class;
    let winner = class.winner(position.to_move());
    let winning_moves = moves_that_win(position, reduced, &analysis);
    let (opening, sets) = analysis.proof(winner);
    let id = |edge: usize| reduced.edge_ids[edge];
    let proof = Proof {
        opening: opening.map(id),
        sets: sets.map(|set| set.into_iter().map(id).collect()),
    };
    Solution {
        winner,
        class,
        winning_moves,
        proof: if position.outcome().is_none() {
            proof
        } else {
            Proof::default()
        },
    }
}

fn moves_that_win(position: &Position, reduced: &Reduced, analysis: &Analysis) -> Vec<EdgeId> {
    let side = position.to_move();
    if analysis.class.winner(side) != side {
        return Vec::new();
    }
    if analysis.class != Class::First {
        return position.moves();
    }
    let wins = membership(reduced.edge_ids.len(), analysis.winning_edges(side));
    let edges = reduced.edge_ids.iter().zip(wins);
    edges
        .filter_map(|(&edge, wins)| wins.then_some(edge))
        .collect()
}
