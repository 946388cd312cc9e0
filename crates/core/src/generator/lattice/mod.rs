//! The vertices of a small board, every straight edge that has room among them, and which of those
//! cannot be drawn together. Daily puzzles are built on it, so what a seed gives must never change.

mod shape;

use std::ops::RangeInclusive;

use crate::graph::{Network, Point};
use crate::rng::Rng;
use shape::{Shape, Spot};

pub(crate) const VERTICES: RangeInclusive<usize> = 7..=19;

/// In hundredths of a usual edge.
const LONGEST: i64 = 180;
const SHORT: i64 = 135;
/// No edge passes nearer to a vertex.
const CLEARANCE: i64 = 48;
/// Squared cosines, in hundredths: of 26° between two edges, of 48° between an edge and a pair, which
/// bows apart, and of 57° between two pairs.
const NARROWEST: [i64; 3] = [81, 45, 29];

pub(crate) struct Lattice {
    /// From left to right, so A is the first and B the last.
    pub(crate) points: Vec<Point>,
    /// Sorted by their ends.
    pub(crate) slots: Vec<Slot>,
}

/// A place for an edge.
pub(crate) struct Slot {
    /// The lower first.
    pub(crate) ends: [u32; 2],
    pub(crate) is_rim: bool,
    pub(crate) is_long: bool,
    /// The slots that cross this one, or leave a vertex at too narrow an angle with it.
    pub(crate) clashes: Vec<usize>,
    /// The slots that leave no room for a second edge in this one.
    pub(crate) crowds: Vec<usize>,
    /// The slots that cannot hold a pair when this one does.
    pub(crate) rivals: Vec<usize>,
}

type Line = [Spot; 2];

impl Lattice {
    /// `vertices` is one of `VERTICES`.
    pub(crate) fn new(vertices: usize, rng: &mut Rng) -> Self {
        Self::of(Shape::new(vertices, true, rng))
    }

    /// The same with no need of a mirror between left and right, which allows many more shapes.
    pub(crate) fn lopsided(vertices: usize, rng: &mut Rng) -> Self {
        Self::of(Shape::new(vertices, false, rng))
    }

    fn of(Shape { spots, rim }: Shape) -> Self {
        let line = |ends: [u32; 2]| ends.map(|end| spots[end as usize]);
        let is_rim = |[from, to]: Line| {
            let mut sides = rim.iter().zip(rim.iter().cycle().skip(1));
            sides.any(|side| side == (&from, &to) || side == (&to, &from))
        };
        let count = spots.len() as u32;
        let couples = (0..count).flat_map(|low| (low + 1..count).map(move |high| [low, high]));
        let fitting: Vec<[u32; 2]> = couples
            .filter(|&ends| is_rim(line(ends)) || has_room(line(ends), &spots))
            .collect();
        let slot = |&ends: &[u32; 2]| {
            let own = line(ends);
            let others = |is_in_the_way: &dyn Fn(Line) -> bool| {
                (0..fitting.len())
                    .filter(|&it| fitting[it] != ends && is_in_the_way(line(fitting[it])))
                    .collect()
            };
            Slot {
                ends,
                is_rim: is_rim(own),
                is_long: squared_length(own) > SHORT * SHORT,
                clashes: others(&|it| cross(own, it) || is_narrow(own, it, NARROWEST[0])),
                crowds: others(&|it| is_narrow(own, it, NARROWEST[1])),
                rivals: others(&|it| is_narrow(own, it, NARROWEST[2])),
            }
        };
        let point = |spot: &Spot| spot.map(|it| f64::from(it) / 100.0);
        Self {
            points: spots.iter().map(point).collect(),
            slots: fitting.iter().map(slot).collect(),
        }
    }

    /// Slots at random until no more fit: the rim first, and the late ones last.
    pub(crate) fn filling(&self, is_late: impl Fn(&Slot) -> bool, rng: &mut Rng) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.slots.len()).collect();
        rng.shuffle(&mut order);
        order.sort_by_key(|&it| (!self.slots[it].is_rim, is_late(&self.slots[it])));
        let mut used = Vec::new();
        for slot in order {
            if !self.slots[slot].clashes.iter().any(|it| used.contains(it)) {
                used.push(slot);
            }
        }
        used
    }

    /// With an edge in each of these slots.
    pub(crate) fn network(&self, slots: impl IntoIterator<Item = usize>) -> Network {
        let size = self.points.len();
        Network {
            size,
            edges: slots.into_iter().map(|it| self.slots[it].ends).collect(),
            terminals: [0, size as u32 - 1],
        }
    }
}

fn has_room(line @ [from, to]: Line, spots: &[Spot]) -> bool {
    let length = squared_length(line);
    let is_grazed = |&spot: &Spot| {
        let is_beside = dot(from, to, spot) > 0 && dot(to, from, spot) > 0;
        is_beside && turn(line, spot).pow(2) < CLEARANCE * CLEARANCE * length
    };
    length <= LONGEST * LONGEST && !spots.iter().any(is_grazed)
}

fn cross(one: Line, other: Line) -> bool {
    let straddles = |line, [from, to]: Line| turn(line, from) * turn(line, to) < 0;
    straddles(one, other) && straddles(other, one)
}

fn is_narrow(one: Line, other: Line, squared_cosine: i64) -> bool {
    let lengths = squared_length(one) * squared_length(other);
    [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().any(|(i, j)| {
        let product = dot(one[i], one[1 - i], other[1 - j]);
        one[i] == other[j] && product > 0 && 100 * product * product > squared_cosine * lengths
    })
}

fn squared_length([from, to]: Line) -> i64 {
    dot(from, to, to)
}

/// Of the arms from `corner` to the other two.
fn dot(corner: Spot, one: Spot, other: Spot) -> i64 {
    let ([x, y], [u, v]) = (arm(corner, one), arm(corner, other));
    x * u + y * v
}

/// Positive to the left of the line, and in proportion to the distance from it.
fn turn([from, to]: Line, spot: Spot) -> i64 {
    let ([x, y], [u, v]) = (arm(from, to), arm(from, spot));
    x * v - y * u
}

fn arm(from: Spot, to: Spot) -> [i64; 2] {
    [0, 1].map(|axis| i64::from(to[axis] - from[axis]))
}
