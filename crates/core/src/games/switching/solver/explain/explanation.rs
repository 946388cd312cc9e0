//! A proof in two colours, as the window draws it.

use serde::{Deserialize, Serialize};

use super::{Opened, Trimmed};
use crate::games::Side;
use crate::games::switching::EdgeId;
use crate::games::switching::solver::fold::{Step, finishing_edges};
use crate::graph::adjacency::Adjacency;
use crate::graph::{Network, groups};

/// Why the winner wins. The sets are a [`Proof`](crate::games::switching::solver::Proof), and a small one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub winner: Side,
    /// The winner's move, after which the sets hold.
    pub opening: Option<EdgeId>,
    /// Sorted. For Red two networks, for Green all the black edges between the islands.
    pub sets: [Vec<EdgeId>; 2],
    /// For Green, the board's vertices on each island: A's, then B's, then the rest.
    pub islands: Vec<Vec<u32>>,
    /// The edges of each set, between the points that they join: red groups, or islands.
    forests: [Network; 2],
    /// Up to two edges by which the winner threatens to end the game, after the opening.
    threats: Vec<EdgeId>,
    /// Where the sets hold steps, an edge of one is answered by its partner.
    pub(super) steps: Vec<Step>,
}

impl Explanation {
    pub(super) fn new(opened: &Opened, trimmed: &Trimmed) -> Self {
        let (winner, reduced) = (opened.winner, &opened.reduced);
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
        let threats = finishing_edges(network, winner).into_iter().take(2);
        Self {
            winner,
            opening: opened.opening,
            sets: sets.map(|set| set.iter().map(|&it| reduced.edge_ids[it]).collect()),
            islands,
            forests,
            threats: threats.map(|it| reduced.edge_ids[it]).collect(),
            steps: Vec::new(),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.sets[0].len() + self.sets[1].len()
    }

    /// The winner's reply if the loser takes `attack` after the opening: one that ends the game,
    /// or else one from the other set. `None` where that move needs no answer.
    pub fn answer(&self, attack: EdgeId) -> Option<EdgeId> {
        let find = |set: usize| Some((set, self.sets[set].binary_search(&attack).ok()?));
        let (set, index) = find(0).or_else(|| find(1))?;
        let finish = self.threats.iter().copied().find(|&edge| edge != attack);
        let partner = || self.steps.iter().find_map(|step| step.partner(attack));
        if let Some(reply) = finish.or_else(partner) {
            return Some(reply);
        }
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
            Side::Green => way_round(&other.linked_edges())
                .into_iter()
                .find(|&it| it < other.edges.len()),
        };
        reply.map(|edge| self.sets[1 - set][edge])
    }
}
