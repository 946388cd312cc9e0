//! Networks for tests.

use super::Network;
use crate::rng::Rng;

/// A is vertex 0, and B vertex 1.
pub fn network(size: usize, edges: impl IntoIterator<Item = [u32; 2]>) -> Network {
    Network {
        size,
        edges: edges.into_iter().collect(),
        terminals: [0, 1],
    }
}

/// With loops and parallel edges, as they come.
pub fn random_network(size: usize, edge_count: usize, rng: &mut Rng) -> Network {
    let edges = (0..edge_count).map(|_| [(); 2].map(|()| rng.below(size) as u32));
    network(size, edges)
}

/// A and B are opposite corners.
pub fn grid(side: u32) -> Network {
    let size = side * side;
    let across = (0..size).filter(|it| it % side > 0).map(|it| [it - 1, it]);
    let down = (side..size).map(|it| [it - side, it]);
    Network {
        size: size as usize,
        edges: across.chain(down).collect(),
        terminals: [0, size - 1],
    }
}
