//! The currents that one volt across A and B drives through a network of one-ohm edges.

use super::{Network, groups};

/// Up to this many unknown potentials, elimination is quicker than iteration.
const MOST_ELIMINATED: usize = 96;
/// Edge visits after which iteration settles for what it has. Only boards far larger than the
/// window takes come near it.
const MOST_WORK: usize = 1_000_000_000;

/// For each edge, the current from its first end to its second, with A at one volt and B at none.
/// All are zero when A and B are one vertex or are not connected.
pub(crate) fn currents(network: &Network) -> Vec<f64> {
    let potentials = potentials(network, MOST_ELIMINATED);
    let drop = |&[from, to]: &[u32; 2]| potentials[from as usize] - potentials[to as usize];
    network.edges.iter().map(drop).collect()
}

/// The size of the largest, whichever way it flows.
pub(crate) fn strongest(currents: &[f64]) -> f64 {
    currents.iter().fold(0.0, |most, it| it.abs().max(most))
}

fn potentials(network: &Network, most_eliminated: usize) -> Vec<f64> {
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
    let laws = Kirchhoff::new(network, &inner);
    let solved = if inner.len() <= most_eliminated {
        laws.eliminate()
    } else {
        laws.iterate()
    };
    potentials[a as usize] = 1.0;
    for (&vertex, potential) in inner.iter().zip(solved) {
        potentials[vertex as usize] = potential;
    }
    potentials
}

/// At each inner vertex: degree × potential − the inner neighbours' potentials = edges to A.
struct Kirchhoff {
    degrees: Vec<f64>,
    links: Vec<[usize; 2]>,
    supply: Vec<f64>,
}

impl Kirchhoff {
    fn new(network: &Network, inner: &[u32]) -> Self {
        let mut rows = vec![None; network.size];
        for (row, &vertex) in inner.iter().enumerate() {
            rows[vertex as usize] = Some(row);
        }
        let mut laws = Self {
            degrees: vec![0.0; inner.len()],
            links: Vec::with_capacity(network.edges.len()),
            supply: vec![0.0; inner.len()],
        };
        for &[from, to] in network.edges.iter().filter(|[from, to]| from != to) {
            for (end, other) in [(from, to), (to, from)] {
                if let Some(row) = rows[end as usize] {
                    laws.degrees[row] += 1.0;
                    laws.supply[row] += f64::from(other == network.terminals[0]);
                }
            }
            if let (Some(from), Some(to)) = (rows[from as usize], rows[to as usize]) {
                laws.links.push([from.min(to), from.max(to)]);
            }
        }
        laws
    }

    /// Gaussian elimination on the upper triangle. The matrix is positive definite, so it needs no
    /// pivoting, and mostly zeros, which are skipped.
    fn eliminate(self) -> Vec<f64> {
        let size = self.degrees.len();
        let mut matrix = vec![0.0; size * size];
        let mut row_ends: Vec<usize> = (1..=size).collect();
        for (row, &degree) in self.degrees.iter().enumerate() {
            matrix[row * size + row] = degree;
        }
        for &[low, high] in &self.links {
            matrix[low * size + high] -= 1.0;
            row_ends[low] = row_ends[low].max(high + 1);
        }
        let mut values = self.supply;
        for pivot in 0..size {
            let (done, rest) = matrix.split_at_mut((pivot + 1) * size);
            let (source, end) = (&done[pivot * size..], row_ends[pivot]);
            for row in (pivot + 1..end).filter(|&row| source[row] != 0.0) {
                let factor = source[row] / source[pivot];
                let target = &mut rest[(row - pivot - 1) * size..];
                for (cell, above) in target[row..end].iter_mut().zip(&source[row..end]) {
                    *cell -= factor * above;
                }
                row_ends[row] = row_ends[row].max(end);
                values[row] -= factor * values[pivot];
            }
        }
        for row in (0..size).rev() {
            let (cells, later) = (&matrix[row * size..], row + 1..row_ends[row]);
            values[row] = (values[row] - dot(&cells[later.clone()], &values[later])) / cells[row];
        }
        values
    }

    /// Conjugate gradients, scaled by the degrees.
    fn iterate(self) -> Vec<f64> {
        let size = self.degrees.len();
        let mut values = vec![0.0; size];
        let mut residual = self.supply;
        let mut direction = vec![0.0; size];
        let mut image = vec![0.0; size];
        let mut last_error = f64::INFINITY;
        for _ in 0..MOST_WORK / (size + self.links.len()).max(1) {
            let scaled = residual.iter().zip(&self.degrees);
            let error: f64 = scaled.map(|(left, degree)| left * left / degree).sum();
            if error < 1e-24 {
                break;
            }
            let kept = error / last_error;
            for row in 0..size {
                direction[row] = residual[row] / self.degrees[row] + kept * direction[row];
                image[row] = self.degrees[row] * direction[row];
            }
            for &[low, high] in &self.links {
                image[low] -= direction[high];
                image[high] -= direction[low];
            }
            let step = error / dot(&direction, &image);
            for row in 0..size {
                values[row] += step * direction[row];
                residual[row] -= step * image[row];
            }
            last_error = error;
        }
        values
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(x, y)| x * y).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::Rng;

    fn network(size: usize, edges: &[[u32; 2]]) -> Network {
        Network {
            size,
            edges: edges.to_vec(),
            terminals: [0, 1],
        }
    }

    #[test]
    fn series_and_parallel_follow_ohm() {
        let found = currents(&network(4, &[[0, 2], [0, 2], [1, 2], [2, 2], [2, 3]]));
        let expected = [1.0 / 3.0, 1.0 / 3.0, -2.0 / 3.0, 0.0, 0.0];
        for (found, expected) in found.iter().zip(expected) {
            assert!((found - expected).abs() < 1e-12, "{found} for {expected}");
        }
    }

    #[test]
    fn nothing_flows_without_a_circuit() {
        assert_eq!(currents(&network(4, &[[0, 2], [1, 3]])), [0.0, 0.0]);
        let mut shorted = network(3, &[[0, 2], [2, 0]]);
        shorted.terminals = [0, 0];
        assert_eq!(currents(&shorted), [0.0, 0.0]);
    }

    #[test]
    fn both_methods_conserve_charge_at_every_inner_vertex() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let size = 2 + rng.below(40);
            let edges: Vec<[u32; 2]> = (0..rng.below(3 * size))
                .map(|_| [(); 2].map(|()| rng.below(size) as u32))
                .collect();
            for most_eliminated in [0, size] {
                let potentials = potentials(&network(size, &edges), most_eliminated);
                let mut charge = vec![0.0; size];
                for [from, to] in edges.iter().map(|ends| ends.map(|end| end as usize)) {
                    charge[from] -= potentials[from] - potentials[to];
                    charge[to] += potentials[from] - potentials[to];
                }
                assert!(charge[2..].iter().all(|left| left.abs() < 1e-9));
            }
        }
    }
}
