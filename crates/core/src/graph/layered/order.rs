//! Orders each tier so that few links cross. The fewest is NP-hard, so this sweeps and swaps from
//! several starts, and keeps the best.

use super::tiers::Tiers;
use crate::rng::Rng;

const SWEEPS: usize = 6;
const MOST_STARTS: usize = 24;
/// The starts together go through this many links.
const LINKS_TRIED: usize = 4_000;

pub(super) fn untangle(tiers: &mut Tiers) {
    let starts = (LINKS_TRIED / tiers.link_count().max(1)).clamp(1, MOST_STARTS);
    let mut order = Order::new(tiers);
    let (mut fewest, mut best) = (order.crossings(), order.rows.clone());
    let mut rng = Rng::new(0);
    for _ in 0..starts {
        for sweep in 0..SWEEPS {
            if fewest == 0 {
                break;
            }
            order.sweep(sweep % 2 == 0);
            order.swap_neighbours();
            let crossings = order.crossings();
            if crossings < fewest {
                (fewest, best) = (crossings, order.rows.clone());
            }
        }
        order.shuffle(&mut rng);
    }
    tiers.rows = best;
}

struct Order<'a> {
    tiers: &'a Tiers,
    rows: Vec<Vec<usize>>,
    /// Each node's index in its row.
    place: Vec<usize>,
}

impl<'a> Order<'a> {
    fn new(tiers: &'a Tiers) -> Self {
        let mut order = Self {
            tiers,
            rows: tiers.rows.clone(),
            place: vec![0; tiers.tier_of.len()],
        };
        (0..order.rows.len()).for_each(|tier| order.number(tier));
        order
    }

    fn number(&mut self, tier: usize) {
        for (place, &node) in self.rows[tier].iter().enumerate() {
            self.place[node] = place;
        }
    }

    fn shuffle(&mut self, rng: &mut Rng) {
        for tier in 0..self.rows.len() {
            rng.shuffle(&mut self.rows[tier]);
            self.number(tier);
        }
    }

    /// Sorts each tier by the mean place of its neighbours in the tier just sorted.
    fn sweep(&mut self, is_forward: bool) {
        let mut tiers: Vec<usize> = (0..self.rows.len()).collect();
        let mut neighbours = &self.tiers.before;
        if !is_forward {
            tiers.reverse();
            neighbours = &self.tiers.after;
        }
        for tier in tiers {
            let mean = |node: usize| {
                let sum: usize = neighbours[node].iter().map(|&it| self.place[it]).sum();
                (sum as f64 / neighbours[node].len() as f64, node)
            };
            // A node with no neighbour on that side keeps its place.
            let mut movable = self.rows[tier].clone();
            movable.retain(|&node| !neighbours[node].is_empty());
            let mut sorted: Vec<(f64, usize)> = movable.iter().map(|&it| mean(it)).collect();
            sorted.sort_by(|one, other| one.0.total_cmp(&other.0));
            for (&leaving, (_, coming)) in movable.iter().zip(sorted) {
                self.rows[tier][self.place[leaving]] = coming;
            }
            self.number(tier);
        }
    }

    fn swap_neighbours(&mut self) {
        for tier in (0..self.rows.len()).chain((0..self.rows.len()).rev()) {
            for place in 1..self.rows[tier].len() {
                let (upper, lower) = (self.rows[tier][place - 1], self.rows[tier][place]);
                if self.crossings_between(lower, upper) < self.crossings_between(upper, lower) {
                    self.rows[tier].swap(place - 1, place);
                    self.place.swap(upper, lower);
                }
            }
        }
    }

    /// Among the links of two nodes of a tier, were they in this order.
    fn crossings_between(&self, upper: usize, lower: usize) -> usize {
        let on_side = |neighbours: &Vec<Vec<usize>>| {
            let above = |&end: &usize| {
                let ends = neighbours[lower].iter();
                ends.filter(|&&it| self.place[it] < self.place[end]).count()
            };
            neighbours[upper].iter().map(above).sum::<usize>()
        };
        on_side(&self.tiers.before) + on_side(&self.tiers.after)
    }

    fn crossings(&self) -> usize {
        let mut count = 0;
        for row in &self.rows {
            // Where the links of the nodes above end, in order.
            let mut ends: Vec<usize> = Vec::new();
            for &node in row {
                let own = self.tiers.after[node].iter().map(|&it| self.place[it]);
                for end in own.clone() {
                    count += ends.len() - ends.partition_point(|&it| it <= end);
                }
                for end in own {
                    ends.insert(ends.partition_point(|&it| it <= end), end);
                }
            }
        }
        count
    }
}
