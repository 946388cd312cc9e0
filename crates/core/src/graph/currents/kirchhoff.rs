//! Kirchhoff's laws for the inner vertices of a network, and two ways to solve them.

use crate::graph::Network;

/// Edge visits after which iteration settles for what it has. Only boards far larger than the
/// window takes come near it.
const MOST_WORK: usize = 1_000_000_000;

/// At each inner vertex: total × potential − Σ conductance × neighbour's potential = supply.
pub(super) struct Kirchhoff {
    /// The conductance of all the edges at each vertex.
    pub(super) totals: Vec<f64>,
    pub(super) links: Vec<Link>,
    /// The conductance from each vertex to A.
    pub(super) supply: Vec<f64>,
}

/// A resistor between two inner vertices.
pub(super) struct Link {
    pub(super) low: u32,
    pub(super) high: u32,
    pub(super) conductance: f64,
}

impl Kirchhoff {
    pub(super) fn new(network: &Network, inner: &[u32]) -> Self {
        let mut rows = vec![None; network.size];
        for (row, &vertex) in inner.iter().enumerate() {
            rows[vertex as usize] = Some(row);
        }
        let mut laws = Self {
            totals: vec![0.0; inner.len()],
            links: Vec::with_capacity(network.edges.len()),
            supply: vec![0.0; inner.len()],
        };
        for &[from, to] in network.edges.iter().filter(|[from, to]| from != to) {
            for (end, other) in [(from, to), (to, from)] {
                if let Some(row) = rows[end as usize] {
                    laws.totals[row] += 1.0;
                    laws.supply[row] += f64::from(other == network.terminals[0]);
                }
            }
            if let (Some(from), Some(to)) = (rows[from as usize], rows[to as usize]) {
                laws.links.push(Link {
                    low: from.min(to) as u32,
                    high: from.max(to) as u32,
                    conductance: 1.0,
                });
            }
        }
        laws
    }

    /// Gaussian elimination on the upper triangle. The matrix is positive definite, so it needs no
    /// pivoting, and mostly zeros, which are skipped.
    pub(super) fn eliminate(self) -> Vec<f64> {
        let size = self.totals.len();
        let mut matrix = vec![0.0; size * size];
        let mut row_ends: Vec<usize> = (1..=size).collect();
        for (row, &total) in self.totals.iter().enumerate() {
            matrix[row * size + row] = total;
        }
        for link in &self.links {
            let (low, high) = (link.low as usize, link.high as usize);
            matrix[low * size + high] -= link.conductance;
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

    /// Conjugate gradients, scaled by the totals. `None` if that takes more than `most_rounds`.
    pub(super) fn iterate(&self, most_rounds: usize) -> Option<Vec<f64>> {
        let size = self.totals.len();
        let mut values = vec![0.0; size];
        let mut residual = self.supply.clone();
        let mut direction = vec![0.0; size];
        let mut image = vec![0.0; size];
        let mut last_error = f64::INFINITY;
        for round in 0..MOST_WORK / (size + self.links.len()).max(1) {
            let scaled = residual.iter().zip(&self.totals);
            let error: f64 = scaled.map(|(left, total)| left * left / total).sum();
            if error < 1e-24 {
                break;
            } else if round == most_rounds {
                return None;
            }
            let kept = error / last_error;
            for row in 0..size {
                direction[row] = residual[row] / self.totals[row] + kept * direction[row];
                image[row] = self.totals[row] * direction[row];
            }
            for link in &self.links {
                let (low, high) = (link.low as usize, link.high as usize);
                image[low] -= link.conductance * direction[high];
                image[high] -= link.conductance * direction[low];
            }
            let step = error / dot(&direction, &image);
            for row in 0..size {
                values[row] += step * direction[row];
                residual[row] -= step * image[row];
            }
            last_error = error;
        }
        Some(values)
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(x, y)| x * y).sum()
}
