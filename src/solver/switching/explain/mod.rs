//! A proof for players: cut down to the part that matters, with the answer to every attack.

mod green;
mod red;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{winner, winning_moves};
use crate::graph::adjacency::Adjacency;
use crate::graph::{Network, groups};
use crate::rules::switching::{EdgeId, Position, Reduced};
use crate::rules::{Game, Side};
use crate::work::Rng;

/// Edges packed, over all the tries at a smaller proof.
const WORK: usize = 200_000;
/// Tries at each opening, where the work lasts.
const ROUNDS: usize = 12;
/// Edges read, over all the tries. Each reads the whole board, however little of it is packed.
const READING: usize = 3_000_000;

/// Why the winner wins. The sets are a [`Proof`](super::Proof), and a small one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub(crate) winner: Side,
    /// Present exactly when the winner is to move in an undecided game.
    pub(crate) opening: Option<EdgeId>,
    /// Sorted. For Red two networks, for Green all the black edges between the islands.
    pub(crate) sets: [Vec<EdgeId>; 2],
    /// For Green, the board's vertices on each island: A's, then B's, then the rest.
    pub(crate) islands: Vec<Vec<u32>>,
    /// The edges of each set, between the points that they join: red groups, or islands.
    forests: [Network; 2],
}

/// A proof on a reduced network.
struct Trimmed {
    sets: [Vec<usize>; 2],
    /// For each vertex, the vertex that stands for it in the proof.
    points: Vec<u32>,
}

/// Explains the win by `opening`. Without one, or given a move that does not win, it takes the
/// winning move with the smallest proof that it finds.
pub(crate) fn explain(position: &Position, opening: Option<EdgeId>) -> Explanation {
    let winner = winner(position);
    let openings = openings(position, opening);
    let (mut work, mut rng) = (WORK, Rng::new(0));
    let mut attempt = |opening: Option<EdgeId>, work: &mut usize| {
        let opened = opening.and_then(|edge| position.after(edge).ok());
        let reduced = opened.as_ref().unwrap_or(position).reduced();
        let trimmed = match winner {
            Side::Red => red::trim(&reduced.network, &mut rng, work),
            Side::Green => green::trim(&reduced.network, &mut rng, work),
        };
        Explanation::new(winner, opening, &reduced, &trimmed)
    };
    let mut best = attempt(openings[0], &mut work);
    let affordable = READING / position.board().edge_count().max(1);
    let tries = affordable.min(ROUNDS * openings.len());
    for &opening in openings.iter().cycle().take(tries).skip(1) {
        if work == 0 || best.size() == 0 {
            break;
        }
        best = std::cmp::min_by_key(best, attempt(opening, &mut work), Explanation::size);
    }
    best
}

/// Never empty. Those on short A–B paths come first, since the work may not last for all.
fn openings(position: &Position, asked: Option<EdgeId>) -> Vec<Option<EdgeId>> {
    let mut winning = winning_moves(position);
    if winning.is_empty() {
        return vec![None];
    }
    if asked.is_some_and(|edge| winning.contains(&edge)) {
        return vec![asked];
    }
    let reduced = position.reduced();
    let detours = detours(&reduced.network);
    winning.sort_by_cached_key(|edge| reduced.edge_ids.binary_search(edge).map(|it| detours[it]));
    winning.into_iter().map(Some).collect()
}

/// For each edge, the length of a shortest A–B walk through it.
fn detours(network: &Network) -> Vec<u64> {
    let adjacency = Adjacency::of(network);
    let [from_a, from_b] = network
        .terminals
        .map(|it| adjacency.distances(it, |_| true));
    let via =
        |from: u32, to: u32| u64::from(from_a[from as usize]) + 1 + u64::from(from_b[to as usize]);
    let shortest = |&[from, to]: &[u32; 2]| via(from, to).min(via(to, from));
    network.edges.iter().map(shortest).collect()
}

/// Charges for one pass over a network.
fn spend(work: &mut usize, network: &Network) {
    *work = work.saturating_sub(network.edges.len() + network.size);
}

impl Explanation {
    fn new(winner: Side, opening: Option<EdgeId>, reduced: &Reduced, trimmed: &Trimmed) -> Self {
        let network = &reduced.network;
        let point = |vertex: u32| trimmed.points[vertex as usize];
        let sets = trimmed.sets.each_ref();
        let forests = sets.map(|set| Network {
            size: network.size,
            edges: set.iter().map(|&it| network.edges[it].map(point)).collect(),
            terminals: network.terminals.map(point),
        });
        let mut islands = Vec::new();
        if winner == Side::Green {
            let mut members = vec![Vec::new(); network.size];
            for (vertex, &merged) in (0..).zip(&reduced.merged_into) {
                members[point(merged) as usize].push(vertex);
            }
            // Pieces of the board that are cut off from both terminals are no part of the story.
            let ends = forests.iter().flat_map(|it| it.edges.as_flattened());
            let shown = forests[0].terminals.iter().chain(ends);
            islands.extend(shown.map(|&it| std::mem::take(&mut members[it as usize])));
            islands.retain(|island| !island.is_empty());
        }
        Self {
            winner,
            opening,
            sets: sets.map(|set| set.iter().map(|&it| reduced.edge_ids[it]).collect()),
            islands,
            forests,
        }
    }

    /// The same proof with its two sets in the other order.
    pub(crate) fn swap_sets(&mut self) {
        self.sets.reverse();
        self.forests.reverse();
    }

    fn size(&self) -> usize {
        self.sets[0].len() + self.sets[1].len()
    }

    /// The winner's reply, from the other set, if the loser takes `attack` after the opening.
    /// `None` where that move needs no answer.
    pub(crate) fn answer(&self, attack: EdgeId) -> Option<EdgeId> {
        let find = |set: usize| Some((set, self.sets[set].binary_search(&attack).ok()?));
        let (set, index) = find(0).or_else(|| find(1))?;
        let (attacked, other) = (&self.forests[set], &self.forests[1 - set]);
        let way_round = |edges: &[[u32; 2]]| {
            let edges = edges.iter().copied().enumerate();
            Adjacency::new(other.size, edges).shortest_path(attacked.edges[index])
        };
        let reply = match self.winner {
            // Somewhere the way round crosses from one half of the broken network to the other.
            Side::Red => {
                let mut rest = attacked.edges.clone();
                rest.swap_remove(index);
                let halves = groups(attacked.size, rest);
                let crosses = |[from, to]: [u32; 2]| !halves.equiv(from, to);
                way_round(&other.edges)
                    .into_iter()
                    .find(|&it| crosses(other.edges[it]))
            }
            // Red's edge closes a cycle or an A–B path in the other set, and Green opens it again.
            Side::Green => {
                let closed = [&other.edges[..], &[other.terminals]].concat();
                way_round(&closed)
                    .into_iter()
                    .find(|&it| it < other.edges.len())
            }
        };
        reply.map(|edge| self.sets[1 - set][edge])
    }
}
