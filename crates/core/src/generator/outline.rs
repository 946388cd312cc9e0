//! Scaffolds inside a composed drawing: its own edges stay, and symmetric chords fill it.

use std::f64::consts::TAU;

use super::scaffold::Scaffold;
use crate::games::switching::Board;
use crate::graph::crossings::has_crossing;
use crate::graph::faces::dual;
use crate::graph::geometry::{distance, distance_to_segment, edge_curves, typical_length};
use crate::graph::{Network, Point};
use crate::rng::Rng;

/// Every two vertices are tried as a chord, so a large outline would take too long.
pub(super) const MOST_VERTICES: usize = 60;
/// These three are shares of the outline's typical edge. No chord passes nearer to a vertex.
const CLEARANCE: f64 = 0.36;
const LONGEST_CHORD: f64 = 1.8;
/// A vertex this near the image of another is taken for that image.
const ROUNDING: f64 = 0.03;

/// For each vertex, the one that a reflection or a turn takes it to.
type Images = Vec<u32>;

pub struct Outline {
    network: Network,
    points: Vec<Point>,
    /// Those that lie inside the rim and clear of every other vertex.
    chords: Vec<[u32; 2]>,
    symmetries: Vec<Images>,
}

impl Outline {
    /// `None` unless the board is small, and drawn without crossings with A and B on its rim.
    pub fn of(board: &Board) -> Option<Self> {
        let points = board.points().filter(|it| it.len() <= MOST_VERTICES)?;
        let network = board.network();
        let wall = dual(&network, points)?;
        let is_shore = |cell| wall.terminals.contains(&cell);
        let rim: Vec<[Point; 2]> = (network.edges.iter().zip(&wall.edges))
            .filter(|&(_, &[left, right])| is_shore(left) != is_shore(right))
            .map(|(ends, _)| ends.map(|end| points[end as usize]))
            .collect();
        let unit = typical_length(&network.edges, points);
        let is_chord = |&[low, high]: &[u32; 2]| {
            let [from, to] = [low, high].map(|end| points[end as usize]);
            let mut others = (0..).zip(points).filter(|&(it, _)| it != low && it != high);
            distance(from, to) <= LONGEST_CHORD * unit
                && encloses(&rim, [0, 1].map(|axis| from[axis].midpoint(to[axis])))
                && others.all(|(_, &it)| distance_to_segment(it, from, to) >= CLEARANCE * unit)
                && !network.edges.iter().any(|&it| ordered(it) == [low, high])
        };
        let couples = (0..network.size as u32).flat_map(|high| (0..high).map(move |it| [it, high]));
        Some(Self {
            chords: couples.filter(is_chord).collect(),
            symmetries: symmetries(points, ROUNDING * unit),
            points: points.to_vec(),
            network,
        })
    }

    /// As many chords as fit without crossing, mostly short ones, under one of the symmetries.
    pub fn scaffold(&self, rng: &mut Rng) -> Scaffold {
        let images = self.symmetries.get(rng.below(self.symmetries.len().max(1)));
        let length = |ends: [u32; 2]| {
            let [from, to] = ends.map(|end| self.points[end as usize]);
            distance(from, to)
        };
        let mut orbits: Vec<(f64, Vec<[u32; 2]>)> = (self.chords.iter())
            .map(|&chord| (chord, orbit(chord, images)))
            .filter(|(chord, orbit)| {
                orbit
                    .iter()
                    .all(|it| it >= chord && self.chords.contains(it))
            })
            .map(|(chord, orbit)| (length(chord) * (1.0 + rng.fraction()), orbit))
            .collect();
        orbits.sort_by(|left, right| left.0.total_cmp(&right.0));
        let (mut network, mut options) = (self.network.clone(), Vec::new());
        for (_, orbit) in orbits {
            let before = network.edges.len();
            network.edges.extend(orbit);
            if has_crossing(&network.edges, &edge_curves(&network.edges, &self.points)) {
                network.edges.truncate(before);
            } else {
                options.push((before..network.edges.len()).collect());
            }
        }
        Scaffold {
            network,
            points: self.points.clone(),
            options,
        }
    }
}

fn ordered([from, to]: [u32; 2]) -> [u32; 2] {
    [from.min(to), from.max(to)]
}

/// The chord, its image, the image of that, and so on until they come round.
fn orbit(chord: [u32; 2], images: Option<&Images>) -> Vec<[u32; 2]> {
    let mut orbit = vec![chord];
    while let Some(images) = images {
        let next = ordered(orbit[orbit.len() - 1].map(|end| images[end as usize]));
        if orbit.contains(&next) {
            break;
        }
        orbit.push(next);
    }
    orbit
}

/// The reflections in the axes, and the turns about the origin, that keep the points as they are.
fn symmetries(points: &[Point], rounding: f64) -> Vec<Images> {
    let reflections = [[[-1.0, 0.0], [0.0, 1.0]], [[1.0, 0.0], [0.0, -1.0]]];
    let turns = (2..=6).map(|parts| {
        let (sine, cosine) = libm::sincos(TAU / f64::from(parts));
        [[cosine, -sine], [sine, cosine]]
    });
    let images = |matrix: [Point; 2]| {
        let image = |&[x, y]: &Point| {
            let place = matrix.map(|[across, up]| across * x + up * y);
            let found = points.iter().position(|&it| distance(it, place) < rounding);
            found.map(|vertex| vertex as u32)
        };
        points.iter().map(image).collect()
    };
    let matrices = reflections.into_iter().chain(turns);
    matrices.filter_map(images).collect()
}

/// A ray from a point inside crosses the rim an odd number of times.
fn encloses(rim: &[[Point; 2]], [x, y]: Point) -> bool {
    let is_crossed = |&&[[x0, y0], [x1, y1]]: &&[Point; 2]| {
        (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    };
    rim.iter().filter(is_crossed).count() % 2 == 1
}
