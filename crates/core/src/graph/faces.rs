//! The cells of a drawing without crossings, and its dual, on which Green builds a wall.

use super::crossings::has_crossing;
use super::geometry::edge_curves;
use super::{Network, Point, groups};

/// An edge walked one way: twice its index, and one more from its second end to its first.
pub(super) type Dart = usize;

/// The network whose vertices are the cells, with each edge joining the two cells beside it.
///
/// A and B part the outside into two shores, which are its terminals: cuts part A from B exactly
/// when they join the shores. `None` where edges cross, the edges are in several pieces, or A or B
/// is not on the rim.
pub fn dual(network: &Network, points: &[Point]) -> Option<Network> {
    Some(Cells::of(network, &edge_curves(&network.edges, points))?.dual)
}

pub(super) struct Cells {
    /// Round each vertex of the dual. A shore's runs from one terminal to the other.
    pub(super) walks: Vec<Vec<Dart>>,
    pub(super) dual: Network,
}

impl Cells {
    pub(super) fn of(network: &Network, curves: &[Vec<Point>]) -> Option<Self> {
        let mut cells = faces(network, curves);
        if !is_one_flat_piece(network, cells.len()) || has_crossing(&network.edges, curves) {
            return None;
        }
        let areas = cells.iter().map(|walk| area(walk, curves)).enumerate();
        let (outside, _) = areas.min_by(|one, other| one.1.total_cmp(&other.1))?;
        let rim = &mut cells[outside];
        let leaving = |rim: &[Dart], vertex: u32| {
            let starts = network.edges.as_flattened();
            rim.iter().position(|&dart| starts[dart] == vertex)
        };
        let at_a = leaving(rim, network.terminals[0])?;
        rim.rotate_left(at_a);
        let far_shore = rim.split_off(leaving(rim, network.terminals[1])?);
        cells.push(far_shore);
        let mut edges = vec![[0; 2]; network.edges.len()];
        for (cell, walk) in (0..).zip(&cells) {
            for &dart in walk {
                edges.as_flattened_mut()[dart] = cell;
            }
        }
        let dual = Network {
            size: cells.len(),
            edges,
            terminals: [outside as u32, cells.len() as u32 - 1],
        };
        Some(Self { walks: cells, dual })
    }
}

/// The walk round each face, which keeps that face on its left.
fn faces(network: &Network, curves: &[Vec<Point>]) -> Vec<Vec<Dart>> {
    let starts = network.edges.as_flattened();
    let angles = curves.iter().flat_map(|curve| {
        let last = curve.len() - 1;
        [[curve[0], curve[1]], [curve[last], curve[last - 1]]]
            .map(|[[x, y], [u, v]]| libm::atan2(v - y, u - x))
    });
    let angles: Vec<f64> = angles.collect();
    let mut darts: Vec<Dart> = (0..starts.len()).collect();
    darts.sort_by(|&one, &other| {
        (starts[one].cmp(&starts[other])).then(angles[one].total_cmp(&angles[other]))
    });
    let mut next = vec![None; darts.len()];
    for fan in darts.chunk_by(|&one, &other| starts[one] == starts[other]) {
        for (&clockwise, &dart) in fan.iter().zip(fan.iter().cycle().skip(1)) {
            next[dart ^ 1] = Some(clockwise);
        }
    }
    let walk_from = |mut dart: Dart| {
        let mut walk = Vec::new();
        while let Some(following) = next[dart].take() {
            walk.push(dart);
            dart = following;
        }
        walk
    };
    let walks = (0..darts.len()).map(walk_from);
    walks.filter(|walk| !walk.is_empty()).collect()
}

/// By Euler's formula, which also guards the dual against any rounding of the angles.
fn is_one_flat_piece(network: &Network, face_count: usize) -> bool {
    let pieces = groups(network.size, network.edges.iter().copied());
    let is_with_a = |vertex: u32| pieces.equiv(vertex, network.terminals[0]);
    let vertex_count = (0..network.size as u32).filter(|&it| is_with_a(it)).count();
    network.edges.iter().all(|ends| is_with_a(ends[0]))
        && vertex_count + face_count == network.edges.len() + 2
}

/// Twice the signed area, which is positive for every face but the outside.
fn area(walk: &[Dart], curves: &[Vec<Point>]) -> f64 {
    let swept = |&dart: &Dart| {
        let pieces = curves[dart / 2].windows(2);
        let forwards: f64 = pieces
            .map(|it| it[0][0] * it[1][1] - it[1][0] * it[0][1])
            .sum();
        if dart % 2 == 0 { forwards } else { -forwards }
    };
    walk.iter().map(swept).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::testing::network;

    const SQUARE: [Point; 4] = [[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 2.0]];

    fn dual_of(edges: &[[u32; 2]], points: &[Point]) -> Option<Network> {
        dual(&network(points.len(), edges.iter().copied()), points)
    }

    #[test]
    fn a_ring_has_one_cell_between_its_shores() {
        let wall = dual_of(&[[0, 2], [2, 1], [1, 3], [3, 0]], &SQUARE).unwrap();
        let degrees = wall.degrees();
        assert_eq!(wall.size, 3);
        assert_eq!(wall.terminals.map(|shore| degrees[shore as usize]), [2, 2]);
    }

    #[test]
    fn some_drawings_have_no_shores() {
        let bow_tie = [[0, 1], [1, 2], [2, 3], [3, 0]];
        assert_eq!(dual_of(&bow_tie, &SQUARE), None);
        let two_pieces = [[0, 2], [1, 3]];
        assert_eq!(dual_of(&two_pieces, &SQUARE), None);
        let in_a_row = [[0.0, 0.0], [2.0, 0.0], [1.0, 0.0]];
        assert_eq!(dual_of(&[[0, 1], [0, 2]], &in_a_row), None);
        let b_inside = [[0.0, 0.0], [1.0, 1.0], [3.0, 0.0], [0.0, 3.0]];
        assert_eq!(dual_of(&[[0, 2], [2, 3], [3, 0], [0, 1]], &b_inside), None);
        assert_eq!(dual_of(&[], &SQUARE), None);
        assert_eq!(dual_of(&[[0, 1], [1, 2], [2, 0]], &[[0.0; 2]; 3]), None);
    }
}
