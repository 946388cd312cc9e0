//! Reads the result off coloured edges, and finds the line or the cut that shows it.

use petgraph::unionfind::UnionFind;

use super::{Colour, EdgeId};
use crate::games::{Outcome, Side};
use crate::graph::adjacency::Adjacency;
use crate::graph::{Network, groups};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ruling {
    /// For each vertex, whether red edges join it to a terminal.
    pub live: Vec<bool>,
    pub winner: Option<Side>,
    pub finish: Option<Finish>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finish {
    /// A shortest red path, in order from A to B.
    Line(Vec<EdgeId>),
    /// Green edges that separate A from B, none of them spare.
    Cut(Vec<EdgeId>),
}

pub fn referee(network: &Network, colours: &[Colour]) -> Ruling {
    let join = |keep: &dyn Fn(Colour, [u32; 2]) -> bool| {
        let coloured = network.edges.iter().zip(colours);
        let kept = coloured.filter(|&(&ends, &colour)| keep(colour, ends));
        groups(network.size, kept.map(|(&ends, _)| ends))
    };
    let [a, b] = network.terminals;
    let red = join(&|colour, _| colour == Colour::Red);
    let winner = winner(network, colours, &red);
    let finish = winner.map(|side| {
        if side == Side::Red {
            return Finish::Line(red_line(network, colours));
        }
        let open = join(&|colour, _| colour != Colour::Green);
        // Pockets that hang on A's side alone belong to it, so their edges are no part of the cut.
        let near = |vertex| open.equiv(vertex, a);
        let beyond = join(&|_, [from, to]| !near(from) && !near(to));
        let crosses = |[from, to]: [u32; 2]| beyond.equiv(from, b) != beyond.equiv(to, b);
        let cut = (0..colours.len()).filter(|&edge| crosses(network.edges[edge]));
        Finish::Cut(cut.map(EdgeId::from_index).collect())
    });
    let live = (0..network.size as u32).map(|it| red.equiv(it, a) || red.equiv(it, b));
    Ruling {
        live: live.collect(),
        winner,
        finish,
    }
}

fn red_line(network: &Network, colours: &[Colour]) -> Vec<EdgeId> {
    let edges = network.edges.iter().copied().enumerate();
    let red = edges.filter(|&(edge, _)| colours[edge] == Colour::Red);
    let [a, b] = network.terminals;
    let from_b = Adjacency::new(network.size, red).shortest_path([b, a]);
    from_b.into_iter().rev().map(EdgeId::from_index).collect()
}

/// The one rule by which a game ends, for a `Position` and for the window's pieces alike.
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
