use super::*;
use crate::graph::geometry::{distance, distance_to_line};
use crate::rng::Rng;

/// The arcs of `tests/fixtures/inputs/long-arcs.ron`.
const LONG_ARCS: [[usize; 2]; 11] = [
    [0, 1],
    [0, 2],
    [0, 3],
    [1, 3],
    [1, 4],
    [2, 4],
    [2, 5],
    [3, 5],
    [3, 6],
    [4, 6],
    [4, 7],
];

/// Every vertex can be reached from vertex 0.
fn random_arcs(size: usize, extra: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let mut arcs: Vec<[usize; 2]> = (1..size).map(|head| [rng.below(head), head]).collect();
    for _ in 0..extra {
        let head = 1 + rng.below(size - 1);
        arcs.push([rng.below(head), head]);
    }
    arcs.sort_unstable();
    arcs.dedup();
    arcs
}

/// By comparing every two links.
fn crossings(tiers: &Tiers) -> usize {
    let place = |node: usize| {
        let row = &tiers.rows[tiers.tier_of[node]];
        row.iter().position(|&it| it == node)
    };
    let links: Vec<&[usize]> = tiers.chains.iter().flat_map(|it| it.windows(2)).collect();
    let cross = |one: &[usize], other: &[usize]| {
        tiers.tier_of[one[0]] == tiers.tier_of[other[0]]
            && place(one[0]) < place(other[0])
            && place(one[1]) > place(other[1])
    };
    let crossed = |one: &&[usize]| links.iter().filter(|other| cross(one, other)).count();
    links.iter().map(crossed).sum()
}

/// Over every order of the nodes from this place on.
fn fewest_crossings(tiers: &mut Tiers, tier: usize, place: usize) -> usize {
    let Some(length) = tiers.rows.get(tier).map(Vec::len) else {
        return crossings(tiers);
    };
    if place == length {
        return fewest_crossings(tiers, tier + 1, 0);
    }
    let mut fewest = usize::MAX;
    for other in place..length {
        tiers.rows[tier].swap(place, other);
        fewest = fewest.min(fewest_crossings(tiers, tier, place + 1));
        tiers.rows[tier].swap(place, other);
    }
    fewest
}

#[test]
fn arcs_run_rightwards_and_clear_of_every_other_vertex() {
    let rng = &mut Rng::new(1);
    for _ in 0..150 {
        let size = 2 + rng.below(30);
        let arcs = random_arcs(size, rng.below(2 * size), rng);
        let Layered { points, routes } = Layered::new(size, &arcs).unwrap();
        for (vertex, &point) in points.iter().enumerate() {
            assert!(
                points[..vertex]
                    .iter()
                    .all(|&it| distance(it, point) > 0.999)
            );
        }
        for (ends, route) in arcs.iter().zip(&routes) {
            assert_eq!(
                ends.map(|it| points[it]),
                [route[0], route[route.len() - 1]]
            );
            assert!(route.is_sorted_by(|a, b| a[0] <= b[0] + 1e-9));
            for other in (0..size).filter(|it| !ends.contains(it)) {
                assert!(distance_to_line(points[other], route) > 0.35, "{arcs:?}");
            }
        }
    }
}

#[test]
fn small_digraphs_get_the_fewest_crossings_that_any_order_has() {
    let rng = &mut Rng::new(2);
    let mut cases = vec![LONG_ARCS.to_vec()];
    cases.extend((0..60).map(|_| random_arcs(8, 5, rng)));
    let mut compared = 0;
    for arcs in cases {
        let mut tiers = Tiers::new(8, &arcs).unwrap();
        let orders: usize = tiers.rows.iter().flat_map(|it| 1..=it.len()).product();
        if orders <= 5000 {
            order::untangle(&mut tiers);
            let found = crossings(&tiers);
            assert_eq!(found, fewest_crossings(&mut tiers, 0, 0), "{arcs:?}");
            compared += 1;
        }
    }
    assert!(compared > 20, "{compared}");
}

#[test]
fn a_tree_has_no_crossing() {
    let rng = &mut Rng::new(3);
    let mut tiers = Tiers::new(200, &random_arcs(200, 0, rng)).unwrap();
    order::untangle(&mut tiers);
    assert_eq!(crossings(&tiers), 0);
}

#[test]
fn a_cycle_and_a_vast_digraph_have_no_drawing() {
    assert_eq!(Layered::new(3, &[[0, 1], [1, 2], [2, 1]]), None);
    let chain = (1..1000).map(|head| [head - 1, head]);
    let shortcuts = (2..1000).map(|head| [0, head]);
    assert_eq!(
        Layered::new(1000, &Vec::from_iter(chain.chain(shortcuts))),
        None
    );
    assert_eq!(Layered::new(1, &[]).unwrap().points, [[0.0; 2]]);
}
