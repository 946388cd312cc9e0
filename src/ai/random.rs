//! The opponent that colours any black edge.

use crate::rules::switching::{Colour, EdgeId, Position};
use crate::work::Rng;

pub(super) fn choose(position: &Position, rng: &mut Rng) -> Option<EdgeId> {
    rng.pick(&position.edges_of(Colour::Black).collect::<Vec<_>>())
}
