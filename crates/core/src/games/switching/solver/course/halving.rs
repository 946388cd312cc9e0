//! Solves every position of a stretch from one packing, which its positions share by halves.
//!
//! A packing can only gain edges. So it starts without any edge that Green will cut, and each half
//! of the stretch is given those that are there throughout it: edges not yet cut, or doubled by Red.

use super::stretch::{Stretch, Turn, edges_of};
use crate::games::Side;
use crate::games::switching::solver::packing::Packing;
use crate::graph::Network;

/// The winner after each turn, of which there is at least one.
pub(super) fn winners_after(stretch: &Stretch) -> Vec<Side> {
    let mut worst = stretch.worst_for_red();
    worst.edges.push(worst.terminals);
    let mut halving = Halving {
        network: &stretch.network,
        extra: worst.edges.len() - 1,
        winners: Vec::new(),
    };
    halving.solve(Packing::of(&worst), &stretch.turns);
    halving.winners
}

struct Halving<'a> {
    network: &'a Network,
    /// The packing's extra A–B edge. It is in a clump exactly when Red wins moving second.
    extra: usize,
    winners: Vec<Side>,
}

impl Halving<'_> {
    fn solve(&mut self, mut packing: Packing, turns: &[Turn]) {
        if self.red_is_safe(&mut packing) {
            self.winners.extend(turns.iter().map(|_| Side::Red));
        } else if let [turn] = turns {
            self.offer(&mut packing, turns, Side::Red);
            let red_wins = match turn.mover {
                Side::Red => self.red_is_safe(&mut packing),
                Side::Green => {
                    let second_extra = packing.new_edge(self.network.terminals);
                    !packing.try_fit(second_extra)
                }
            };
            self.winners
                .push(if red_wins { Side::Red } else { Side::Green });
        } else {
            let (earlier, later) = turns.split_at(turns.len() / 2);
            let mut before_later_cuts = packing.clone();
            self.offer(&mut before_later_cuts, later, Side::Green);
            self.solve(before_later_cuts, earlier);
            self.offer(&mut packing, earlier, Side::Red);
            self.solve(packing, later);
        }
    }

    fn red_is_safe(&self, packing: &mut Packing) -> bool {
        let [of_a, of_b] = packing.clumps_at(self.extra);
        of_a == of_b
    }

    /// Offers a copy of each edge that `side` takes in these turns.
    fn offer(&self, packing: &mut Packing, turns: &[Turn], side: Side) {
        for edge in edges_of(turns, side) {
            let copy = packing.new_edge(self.network.edges[edge]);
            packing.offer(copy);
        }
    }
}
