//! A position as the tree search sees it: its black edges, with each red part as one vertex.

use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::Network;
use crate::graph::currents::currents;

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
            self.merge(ends);
        }
        self.to_move = self.to_move.other();
        self
    }

    /// Makes one vertex of the two. Loops go, and so do vertices without edges.
    fn merge(&mut self, [kept, lost]: [u32; 2]) {
        let network = &mut self.network;
        let mut numbers = vec![None; network.size];
        let mut size = 0;
        let ends = network.edges.as_flattened_mut().iter_mut();
        for end in ends.chain(&mut network.terminals) {
            let vertex = if *end == lost { kept } else { *end };
            *end = *numbers[vertex as usize].get_or_insert_with(|| {
                size += 1;
                size - 1
            });
        }
        network.size = size as usize;
        let mut is_link = network.edges.iter().map(|[from, to]| from != to);
        self.edge_ids.retain(|_| is_link.next() == Some(true));
        network.edges.retain(|[from, to]| from != to);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::solver::oracle::random_position;
    use crate::games::switching::solver::{Class, class};
    use crate::rng::Rng;

    #[test]
    fn every_move_has_the_value_that_it_has_on_the_board() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let position = random_position(&mut rng, 14);
            let miniature = ReducedPosition::of(&position);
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
