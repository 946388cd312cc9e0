//! Some moves of a game in a row, on no more of the board than can matter while they last.
//!
//! Every position of a stretch lies between two networks: the one in which only Green's moves have
//! been made, and the one in which only Red's have. What Red is sure of even in the first can be
//! merged, and what is of no use to Red even in the second can be dropped.

use crate::games::switching::solver::islands::Islands;
use crate::games::switching::solver::packing::Packing;
use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::{Network, groups};

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) mover: Side,
    /// An edge of the stretch's network; `None` once that edge no longer matters.
    pub(super) edge: Option<usize>,
}

pub(super) struct Stretch {
    /// Before the first turn, with red edges merged and green ones dropped.
    pub(super) network: Network,
    /// For each edge of the network, the black edge that it stands for. Sorted.
    pub(super) edge_ids: Vec<EdgeId>,
    pub(super) turns: Vec<Turn>,
}

/// What narrowing must leave as it is, in every position of the stretch.
#[derive(Clone, Copy)]
pub(super) enum Keep {
    Class,
    /// Also this side's winning moves in class `First`.
    WinningMoves(Side),
}

impl Stretch {
    /// The moves are legal.
    pub(super) fn new(start: &Position, moves: &[EdgeId]) -> Self {
        let reduced = start.reduced();
        let movers = [start.to_move(), start.to_move().other()];
        let turn = |(edge, &mover)| Turn {
            mover,
            edge: reduced.edge_ids.binary_search(edge).ok(),
        };
        Self {
            turns: moves.iter().zip(movers.iter().cycle()).map(turn).collect(),
            network: reduced.network,
            edge_ids: reduced.edge_ids,
        }
    }

    /// The part that runs from the position after `from` turns to the one after `to`.
    pub(super) fn part(&self, from: usize, to: usize) -> Self {
        let played = &self.turns[..from];
        let red = edges_of(played, Side::Red).map(|edge| self.network.edges[edge]);
        let merged = groups(self.network.size, red).into_labeling();
        self.minor(&merged, &self.not_cut_in(played), &self.turns[from..to])
    }

    pub(super) fn narrowed(&self, keep: Keep) -> Self {
        let useful = self.minor(
            &Vec::from_iter(0..self.network.size as u32),
            &self.of_use_to_red(keep),
            &self.turns,
        );
        let everything = vec![true; useful.edge_ids.len()];
        useful.minor(&useful.sure_for_red(keep), &everything, &useful.turns)
    }

    /// For each edge, whether it can help to hold A and B together once Red is given all its moves.
    fn of_use_to_red(&self, keep: Keep) -> Vec<bool> {
        let Network {
            edges, terminals, ..
        } = &self.network;
        // A doubled edge is as good as a red one.
        let mut best = self.network.clone();
        let doubles = edges_of(&self.turns, Side::Red).map(|edge| edges[edge]);
        best.edges.extend(doubles);
        best.edges.push(*terminals);
        let labels = match keep {
            // The class is read off the circuits that two extra A–B edges close.
            Keep::Class | Keep::WinningMoves(Side::Green) => {
                best.edges.push(*terminals);
                Packing::of(&best).clumps()
            }
            // Red also wins by edges that lie on no circuit until they are doubled.
            Keep::WinningMoves(Side::Red) => Islands::of(&Packing::of(&best)).labels().to_vec(),
        };
        let [of_a, of_b] = terminals.map(|it| labels[it as usize]);
        let is_with_both = |&end: &u32| of_a == of_b && labels[end as usize] == of_a;
        edges
            .iter()
            .map(|ends| ends.iter().all(is_with_both))
            .collect()
    }

    /// For each vertex, one that stands for all that Red can join it to after all of Green's moves.
    fn sure_for_red(&self, keep: Keep) -> Vec<u32> {
        let mut worst = self.worst_for_red();
        let packing = Packing::of(&worst);
        match keep {
            // An island has no edge to spare, so cutting one of them may be a winning move.
            Keep::WinningMoves(Side::Green) => packing.clumps(),
            Keep::Class | Keep::WinningMoves(Side::Red) => {
                let islands = Islands::of(&packing);
                let island = |vertex: u32| islands.labels()[vertex as usize];
                worst.edges.retain(|&[from, to]| island(from) == island(to));
                groups(worst.size, worst.edges).into_labeling()
            }
        }
    }

    /// The network after all of Green's moves and none of Red's.
    pub(super) fn worst_for_red(&self) -> Network {
        let mut worst = self.network.clone();
        let mut stays = self.not_cut_in(&self.turns).into_iter();
        worst.edges.retain(|_| stays.next() == Some(true));
        worst
    }

    fn not_cut_in(&self, turns: &[Turn]) -> Vec<bool> {
        let mut stays = vec![true; self.edge_ids.len()];
        for edge in edges_of(turns, Side::Green) {
            stays[edge] = false;
        }
        stays
    }

    /// With each vertex merged into the one given, and only the edges that stay and are no loops.
    fn minor(&self, merged_into: &[u32], stays: &[bool], turns: &[Turn]) -> Self {
        let mut numbers = vec![None; self.network.size];
        let mut size = 0;
        let mut number = |vertex: u32| {
            *numbers[vertex as usize].get_or_insert_with(|| {
                size += 1;
                size - 1
            })
        };
        let merge = |ends: [u32; 2]| ends.map(|end| merged_into[end as usize]);
        let terminals = merge(self.network.terminals).map(&mut number);
        let (mut edges, mut edge_ids) = (Vec::new(), Vec::new());
        let mut places = vec![None; stays.len()];
        for (edge, &ends) in self.network.edges.iter().enumerate() {
            let [from, to] = merge(ends);
            if stays[edge] && from != to {
                places[edge] = Some(edges.len());
                edges.push([number(from), number(to)]);
                edge_ids.push(self.edge_ids[edge]);
            }
        }
        let renumbered = |turn: &Turn| Turn {
            mover: turn.mover,
            edge: turn.edge.and_then(|edge| places[edge]),
        };
        Self {
            network: Network {
                size: size as usize,
                edges,
                terminals,
            },
            edge_ids,
            turns: turns.iter().map(renumbered).collect(),
        }
    }
}

pub(super) fn edges_of(turns: &[Turn], side: Side) -> impl Iterator<Item = usize> {
    let own = turns.iter().filter(move |turn| turn.mover == side);
    own.filter_map(|turn| turn.edge)
}
