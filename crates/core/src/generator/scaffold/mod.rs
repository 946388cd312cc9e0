//! A *scaffold* is a clear drawing with more edges than a board needs, for a search to choose among.
//!
//! A `Shape` or an `Outline` gives the vertices and their rim. `Slots` lists the places for an edge
//! inside that rim, and fills them for as long as the drawing stays clear.

mod outline;
mod shape;
mod slots;
mod symmetry;

use crate::games::Side;
use crate::games::switching::solver::Class;
use crate::games::switching::{Board, Position};
use crate::graph::bridges::relevant_edges;
use crate::graph::{Network, Point};
use crate::rng::Rng;
pub(super) use outline::Outline;
pub(crate) use shape::Shape;
pub(crate) use slots::{Order, Slots};
use symmetry::Symmetry;

#[derive(Clone, Debug)]
pub(super) struct Scaffold {
    pub(super) network: Network,
    pub(super) points: Vec<Point>,
    /// Edges that come and go together. An edge in none of these always stays.
    pub(super) options: Vec<Vec<usize>>,
}

impl Scaffold {
    /// Short edges first. A symmetric one gives boards that have the symmetry too.
    pub(super) fn regular(shape: Shape, is_symmetric: bool, rng: &mut Rng) -> Self {
        let slots = Slots::of(shape);
        let base = slots.network([]);
        let mut symmetries = slots.symmetries();
        symmetries.retain(|_| is_symmetric);
        let symmetry = symmetries.get(rng.below(symmetries.len()));
        Self::new(base, &slots, &slots.fill(Order::ShortFirst, symmetry, rng))
    }

    /// Edges in any order, with up to `pairs` of them doubled. Small boards would repeat if their
    /// few points were always joined in one way.
    pub(super) fn irregular(shape: Shape, pairs: usize, rng: &mut Rng) -> Self {
        let slots = Slots::of(shape);
        let mut used = slots.fill(Order::Random, None, rng).concat();
        let mut doubled = Vec::new();
        for _ in 0..pairs {
            // Any edge but those of the rim and other pairs may give way.
            let rim = Vec::from_iter(used.iter().copied().filter(|&it| slots.all[it].is_rim));
            let can_double =
                |it: &usize| !doubled.contains(it) && slots.fits_pair(*it, &rim, &doubled);
            if let Some(slot) = rng.pick(&Vec::from_iter(used.iter().copied().filter(can_double))) {
                used.retain(|&it| slots.fits_pair(slot, &[it], &[]));
                doubled.push(slot);
            }
        }
        let groups = Vec::from_iter(used.into_iter().chain(doubled).map(|it| vec![it]));
        Self::new(slots.network([]), &slots, &groups)
    }

    /// The edges of `base` stay, and each group of slots is an option.
    fn new(mut base: Network, slots: &Slots, groups: &[Vec<usize>]) -> Self {
        let mut added = Vec::new();
        for (option, group) in groups.iter().enumerate() {
            added.extend(group.iter().map(|&slot| (slots.all[slot].ends, option)));
        }
        // Edges are numbered in the order of their ends, which is from left to right.
        added.sort_unstable();
        let mut options = vec![Vec::new(); groups.len()];
        for (ends, option) in added {
            options[option].push(base.edges.len());
            base.edges.push(ends);
        }
        Self {
            network: base,
            points: slots.points.clone(),
            options,
        }
    }

    /// `kept` has an entry for each edge.
    pub(super) fn part(&self, kept: &[bool]) -> Network {
        let edges = self.network.edges.iter().zip(kept);
        Network {
            edges: edges
                .filter_map(|(&ends, &kept)| kept.then_some(ends))
                .collect(),
            ..self.network
        }
    }

    /// The start that `side` wins and can still throw away: it moves first only where it must.
    pub(super) fn start(&self, kept: &[bool], side: Side) -> Position {
        let network = self.part(kept);
        let first = match Class::of(&network) {
            Class::First => side,
            _ => side.other(),
        };
        Position::new(Board::lettered(&network, Some(self.points.clone())), first)
    }
}

/// Whether it makes a regular board, with each of its edges on a path from A to B.
pub(crate) fn is_sound(network: &Network) -> bool {
    network.degrees().iter().all(|&it| it >= 2) && !relevant_edges(network).contains(&false)
}
