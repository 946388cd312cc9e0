//! An order of the edges in which nearly all fit into two forests without a search.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::graph::Network;
use crate::graph::adjacency::{Adjacency, Exit};

/// Below this many edges, finding a good order costs more than the searches that it saves.
const WORTH_ORDERING: usize = 200;
const UNPLACED: u32 = u32::MAX;

/// Places the vertices one by one, and lists the edges from each to those before it.
///
/// A new vertex has room for two such edges, one in each forest. So a vertex is placed as soon as
/// it has two. One with fewer leaves a gap for a search to fill, so it is taken only when none
/// has two, and then the one with the most edges, which brings the most others within reach.
pub(super) fn easy_order(network: &Network) -> Vec<u32> {
    if network.edges.len() < WORTH_ORDERING {
        return (0..network.edges.len() as u32).collect();
    }
    let adjacency = Adjacency::of(network);
    let mut order = Vec::with_capacity(network.edges.len());
    let (mut places, mut place) = (vec![UNPLACED; network.size], 0);
    let mut placed_neighbours = vec![0u32; network.size];
    let mut with_none = network.terminals.into_iter().chain(0..network.size as u32);
    let (mut with_one, mut with_two) = (BinaryHeap::new(), VecDeque::new());
    let mut backwards: Vec<Exit> = Vec::new();
    while (place as usize) < network.size
        && let Some(vertex) = (with_two.pop_front())
            .or_else(|| with_one.pop().map(|(_, _, vertex)| vertex))
            .or_else(|| with_none.next())
    {
        if places[vertex as usize] != UNPLACED {
            continue;
        }
        places[vertex as usize] = place;
        place += 1;
        for &exit in adjacency.exits(vertex) {
            let neighbour = exit.to as usize;
            placed_neighbours[neighbour] += 1;
            match placed_neighbours[neighbour] {
                _ if places[neighbour] != UNPLACED => backwards.push(exit),
                1 => with_one.push((adjacency.exits(exit.to).len(), Reverse(place), exit.to)),
                2 => with_two.push_back(exit.to),
                _ => {}
            }
        }
        // The oldest neighbour goes to the first forest. That keeps it shallow, so searches stay
        // short however the file lists its edges.
        backwards.sort_unstable_by_key(|exit| (places[exit.to as usize], exit.edge));
        order.extend(backwards.drain(..).map(|exit| exit.edge));
    }
    order
}
