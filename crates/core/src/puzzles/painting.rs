//! The answer to "Two trees".

use crate::games::switching::solver::two_forests;
use crate::games::switching::{EdgeId, Position};

/// One right painting, where the puzzle is sound.
pub fn two_trees(position: &Position) -> [Vec<EdgeId>; 2] {
    let forests = two_forests(position.board().network());
    forests.map(|forest| forest.into_iter().map(EdgeId::from_index).collect())
}
