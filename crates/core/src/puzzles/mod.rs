//! Puzzles: making, grading, checking and explaining them, the daily one, and runs of Endless.
//!
//! A seed gives one puzzle on every platform, so the search counts steps and never time, takes its
//! sines from `libm`, and depends on no hash order. Another release may give another puzzle.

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
