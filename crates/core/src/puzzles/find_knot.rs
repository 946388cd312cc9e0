//! The answer to "Find the knot": some vertices that Red can hold together by their own edges.

use crate::games::switching::solver::{islands, two_forests};
use crate::games::switching::ties::Tie;
use crate::games::switching::{Position, Reduced};
use crate::graph::{Network, membership};
use crate::text::{Message, msg};

/// Why the ringed vertices are no tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RingMiss {
    /// Fewer than two, which is no answer at all.
    TooFewVertices,
    TooFewEdges {
        found: usize,
        needed: usize,
    },
    /// There are edges enough, but a smaller part has more than its share.
    Uneven,
}

impl RingMiss {
    pub fn message(self) -> Message {
        match self {
            Self::TooFewVertices => msg!("knot-miss-few-vertices"),
            Self::TooFewEdges { found, needed } => {
                msg!("knot-miss-few-edges", found = found, needed = needed)
            }
            Self::Uneven => msg!("knot-miss-uneven"),
        }
    }
}

/// Any tie is right, and comes back with its two trees. Vertices that red edges join count as one,
/// and numbers that are no vertices are passed over.
pub fn judge_ring(position: &Position, vertices: &[u32]) -> Result<Tie, RingMiss> {
    let reduced = position.reduced();
    let groups = (vertices.iter()).filter_map(|&it| reduced.merged_into.get(it as usize));
    let is_ringed = membership(reduced.network.size, groups.map(|&it| it as usize));
    let size = is_ringed.iter().filter(|&&it| it).count();
    if size < 2 {
        return Err(RingMiss::TooFewVertices);
    }
    let (part, edges) = part_within(&reduced.network, &is_ringed);
    let (found, needed) = (edges.len(), 2 * size - 2);
    if found < needed {
        return Err(RingMiss::TooFewEdges { found, needed });
    }
    let forests = two_forests(&part);
    if forests.concat().len() < needed {
        return Err(RingMiss::Uneven);
    }
    let id = |edge: usize| reduced.edge_ids[edges[edge]];
    Ok(Tie::new(forests.map(|it| it.into_iter().map(id).collect())))
}

/// The sorted vertices of a tie with no smaller one inside. `None` where the board has no tie.
pub fn knot(position: &Position) -> Option<Vec<u32>> {
    let Reduced {
        network,
        merged_into,
        ..
    } = position.reduced();
    let mut is_inside = tie_within(&network, &vec![true; network.size])?;
    for vertex in 0..network.size {
        if std::mem::take(&mut is_inside[vertex]) {
            match tie_within(&network, &is_inside) {
                Some(smaller) => is_inside = smaller,
                None => is_inside[vertex] = true,
            }
        }
    }
    let vertices = (0..).zip(merged_into);
    Some(Vec::from_iter(vertices.filter_map(|(vertex, group)| {
        is_inside[group as usize].then_some(vertex)
    })))
}

/// The smallest of the largest ties among the allowed vertices.
fn tie_within(network: &Network, is_allowed: &[bool]) -> Option<Vec<bool>> {
    let labels = islands(&part_within(network, is_allowed).0);
    let mut sorted = labels.clone();
    sorted.sort_unstable();
    let ties = sorted.chunk_by(u32::eq).filter(|it| it.len() > 1);
    let label = ties.min_by_key(|it| it.len())?[0];
    Some(labels.iter().map(|&it| it == label).collect())
}

/// With only the edges between two of these vertices, and the place that each had.
fn part_within(network: &Network, is_inside: &[bool]) -> (Network, Vec<usize>) {
    let is_kept = |&(_, [from, to]): &(usize, [u32; 2])| {
        from != to && is_inside[from as usize] && is_inside[to as usize]
    };
    let all = network.edges.iter().copied().enumerate();
    let (places, edges) = all.filter(is_kept).unzip();
    (Network { edges, ..*network }, places)
}
