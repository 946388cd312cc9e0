//! A position as the tree search sees it: a network without the pairs that both players understand.

use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::currents::currents;
use crate::graph::{Network, groups};

/// One pair may uncover another without end, and leaving some is harmless.
const MOST_PASSES: usize = 16;

#[derive(Clone)]
pub(super) struct ReducedPosition {
    network: Network,
    edge_ids: Vec<EdgeId>,
    pub(super) to_move: Side,
}

impl ReducedPosition {
    pub(super) fn of(position: &Position) -> Self {
        let reduced = position.reduced();
        Self {
            network: reduced.network,
            edge_ids: reduced.edge_ids,
            to_move: position.to_move(),
        }
    }

    pub(super) fn edge_id(&self, edge: usize) -> EdgeId {
        self.edge_ids[edge]
    }

    /// About what `currents` costs, in steps.
    pub(super) fn cost(&self) -> usize {
        let vertices = self.network.size + 32;
        self.network.edges.len().saturating_mul(vertices)
    }

    /// The strength of the current in each edge, or the winner once the game is decided.
    pub(super) fn currents(&self) -> Result<Vec<f64>, Side> {
        let [a, b] = self.network.terminals;
        if a == b {
            return Err(Side::Red);
        }
        let strengths: Vec<f64> = currents(&self.network).into_iter().map(f64::abs).collect();
        let flows = strengths.iter().any(|&it| it > 0.0);
        flows.then_some(strengths).ok_or(Side::Green)
    }

    pub(super) fn after(mut self, edge: usize) -> Self {
        self.edge_ids.swap_remove(edge);
        let ends = self.network.edges.swap_remove(edge);
        if self.to_move == Side::Red {
            self.merge(&[ends]);
        }
        self.to_move = self.to_move.other();
        self.without_pairs()
    }

    /// Red is sure of one of two parallel edges, and Green of one of two in series. Settling both
    /// kinds at once leaves the winner as it was.
    pub(super) fn without_pairs(mut self) -> Self {
        for _ in 0..MOST_PASSES {
            let before = self.edge_ids.len();
            let mut sorted: Vec<[u32; 2]> = (self.network.edges.iter())
                .map(|&[from, to]| [from.min(to), from.max(to)])
                .collect();
            sorted.sort_unstable();
            let parallel = sorted.windows(2).filter(|it| it[0] == it[1]);
            self.merge(&parallel.map(|it| it[0]).collect::<Vec<_>>());

            let degrees = self.network.degrees();
            let terminals = self.network.terminals;
            let is_junction = |end: u32| degrees[end as usize] > 2 || terminals.contains(&end);
            self.retain(|ends| ends.into_iter().all(is_junction));
            if self.edge_ids.len() == before {
                break;
            }
        }
        self
    }

    /// Makes one vertex of the ends of each pair. Loops go, and so do vertices without edges.
    fn merge(&mut self, pairs: &[[u32; 2]]) {
        let network = &mut self.network;
        let mut merged = groups(network.size, pairs.iter().copied());
        let mut numbers = vec![None; network.size];
        let mut size = 0;
        let ends = network.edges.as_flattened_mut().iter_mut();
        for end in ends.chain(&mut network.terminals) {
            *end = *numbers[merged.find_mut(*end) as usize].get_or_insert_with(|| {
                size += 1;
                size - 1
            });
        }
        network.size = size as usize;
        self.retain(|[from, to]| from != to);
    }

    fn retain(&mut self, keep: impl Fn([u32; 2]) -> bool) {
        let mut kept = self.network.edges.iter().map(|&ends| keep(ends));
        self.edge_ids.retain(|_| kept.next() == Some(true));
        self.network.edges.retain(|&ends| keep(ends));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::solver::oracle::random_position;
    use crate::games::switching::solver::{Class, class};
    use crate::rng::Rng;

    #[test]
    fn settling_pairs_keeps_the_value_of_every_move() {
        let mut rng = Rng::new(1);
        for _ in 0..1000 {
            let position = random_position(&mut rng, 14);
            let miniature = ReducedPosition::of(&position).without_pairs();
            assert_eq!(Class::of(&miniature.network), class(&position));
            for edge in 0..miniature.edge_ids.len() {
                if let Ok(next) = position.after(miniature.edge_id(edge)) {
                    assert_eq!(
                        Class::of(&miniature.clone().after(edge).network),
                        class(&next)
                    );
                }
            }
        }
    }
}
