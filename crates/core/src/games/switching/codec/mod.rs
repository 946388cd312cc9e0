//! Writes the switching game down.

mod dot;
mod edges;
mod read;

use indexmap::IndexMap;
use serde_json::Value;

use super::wording::edge_of;
use super::{Board, Colour, Position, as_edges};
use crate::encoding::json_object::JsonObject;
use crate::encoding::limits::scale_within_limits;
use crate::encoding::packer::Packer;
use crate::encoding::ron_writer::{RonWriter, quoted};
use crate::games::codec::Codec;
use crate::games::{Kind, Move, Rules};
use crate::graph::Point;
use crate::graph::geometry::typical_length;

pub(crate) use edges::{Edges, edge as numbered_edge};
pub(crate) use read::Fields;
pub(super) use read::unpack;

impl Codec for Position {
    fn write_ron(&self, page: &mut RonWriter) {
        let board = self.board();
        let name = |vertex| quoted(board.name(vertex));
        let pair = |[from, to]: [u32; 2]| format!("({}, {})", name(from), name(to));
        if let Some(points) = writable_points(board) {
            let entry =
                |(vertex, [x, y]): (u32, &[f64; 2])| format!("{}: ({x}, {y})", name(vertex));
            page.list("vertices", ['{', '}'], (0..).zip(&points).map(entry));
        } else if !edges_name_all(board) {
            page.optional_list("names", (0..board.vertex_count() as u32).map(name));
        }
        let edges = board.edge_ids().map(|edge| pair(board.ends(edge)));
        page.list("edges", ['[', ']'], edges);
        page.field("terminals", pair(board.terminals()));
        page.field("first", Kind::Switching.side_in_ron(self.to_move()));
        for (field, colour) in [("red", Colour::Red), ("green", Colour::Green)] {
            let edges = self.edges_of(colour);
            page.optional_list(field, edges.map(|edge| edge.number().to_string()));
        }
    }

    fn write_json(&self, object: &mut JsonObject) {
        let board = self.board();
        let names = |ends: [u32; 2]| ends.map(|end| board.name(end));
        let drawing = board.drawing();
        let vertices = (0..).zip(drawing.iter());
        let vertices = vertices.map(|(vertex, point)| (board.name(vertex), point));
        object.add("vertices", vertices.collect::<IndexMap<_, _>>());
        let edges = board.edge_ids().map(|edge| names(board.ends(edge)));
        object.add("edges", edges.collect::<Vec<_>>());
        object.add("terminals", names(board.terminals()));
        object.add("first", Kind::Switching.side_name(self.to_move()));
        for (name, colour) in [("red", Colour::Red), ("green", Colour::Green)] {
            let numbers = self.edges_of(colour).map(|edge| edge.number());
            object.add(name, numbers.collect::<Vec<_>>());
        }
    }

    fn move_json(&self, choice: Move) -> Value {
        edge_of(choice).number().into()
    }

    fn pack(&self, out: &mut Packer) {
        let board = self.board();
        let (network, size) = (board.network(), board.vertex_count() as u64);
        let pair = |[from, to]: [u32; 2]| u64::from(from) * size + u64::from(to);
        out.list(0..size as u32, |out, vertex| out.text(board.name(vertex)));
        out.list(network.edges.iter().copied().map(pair), Packer::number);
        out.number(pair(network.terminals));
        if let Some(points) = board.points() {
            let decimals = decimals(points, typical_length(&network.edges, points));
            out.number(1 + decimals);
            for coordinate in points.as_flattened() {
                let whole = (coordinate * f64::from(10_u32.pow(decimals))).round() as i64;
                out.number(whole.unsigned_abs() << 1 | u64::from(whole < 0));
            }
        } else {
            out.number(0_u8);
        }
        out.number(self.to_move() as u64);
        for colour in [Colour::Red, Colour::Green] {
            out.list(self.edges_of(colour).map(|it| it.number()), Packer::number);
        }
    }

    fn pack_move(&self, choice: Move, out: &mut Packer) {
        out.number(edge_of(choice).number());
    }

    fn dot(&self, moves: &[Move]) -> (&'static str, Vec<String>) {
        ("graph", dot::statements(self, &as_edges(moves)))
    }
}

/// A drawing that has grown past the limit is scaled back, and one that has no size is left out.
fn writable_points(board: &Board) -> Option<Vec<Point>> {
    let mut points = board.points()?.to_vec();
    if !points.as_flattened().iter().all(|it| it.is_finite()) {
        return None;
    }
    scale_within_limits(&mut points, 1.0);
    Some(points)
}

/// Whether the edges alone bring up every vertex, and in the board's order.
fn edges_name_all(board: &Board) -> bool {
    let mut ends = board.edge_ids().flat_map(|edge| board.ends(edge));
    let met = ends.try_fold(0, |met, end| (end <= met).then(|| met.max(end + 1)));
    met == Some(board.vertex_count() as u32)
}

/// How many decimals keep the points exactly, or else to a thousandth of an edge.
fn decimals(points: &[Point], scale: f64) -> u32 {
    let numbers = points.as_flattened();
    let enough = |&decimals: &u32| {
        let unit = f64::from(10_u32.pow(decimals));
        let is_exact = numbers.iter().all(|it| (it * unit).round() / unit == *it);
        is_exact || (decimals >= 3 && scale * unit >= 1000.0)
    };
    (0..6).find(enough).unwrap_or(6)
}
