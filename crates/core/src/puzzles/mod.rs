//! Puzzles: making them, grading them, and judging any board that has a goal.
//!
//! A daily puzzle must be the same in every release. So whatever `generate` calls uses whole numbers
//! and exact facts about graphs, and nothing that may be tuned: no opponent, layout or search order.
//! `tests/fixtures/v2/dailies.txt` holds it to that.

mod answer;
mod daily;
mod day;
mod draft;
mod effort;
mod endless;
mod fault;
mod generate;
mod grade;
mod hints;
mod missing_edge;
mod painting;
mod plan;
mod play;
#[cfg(test)]
mod tests;
mod variations;

pub use answer::answer;
pub use daily::{daily, daily_recipe};
pub use day::Day;
pub use effort::{Effort, effort, effort_of_trees};
pub use endless::Endless;
pub use fault::fault;
pub use generate::generate;
pub use grade::grade_of;
pub use hints::{missing_edge_hints, two_trees_hints, who_wins_hints};
pub use missing_edge::Rescue;
pub use missing_edge::{may_draw, right_edges};
pub use painting::two_trees;
pub use variations::{from_turning_point, turned, with_edge};
