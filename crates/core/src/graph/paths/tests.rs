//! Holds the path functions against trying every walk.

use super::*;
use crate::graph::testing::{grid, random_network};
use crate::rng::Rng;

fn every_path(network: &Network, seen: &[u32]) -> Vec<Vec<usize>> {
    let tip = seen[seen.len() - 1];
    if tip == network.terminals[1] {
        return vec![Vec::new()];
    }
    let mut paths = Vec::new();
    for (edge, &[from, to]) in network.edges.iter().enumerate() {
        let next = if from == tip { to } else { from };
        if (from == tip || to == tip) && !seen.contains(&next) {
            let rests = every_path(network, &[seen, &[next]].concat());
            paths.extend(rests.iter().map(|rest| [&[edge], &rest[..]].concat()));
        }
    }
    paths
}

#[test]
fn counts_lists_and_relevance_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let size = 2 + rng.below(7);
        let count = rng.below(15);
        let mut network = random_network(size, count, &mut rng);
        network.terminals = [(); 2].map(|()| rng.below(size) as u32);
        let mut expected = every_path(&network, &network.terminals[..1]);
        let total = expected.len() as u64;
        for cap in [3, 10_000] {
            let (count, exact) = (total.min(cap), total <= cap);
            assert_eq!(
                count_paths(&network, cap),
                PathCount { count, exact },
                "{network:?}"
            );
        }
        let used = |edge| expected.iter().any(|path| path.contains(&edge));
        assert_eq!(
            relevant_edges(&network),
            (0..count).map(used).collect::<Vec<_>>()
        );

        let mut listed = list_paths(&network, usize::MAX);
        assert!(listed.is_sorted_by_key(Vec::len));
        assert_eq!(list_paths(&network, 2), listed[..listed.len().min(2)]);
        listed.sort();
        expected.sort();
        assert_eq!(listed, expected);
    }
}

#[test]
fn a_large_grid_reaches_the_cap() {
    let network = grid(50);
    let (count, exact) = (1000, false);
    assert_eq!(count_paths(&network, 1000), PathCount { count, exact });
    let lengths: Vec<usize> = list_paths(&network, 5).iter().map(Vec::len).collect();
    assert_eq!(lengths, [98; 5]);
}

#[test]
fn a_long_ring_has_its_two_paths() {
    let (size, b) = (100_000, 30_000);
    let network = Network {
        size,
        edges: (0..size)
            .map(|it| [it, (it + 1) % size].map(|end| end as u32))
            .collect(),
        terminals: [0, b as u32],
    };
    let expected = [Vec::from_iter(0..b), Vec::from_iter((b..size).rev())];
    assert_eq!(list_paths(&network, 5), expected);
}
