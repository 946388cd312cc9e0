//! Shannon's machine: black edges are resistors, and it colours the one with the largest current.

use crate::games::switching::{EdgeId, Position};
use crate::graph::currents::{currents, strongest};

/// Currents this close to the largest, as a share of it, differ only by rounding.
const TIE: f64 = 1e-7;

/// The black edges that tie for the largest current.
pub fn favourites(position: &Position) -> Vec<EdgeId> {
    let reduced = position.reduced();
    let currents = currents(&reduced.network);
    let largest = strongest(&currents);
    let edges = reduced.edge_ids.into_iter().zip(currents);
    edges
        .filter(|(_, current)| current.abs() >= largest * (1.0 - TIE))
        .map(|(edge, _)| edge)
        .collect()
}
