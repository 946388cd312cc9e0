//! Trims Red's proof to two networks on few vertices.

use super::{detours, spend};
use crate::games::Side;
use crate::games::switching::solver::Class;
use crate::games::switching::solver::analysis::Analysis;
use crate::graph::{Network, membership};
use crate::rng::Rng;

/// Red wins `network` moving second. Where the work lasts, no vertex of the result can be spared.
pub(super) fn trim(network: &Network, rng: &mut Rng, work: &mut usize) -> [Vec<usize>; 2] {
    let detours = detours(network);
    let mut edges: Vec<usize> = (0..network.edges.len()).collect();
    rng.shuffle(&mut edges);
    edges.sort_by_key(|&edge| detours[edge]);
    // A proof among the edges nearest to the terminals is likely to be small.
    let lengths = std::iter::successors(Some(8), |length| Some(length * 2));
    let mut sets = (lengths.take_while(|&length| length < edges.len()))
        .chain([edges.len()])
        .find_map(|length| two_networks(network, &edges[..length], work))
        .unwrap_or_default();

    let mut suspects: Vec<u32> = (0..network.size as u32).collect();
    rng.shuffle(&mut suspects);
    let mut used = vertices_of(network, &sets);
    for vertex in suspects {
        if *work == 0 || !used[vertex as usize] || network.terminals.contains(&vertex) {
            continue;
        }
        let stays = |end: u32| end != vertex && used[end as usize];
        let mut without = edges.clone();
        without.retain(|&edge| network.edges[edge].into_iter().all(stays));
        if let Some(smaller) = two_networks(network, &without, work) {
            used = vertices_of(network, &smaller);
            (sets, edges) = (smaller, without);
        }
    }
    sets
}

/// A proof within these edges, none of its own to spare, if Red wins with them alone.
fn two_networks(network: &Network, edges: &[usize], work: &mut usize) -> Option<[Vec<usize>; 2]> {
    let mut prove = |edges: &[usize]| {
        let part = Network {
            edges: edges.iter().map(|&edge| network.edges[edge]).collect(),
            ..*network
        };
        spend(work, &part);
        let analysis = Analysis::of(&part);
        let sets = (analysis.class == Class::Red).then(|| analysis.proof(Side::Red).1)?;
        Some(sets.map(|set| set.into_iter().map(|it| edges[it]).collect::<Vec<_>>()))
    };
    // The first proof takes in whole clumps. Its own edges form none, so the second is a circuit.
    let loose = prove(edges)?;
    prove(&loose.concat())
}

fn vertices_of(network: &Network, sets: &[Vec<usize>; 2]) -> Vec<bool> {
    let ends = sets[0].iter().flat_map(|&edge| network.edges[edge]);
    membership(network.size, ends.map(|end| end as usize))
}
