//! The one rule by which a game ends. A `Position` and the window's pieces are both judged by it.

use petgraph::unionfind::UnionFind;

use super::Colour;
use super::referee::Ruling;
use crate::games::{Outcome, Side};
use crate::graph::Network;

/// `red_groups` are the vertices that the red edges join.
pub(super) fn winner(
    network: &Network,
    colours: &[Colour],
    red_groups: &UnionFind<u32>,
) -> Option<Side> {
    let [a, b] = network.terminals;
    if red_groups.equiv(a, b) {
        return Some(Side::Red);
    }
    let mut open = red_groups.clone();
    for (&[from, to], &colour) in network.edges.iter().zip(colours) {
        if colour == Colour::Black {
            open.union(from, to);
        }
    }
    (!open.equiv(a, b)).then_some(Side::Green)
}

/// Those who play to the last edge go on after Green's cut, until no black edge is left.
pub(super) fn can_play_on(red_has_joined: bool, colours: &[Colour]) -> bool {
    !red_has_joined && colours.contains(&Colour::Black)
}

impl Ruling {
    /// `Some` once play has stopped.
    pub fn result(&self, colours: &[Colour], to_last_edge: bool) -> Option<Outcome> {
        let winner = self.winner?;
        let goes_on = to_last_edge && can_play_on(winner == Side::Red, colours);
        (!goes_on).then_some(Outcome::Win(winner))
    }
}
