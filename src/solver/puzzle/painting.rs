//! The answer to "Two trees".

use crate::rules::switching::{EdgeId, Position};
use crate::solver::switching::two_forests;

/// One right painting, where the puzzle is sound.
pub(crate) fn two_trees(position: &Position) -> [Vec<EdgeId>; 2] {
    let forests = two_forests(&position.board().network());
    forests.map(|forest| forest.into_iter().map(EdgeId::from_index).collect())
}
