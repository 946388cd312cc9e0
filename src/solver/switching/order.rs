//! An order of the edges in which nearly all fit into two forests without a search.

use std::collections::VecDeque;

use crate::graph::Network;
use crate::graph::adjacency::Adjacency;

/// Below this many edges, finding a good order costs more than the searches that it saves.
const WORTH_ORDERING: usize = 200;

/// Places the vertices one by one, and lists the edges from each to those before it.
///
/// A new vertex has room for two such edges, one in each forest. So a vertex is placed as soon as
/// it has two, and one with fewer, which leaves a gap for a search to fill, only when none has.
pub(super) fn easy_order(network: &Network) -> Vec<u32> {
    if network.edges.len() < WORTH_ORDERING {
        return (0..network.edges.len() as u32).collect();
    }
    let adjacency = Adjacency::of(network);
    let mut order = Vec::with_capacity(network.edges.len());
    let mut placed = vec![false; network.size];
    let mut placed_neighbours = vec![0u32; network.size];
    let mut with_none = network.terminals.into_iter().chain(0..network.size as u32);
    let (mut with_one, mut with_two) = (VecDeque::new(), VecDeque::new());
    while let Some(vertex) = (with_two.pop_front())
        .or_else(|| with_one.pop_front())
        .or_else(|| with_none.next())
    {
        if std::mem::replace(&mut placed[vertex as usize], true) {
            continue;
        }
        for exit in adjacency.exits(vertex) {
            let neighbour = exit.to as usize;
            placed_neighbours[neighbour] += 1;
            match placed_neighbours[neighbour] {
                _ if placed[neighbour] => order.push(exit.edge),
                1 => with_one.push_back(exit.to),
                2 => with_two.push_back(exit.to),
                _ => {}
            }
        }
    }
    order
}
