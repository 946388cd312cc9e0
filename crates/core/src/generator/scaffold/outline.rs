//! Scaffolds inside somebody's drawing: its own edges stay, and new ones fill it symmetrically.

use super::{Order, Scaffold, Slots, Symmetry};
use crate::games::switching::Board;
use crate::graph::Network;
use crate::graph::crossings::has_crossing;
use crate::graph::faces::dual;
use crate::graph::geometry::{edge_curves, typical_length};
use crate::rng::Rng;

/// Less than a shape's, since these points are not evenly spaced.
const CLEARANCE: f64 = 0.36;

pub(crate) struct Outline {
    network: Network,
    /// Those that its own edges leave free.
    slots: Slots,
    symmetries: Vec<Symmetry>,
}

impl Outline {
    /// Each slot is checked against the whole drawing, so a larger one would take too long.
    pub(crate) const MOST_VERTICES: usize = 60;

    /// `None` unless the board is small, and drawn without crossings with A and B on its rim.
    pub(crate) fn of(board: &Board) -> Option<Self> {
        let points = (board.points()).filter(|it| it.len() <= Self::MOST_VERTICES)?;
        let network = board.network();
        let wall = dual(network, points)?;
        let is_shore = |cell| wall.terminals.contains(&cell);
        let rim: Vec<_> = (network.edges.iter().zip(&wall.edges))
            .filter(|&(_, &[left, right])| is_shore(left) != is_shore(right))
            .map(|(ends, _)| ends.map(|end| points[end as usize]))
            .collect();
        let unit = typical_length(&network.edges, points);
        let mut slots = Slots::inside(&rim, points.to_vec(), unit, CLEARANCE);
        slots.all.retain(|slot| {
            let [low, high] = slot.ends;
            let is_drawn = |it: &[u32; 2]| *it == [low, high] || *it == [high, low];
            let edges = [&network.edges[..], &[slot.ends]].concat();
            !network.edges.iter().any(is_drawn)
                && !has_crossing(&edges, &edge_curves(&edges, points))
        });
        Some(Self {
            network: network.clone(),
            slots,
            symmetries: Symmetry::all_of(points, unit),
        })
    }

    pub(in crate::generator) fn scaffold(&self, rng: &mut Rng) -> Scaffold {
        let symmetry = self.symmetries.get(rng.below(self.symmetries.len()));
        let groups = self.slots.fill(Order::MostlyShortFirst, symmetry, rng);
        Scaffold::new(self.network.clone(), &self.slots, &groups)
    }
}
