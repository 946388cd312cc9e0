//! What puzzles ask beyond the winning moves: the edges that would save Red, and how hard a win is to see.

mod effort;
mod missing_edge;
mod painting;

pub(crate) use effort::{Effort, effort, effort_of_trees};
pub(crate) use missing_edge::{Rescue, may_draw, right_edges};
pub(crate) use painting::two_trees;
