//! The currents that one volt across A and B drives through a network of one-ohm edges.

mod kirchhoff;
mod star_mesh;

use kirchhoff::Kirchhoff;

use super::adjacency::{Adjacency, FAR};
use super::{Network, groups};

/// Up to this many unknown potentials, elimination is quicker than iteration.
const MOST_ELIMINATED: usize = 96;
/// A network is thin if it is this many times as long as a square grid of its size.
const THIN: usize = 2;
/// A square grid settles within this many rounds of iteration for each step across it.
const ROUNDS_A_STEP: usize = 8;
/// Smaller networks are allowed as much as a grid this wide, since that takes no time to speak of.
const LEAST_WIDTH: usize = 250;

/// For each edge, the current from its first end to its second, with A at one volt and B at none.
/// All are zero when A and B are one vertex or are not connected.
pub fn currents(network: &Network) -> Vec<f64> {
    let potentials = voltages(network);
    let drop = |&[from, to]: &[u32; 2]| potentials[from as usize] - potentials[to as usize];
    network.edges.iter().map(drop).collect()
}

/// The same for each vertex.
pub fn voltages(network: &Network) -> Vec<f64> {
    potentials(network, |laws| solve(network, laws))
}

/// The size of the largest, whichever way it flows.
pub fn strongest(currents: &[f64]) -> f64 {
    currents.iter().fold(0.0, |most, it| it.abs().max(most))
}

/// `solve` finds the potentials of the inner vertices.
fn potentials(network: &Network, solve: impl Fn(Kirchhoff) -> Vec<f64>) -> Vec<f64> {
    let [a, b] = network.terminals;
    let mut potentials = vec![0.0; network.size];
    let mut joined = groups(network.size, network.edges.iter().copied());
    if a == b || !joined.equiv(a, b) {
        return potentials;
    }
    let live = joined.find_mut(a);
    let inner: Vec<u32> = (0..network.size as u32)
        .filter(|&vertex| vertex != a && vertex != b && joined.find_mut(vertex) == live)
        .collect();
    let solved = solve(Kirchhoff::new(network, &inner));
    potentials[a as usize] = 1.0;
    for (&vertex, potential) in inner.iter().zip(solved) {
        potentials[vertex as usize] = potential;
    }
    potentials
}

/// Chooses the method that suits the network's size and shape.
fn solve(network: &Network, laws: Kirchhoff) -> Vec<f64> {
    let size = laws.totals.len();
    if size <= MOST_ELIMINATED {
        return laws.eliminate();
    }
    let width = size.isqrt().max(LEAST_WIDTH);
    if size > THIN * width && length(network) > THIN * width {
        return star_mesh::solve(&laws);
    }
    let settled = laws.iterate(ROUNDS_A_STEP * width);
    settled.unwrap_or_else(|| star_mesh::solve(&laws))
}

/// How far the voltage has to spread from A, which is a step for each round of iteration.
fn length(network: &Network) -> usize {
    let [a, b] = network.terminals;
    let distances = Adjacency::of(network).distances(a, |vertex| vertex != b);
    let reached = distances.into_iter().filter(|&it| it != FAR);
    reached.max().unwrap_or(0) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::testing::{network, random_network};
    use crate::rng::Rng;

    #[test]
    fn series_and_parallel_follow_ohm() {
        let found = currents(&network(4, [[0, 2], [0, 2], [1, 2], [2, 2], [2, 3]]));
        let expected = [1.0 / 3.0, 1.0 / 3.0, -2.0 / 3.0, 0.0, 0.0];
        for (found, expected) in found.iter().zip(expected) {
            assert!((found - expected).abs() < 1e-12, "{found} for {expected}");
        }
    }

    #[test]
    fn one_current_runs_the_whole_length_of_a_long_path() {
        let length = 50_000;
        let stops: Vec<u32> = [0].into_iter().chain(2..=length).chain([1]).collect();
        let edges: Vec<[u32; 2]> = stops.windows(2).map(|it| [it[0], it[1]]).collect();
        for current in currents(&network(stops.len(), edges)) {
            assert!(
                (current * f64::from(length) - 1.0).abs() < 1e-9,
                "{current}"
            );
        }
    }

    #[test]
    fn nothing_flows_without_a_circuit() {
        assert_eq!(currents(&network(4, [[0, 2], [1, 3]])), [0.0, 0.0]);
        let mut shorted = network(3, [[0, 2], [2, 0]]);
        shorted.terminals = [0, 0];
        assert_eq!(currents(&shorted), [0.0, 0.0]);
    }

    #[test]
    fn every_method_conserves_charge_at_every_inner_vertex() {
        let methods: [fn(Kirchhoff) -> Vec<f64>; 3] = [
            Kirchhoff::eliminate,
            |laws| laws.iterate(usize::MAX).unwrap(),
            |laws| star_mesh::solve(&laws),
        ];
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let size = 2 + rng.below(60);
            // The dense ones leave a core that no star can be taken from.
            let density = rng.pick(&[3, 3, 40]).unwrap();
            let board = random_network(size, rng.below(density * size), &mut rng);
            for method in methods {
                let potentials = potentials(&board, method);
                let mut charge = vec![0.0; size];
                for [from, to] in board.edges.iter().map(|ends| ends.map(|end| end as usize)) {
                    charge[from] -= potentials[from] - potentials[to];
                    charge[to] += potentials[from] - potentials[to];
                }
                assert!(charge[2..].iter().all(|left| left.abs() < 1e-9));
            }
        }
    }
}
