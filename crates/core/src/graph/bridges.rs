//! Tells the edges that can carry an A–B path from those that hang off a single vertex.

use super::Network;
use super::adjacency::Adjacency;

/// For each edge, whether it lies on some simple A–B path.
///
/// Those edges are the two-connected block of an imagined A–B edge, which one depth-first search
/// finds when it enters B from A by that edge.
pub fn relevant_edges(network: &Network) -> Vec<bool> {
    const UNSEEN: u32 = u32::MAX;
    let [a, b] = network.terminals;
    if a == b {
        return vec![false; network.edges.len()];
    }
    let adjacency = Adjacency::of(network);
    let mut depth = vec![UNSEEN; network.size];
    (depth[a as usize], depth[b as usize]) = (0, 1);
    // The least depth that one edge reaches from the subtree of each vertex.
    let mut low = depth.clone();
    let mut descents = Vec::with_capacity(network.size);
    let mut path = vec![(b, adjacency.exits(b).iter())];
    while let Some((vertex, exits)) = path.last_mut() {
        let vertex = *vertex as usize;
        match exits.next().map(|exit| exit.to) {
            Some(to) if depth[to as usize] == UNSEEN => {
                depth[to as usize] = depth[vertex] + 1;
                descents.push((vertex, to as usize));
                path.push((to, adjacency.exits(to).iter()));
            }
            Some(to) => low[vertex] = low[vertex].min(depth[to as usize]),
            None => {
                path.pop();
                if let Some(&(parent, _)) = path.last() {
                    low[parent as usize] = low[parent as usize].min(low[vertex]);
                }
            }
        }
    }
    let mut in_block = vec![false; network.size];
    (in_block[a as usize], in_block[b as usize]) = (true, true);
    for (parent, child) in descents {
        in_block[child] = in_block[parent] && low[child] < depth[parent];
    }
    let inside =
        |&[from, to]: &[u32; 2]| from != to && in_block[from as usize] && in_block[to as usize];
    network.edges.iter().map(inside).collect()
}
