//! Reads the class, the winning edges and a proof off one packing of a network.

use super::Class;
use super::islands::Islands;
use super::packing::Packing;
use crate::games::Side;
use crate::graph::{Network, groups};

/// A packing that has been offered two extra A–B edges, and has stopped at the first refusal.
pub(super) struct Analysis {
    pub(super) class: Class,
    pub(super) packing: Packing,
    /// The network's own edges come before the extra ones, so this is also their number.
    pub(super) extra: usize,
}

impl Analysis {
    pub(super) fn of(network: &Network) -> Self {
        Self::from_packing(Packing::of(network), network.terminals)
    }

    pub(super) fn from_packing(mut packing: Packing, terminals: [u32; 2]) -> Self {
        let extra = packing.ends().len();
        let mut fits = || {
            let edge = packing.new_edge(terminals);
            packing.try_fit(edge)
        };
        let class = if !fits() {
            Class::Red
        } else if !fits() {
            Class::First
        } else {
            Class::Green
        };
        Self {
            class,
            packing,
            extra,
        }
    }

    /// In class `First`, the edges with which this side wins, in no order.
    pub(super) fn winning_edges(&self, side: Side) -> Vec<usize> {
        match side {
            // These edges can stand in for the extra one in holding the island of A and B together.
            Side::Red => Islands::of(&self.packing).remove([self.extra]).to_vec(),
            // An edge inside a clump has a substitute, and the circuit leaves those out.
            Side::Green => self
                .packing
                .circuit()
                .filter(|&edge| edge < self.extra)
                .collect(),
        }
    }

    /// The opening that class `First` needs, and the two sets that prove the winner's win.
    pub(super) fn proof(mut self, winner: Side) -> (Option<usize>, [Vec<usize>; 2]) {
        let opening = (self.class == Class::First)
            .then(|| self.opening(winner))
            .flatten();
        if winner == Side::Red {
            self.packing.merge_circuit();
        }
        let [clump_of_a, _] = self.packing.clumps_at(self.extra);
        let mut sets = [Vec::new(), Vec::new()];
        for edge in (0..self.extra).filter(|&edge| Some(edge) != opening) {
            let [from, to] = self.packing.clumps_at(edge);
            let needed = match winner {
                Side::Red => from == clump_of_a && to == clump_of_a,
                Side::Green => from != to,
            };
            if needed && let Some(home) = self.packing.home(edge) {
                sets[home].push(edge);
            }
        }
        (opening, sets)
    }

    /// One forest has the extra edge. The opening lies on the A–B path of the other: Green breaks
    /// that path, and Red takes an edge of it that mends the first forest without the extra edge.
    fn opening(&self, winner: Side) -> Option<usize> {
        let packing = &self.packing;
        let with_extra = packing.home(self.extra);
        // The search for the second extra edge labelled that path before the rest of its forest.
        let mut path = packing
            .circuit()
            .filter(|&it| packing.home(it) != with_extra);
        if winner == Side::Green {
            return path.next();
        }
        let rest = (0..self.extra).filter(|&edge| packing.home(edge) == with_extra);
        let parts = groups(packing.size(), rest.map(|edge| packing.ends()[edge]));
        path.find(|&edge| {
            let [from, to] = packing.ends()[edge];
            !parts.equiv(from, to)
        })
    }
}
