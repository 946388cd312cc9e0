//! The dual of a drawing, drawn: a spot in each cell, two shores, and a link across each edge.

use std::f64::consts::PI;

use super::crossings::side;
use super::faces::{Cells, Dart};
use super::geometry::{
    between, bounds, distance, distance_to_line, edge_curves, foot, middle, typical_length,
};
use super::{Network, Point};

/// Spots tried along each side of a cell's bounding box.
const SPOTS: u32 = 14;

#[derive(Clone, Debug)]
pub struct Wall {
    /// Its vertices are the cells and the shores, and its edges are numbered like the board's.
    pub network: Network,
    /// For each of its vertices. A shore has none.
    pub spots: Vec<Option<Point>>,
    /// In the order of the terminals.
    pub shores: [Vec<Point>; 2],
    /// From each edge's first cell, through the middle of the edge, to its second.
    pub links: Vec<[Point; 3]>,
    /// How far the shores lie off the board.
    pub offing: f64,
}

impl Wall {
    /// `None` where the drawing has no shores.
    pub fn of(board: &Network, points: &[Point]) -> Option<Self> {
        Self::of_part(board, points, &Vec::from_iter(0..board.edges.len()))
    }

    /// Of the drawing with only these edges, which its own are numbered after.
    pub fn of_part(board: &Network, points: &[Point], kept: &[usize]) -> Option<Self> {
        let all_curves = edge_curves(&board.edges, points);
        let curves = Vec::from_iter(kept.iter().map(|&edge| all_curves[edge].clone()));
        let part = Network {
            edges: kept.iter().map(|&edge| board.edges[edge]).collect(),
            ..*board
        };
        let Cells { walks, dual } = Cells::of(&part, &curves)?;
        let outlines: Vec<Vec<Point>> = walks.iter().map(|it| outline(it, &curves)).collect();
        let [low, high] = bounds(points.iter().copied());
        let offing = (0.34 * typical_length(&board.edges, points)).min(0.06 * distance(low, high));
        let rims = dual.terminals.map(|shore| &outlines[shore as usize][..]);
        let shores = rims.map(|rim| shore(rim, rims, offing));
        let is_cell = |vertex: &u32| !dual.terminals.contains(vertex);
        let spots: Vec<Option<Point>> = (0..dual.size as u32)
            .map(|vertex| is_cell(&vertex).then(|| spot(&outlines[vertex as usize])))
            .collect();
        let link = |(curve, cells): (&Vec<Point>, &[u32; 2])| {
            let (crossing, along) = middle(curve);
            let end = |cell: u32, side: f64| {
                spots[cell as usize].unwrap_or_else(|| {
                    let shore = &shores[usize::from(cell == dual.terminals[1])];
                    nearest_on(shore, beside(crossing, along, side * offing))
                })
            };
            [end(cells[0], 1.0), crossing, end(cells[1], -1.0)]
        };
        Some(Self {
            links: curves.iter().zip(&dual.edges).map(link).collect(),
            network: dual,
            spots,
            shores,
            offing,
        })
    }

    /// The spot of a cell, or the middle of a shore.
    pub fn place(&self, cell: usize) -> Point {
        let shore = &self.shores[usize::from(cell as u32 == self.network.terminals[1])];
        self.spots[cell].unwrap_or(shore[shore.len() / 2])
    }
}

/// The line of a walk, which has its cell on the left.
fn outline(walk: &[Dart], curves: &[Vec<Point>]) -> Vec<Point> {
    let mut outline = Vec::new();
    for &dart in walk {
        let mut curve = curves[dart / 2].clone();
        if dart % 2 == 1 {
            curve.reverse();
        }
        outline.pop();
        outline.extend(curve);
    }
    outline
}

/// This far to the left of someone who heads along `angle`.
fn beside([x, y]: Point, angle: f64, far: f64) -> Point {
    [x - far * libm::sin(angle), y + far * libm::cos(angle)]
}

/// Runs beside its stretch of the rim, round each corner, and across any bay too narrow to enter.
fn shore(stretch: &[Point], rims: [&[Point]; 2], offing: f64) -> Vec<Point> {
    let mut shore = Vec::new();
    let mut former: Option<f64> = None;
    for piece in stretch.windows(2) {
        let [[x, y], [u, v]] = [piece[0], piece[1]];
        let heading = libm::atan2(v - y, u - x);
        let right_turn = former.map_or(0.0, |it| (it - heading).rem_euclid(2.0 * PI));
        if right_turn < 1.001 * PI {
            let count = (4.0 * right_turn) as u32;
            let before = |step| heading + right_turn * f64::from(step) / f64::from(count + 1);
            shore.extend(
                (1..=count)
                    .rev()
                    .map(|it| beside([x, y], before(it), offing)),
            );
        }
        let count = ((2.0 * distance([x, y], [u, v]) / offing) as u32).clamp(1, 40);
        let at = |step: u32| between(piece[0], piece[1], f64::from(step) / f64::from(count));
        shore.extend((0..=count).map(|step| beside(at(step), heading, offing)));
        former = Some(heading);
    }
    let halfway = shore[shore.len() / 2];
    shore.retain(|&it| {
        rims.iter()
            .all(|rim| distance_to_line(it, rim) > 0.98 * offing)
    });
    // It stops short of A and B, which part it from the other shore.
    for terminal in [stretch[stretch.len() - 1], stretch[0]] {
        while shore
            .pop_if(|it| distance(*it, terminal) < 1.35 * offing)
            .is_some()
        {}
        shore.reverse();
    }
    shore.dedup_by(|one, other| distance(*one, *other) < 0.05 * offing);
    if shore.is_empty() {
        shore.push(halfway);
    }
    shore
}

pub fn nearest_on(line: &[Point], point: Point) -> Point {
    let feet = line.windows(2).map(|it| foot(point, it[0], it[1]));
    let nearest =
        feet.min_by(|one, other| distance(*one, point).total_cmp(&distance(*other, point)));
    nearest.unwrap_or(line[0])
}

/// The middle of a cell, unless the cell is so hollow that another place has much more room.
fn spot(outline: &[Point]) -> Point {
    let corners = &outline[1..];
    let mean = |axis: usize| corners.iter().map(|it| it[axis]).sum::<f64>() / corners.len() as f64;
    let centre = [mean(0), mean(1)];
    // From a place that has every side on its left, each link stays inside the cell.
    let room = |point: Point| {
        let is_in_sight = |piece: &[Point]| side(piece, point) > 0.0;
        let room = distance_to_line(point, outline);
        match (
            winds_round(outline, point),
            outline.windows(2).all(is_in_sight),
        ) {
            (true, true) => room,
            (true, false) => 0.3 * room,
            (false, _) => 0.0,
        }
    };
    let [low, high] = bounds(corners.iter().copied());
    let at = |axis: usize, step: u32| {
        low[axis] + (high[axis] - low[axis]) * f64::from(step) / f64::from(SPOTS)
    };
    let grid = (1..SPOTS).flat_map(|x| (1..SPOTS).map(move |y| [at(0, x), at(1, y)]));
    let choices = grid
        .map(|it| (room(it), it))
        .chain([(1.6 * room(centre), centre)]);
    choices
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map_or(centre, |it| it.1)
}

fn winds_round(outline: &[Point], point: Point) -> bool {
    let passes_on_the_right = |piece: &&[Point]| {
        let [starts_above, ends_above] = [piece[0], piece[1]].map(|it| it[1] > point[1]);
        starts_above != ends_above && (side(piece, point) > 0.0) == ends_above
    };
    outline.windows(2).filter(passes_on_the_right).count() % 2 == 1
}
