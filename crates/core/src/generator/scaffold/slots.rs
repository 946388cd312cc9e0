//! Every straight edge that has room among some vertices, and which of them can be drawn together.

use super::{Shape, Symmetry};
use crate::graph::crossings::straddles;
use crate::graph::geometry::{between, distance, distance_to_segment};
use crate::graph::{Network, Point};
use crate::rng::Rng;

/// Lengths are in usual edges.
const LONGEST: f64 = 1.8;
const LONGEST_SHORT: f64 = 1.35;
/// No edge of a shape passes nearer to a vertex.
const CLEARANCE: f64 = 0.48;
/// Cosines of the narrowest angles at a vertex. A pair bows apart, and so needs more room.
const BETWEEN_EDGES: f64 = 0.9;
const BETWEEN_EDGE_AND_PAIR: f64 = 0.67;
const BETWEEN_PAIRS: f64 = 0.54;

type Line = [Point; 2];

/// A place for an edge.
pub(crate) struct Slot {
    /// The lower first.
    pub(crate) ends: [u32; 2],
    pub(crate) is_rim: bool,
    line: Line,
    length: f64,
}

impl Slot {
    pub(crate) fn is_long(&self) -> bool {
        self.length > LONGEST_SHORT
    }

    /// Whether the two leave a vertex at a narrower angle than the one with this cosine.
    fn is_narrow(&self, other: &Self, cosine: f64) -> bool {
        let is_narrow_at = |[own, others]: [usize; 2]| {
            let (corner, tips) = (self.line[own], [self.line[1 - own], other.line[1 - others]]);
            let [[x, y], [u, v]] = tips.map(|tip| [tip[0] - corner[0], tip[1] - corner[1]]);
            x * u + y * v > cosine * distance(corner, tips[0]) * distance(corner, tips[1])
        };
        let couples = [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter();
        let mut shared = couples.filter(|&[own, others]| self.ends[own] == other.ends[others]);
        self.ends != other.ends && shared.any(is_narrow_at)
    }

    fn crosses(&self, other: &Self) -> bool {
        // Rounding could make two edges along one line straddle each other.
        let overlaps = |axis: usize| {
            let [[a, b], [c, d]] = [self.line, other.line].map(|it| it.map(|end| end[axis]));
            a.min(b) <= c.max(d) && c.min(d) <= a.max(b)
        };
        (overlaps(0) && overlaps(1))
            && (straddles(&self.line, &other.line) && straddles(&other.line, &self.line))
    }
}

/// In which slots are filled, after those of the rim.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    ShortFirst,
    MostlyShortFirst,
    Random,
}

pub(crate) struct Slots {
    pub(crate) points: Vec<Point>,
    /// Sorted by their ends. A slot is known by its place here.
    pub(crate) all: Vec<Slot>,
}

impl Slots {
    pub(crate) fn of(shape: Shape) -> Self {
        Self::inside(&shape.rim, shape.points, 1.0, CLEARANCE)
    }

    /// `unit` is the length of a usual edge, and `clearance` a share of that.
    pub(super) fn inside(rim: &[Line], points: Vec<Point>, unit: f64, clearance: f64) -> Self {
        let slot = |ends: [u32; 2]| {
            let line @ [from, to] = ends.map(|end| points[end as usize]);
            let length = distance(from, to) / unit;
            let is_rim = rim.contains(&line) || rim.contains(&[to, from]);
            let is_grazed = |&it: &Point| {
                !line.contains(&it) && distance_to_segment(it, from, to) < clearance * unit
            };
            let has_room = length <= LONGEST
                && encloses(rim, between(from, to, 0.5))
                && !points.iter().any(is_grazed);
            (is_rim || has_room).then_some(Slot {
                ends,
                is_rim,
                line,
                length,
            })
        };
        let count = points.len() as u32;
        let couples = (0..count).flat_map(|low| (low + 1..count).map(move |high| [low, high]));
        let all = couples.filter_map(slot).collect();
        Self { points, all }
    }

    /// Those of a shape that leave A and B in place, or swap them.
    pub(crate) fn symmetries(&self) -> Vec<Symmetry> {
        let terminals = self.network([]).terminals;
        let mut all = Symmetry::all_of(&self.points, 1.0);
        all.retain(|it| it.edge_image(terminals) == terminals);
        all
    }

    pub(crate) fn find(&self, ends: [u32; 2]) -> Option<usize> {
        self.all.binary_search_by_key(&ends, |it| it.ends).ok()
    }

    /// Whether edges in the two would cross, or leave a vertex at too narrow an angle.
    pub(crate) fn clash(&self, one: usize, other: usize) -> bool {
        let (one, other) = (&self.all[one], &self.all[other]);
        one.crosses(other) || one.is_narrow(other, BETWEEN_EDGES)
    }

    /// Whether the slot has room for a pair beside the slots that hold `edges` and `pairs`.
    pub(crate) fn fits_pair(&self, slot: usize, edges: &[usize], pairs: &[usize]) -> bool {
        let slot = &self.all[slot];
        let is_clear =
            |of: &[usize], cosine| !of.iter().any(|&it| slot.is_narrow(&self.all[it], cosine));
        !slot.is_long() && is_clear(edges, BETWEEN_EDGE_AND_PAIR) && is_clear(pairs, BETWEEN_PAIRS)
    }

    /// Takes slots until no more fit, each in a group with its images under the symmetry.
    pub(crate) fn fill(
        &self,
        order: Order,
        symmetry: Option<&Symmetry>,
        rng: &mut Rng,
    ) -> Vec<Vec<usize>> {
        let mut rank = |slot: &Slot| match order {
            _ if slot.is_rim => 0.0,
            Order::ShortFirst => slot.length + 0.4 * rng.fraction(),
            Order::MostlyShortFirst => slot.length * (1.0 + rng.fraction()),
            Order::Random => 1.0 + rng.fraction(),
        };
        let groups = (0..self.all.len()).filter_map(|slot| self.group_led_by(slot, symmetry));
        let mut groups = Vec::from_iter(groups.map(|it| (rank(&self.all[it[0]]), it)));
        groups.sort_by(|left, right| left.0.total_cmp(&right.0));
        let (mut used, mut taken) = (Vec::new(), Vec::new());
        for (_, group) in groups {
            let is_blocked = |&slot| used.iter().chain(&group).any(|&it| self.clash(slot, it));
            if !group.iter().any(is_blocked) {
                used.extend(&group);
                taken.push(group);
            }
        }
        taken
    }

    /// The slot, its image, the image of that, and so on. `None` if one is earlier, or no slot.
    fn group_led_by(&self, slot: usize, symmetry: Option<&Symmetry>) -> Option<Vec<usize>> {
        let mut group = vec![slot];
        while let Some(symmetry) = symmetry {
            let image = symmetry.edge_image(self.all[group[group.len() - 1]].ends);
            let image = self.find(image).filter(|&it| it >= slot)?;
            if group.contains(&image) {
                break;
            }
            group.push(image);
        }
        Some(group)
    }

    /// With an edge in each of these slots, A as the first vertex and B as the last.
    pub(crate) fn network(&self, slots: impl IntoIterator<Item = usize>) -> Network {
        let size = self.points.len();
        Network {
            size,
            edges: slots.into_iter().map(|it| self.all[it].ends).collect(),
            terminals: [0, size as u32 - 1],
        }
    }
}

/// A ray from a point inside crosses the rim an odd number of times.
fn encloses(rim: &[Line], [x, y]: Point) -> bool {
    let is_crossed = |&&[[x0, y0], [x1, y1]]: &&Line| {
        (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    };
    rim.iter().filter(is_crossed).count() % 2 == 1
}
