//! How much a file may hold. Every reader refuses more before it takes the memory.

use crate::graph::Point;
use crate::text::{Message, msg};

pub const MAX_FILE_MIB: usize = 64;
pub const MAX_FILE_BYTES: usize = MAX_FILE_MIB << 20;
pub const MAX_EDGES: usize = 1_000_000;
/// As many as the most edges can touch.
pub const MAX_VERTICES: usize = 2 * MAX_EDGES;
/// In one file. Every graph on nine vertices fits.
pub const MAX_BOARDS: usize = 300_000;
/// Vertices and edges, over all the boards of one file.
pub const MAX_PARTS: usize = 8_000_000;
/// Far enough from overflow that squared distances fit the window's `f32`.
pub const MAX_COORDINATE: f64 = 1e12;

pub fn too_large() -> Message {
    msg!("file-too-large", limit = MAX_FILE_MIB)
}

pub fn too_many_edges() -> Message {
    msg!("too-many-edges", limit = MAX_EDGES)
}

pub fn too_many_vertices() -> Message {
    msg!("too-many-vertices", limit = MAX_VERTICES, edges = MAX_EDGES)
}

pub fn too_many_boards() -> Message {
    msg!("too-many-boards", boards = MAX_BOARDS, parts = MAX_PARTS)
}

/// False for NaN too.
pub fn is_coordinate(value: f64) -> bool {
    value.abs() <= MAX_COORDINATE
}

/// Multiplies a drawing by `factor`, or by less where that would take a point past the limit.
pub fn scale_within_limits(points: &mut [Point], factor: f64) {
    let coordinates = points.as_flattened_mut();
    let farthest = coordinates.iter().fold(0.0, |most, it| it.abs().max(most));
    let factor = factor.min(MAX_COORDINATE / farthest).min(f64::MAX);
    for coordinate in coordinates {
        // The product may round up past the limit.
        *coordinate = (*coordinate * factor).clamp(-MAX_COORDINATE, MAX_COORDINATE);
    }
}
