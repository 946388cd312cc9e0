//! Places the vertices of a board that has no coordinates.

use super::{Network, Point};

/// A and B at the sides, and the other vertices on an ellipse between them.
pub(crate) fn layout(network: &Network) -> Vec<Point> {
    let radius = network.size as f64 / 4.0;
    let place = |vertex: u32| match network.terminals.iter().position(|&it| it == vertex) {
        Some(terminal) => [[-2.0, 2.0][terminal] * radius, 0.0],
        None => {
            let angle = std::f64::consts::TAU * (f64::from(vertex) + 0.3) / network.size as f64;
            [1.4 * radius * libm::cos(angle), radius * libm::sin(angle)]
        }
    };
    (0..network.size as u32).map(place).collect()
}
