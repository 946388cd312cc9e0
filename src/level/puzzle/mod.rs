//! Puzzles: making them, grading them, and judging any board that has a goal.
//!
//! A daily puzzle must be the same in every release. So whatever `generate` calls uses whole numbers
//! and exact facts about graphs, and nothing that may be tuned: no opponent, layout or search order.
//! `tests/fixtures/v2/dailies.txt` holds it to that.

mod answer;
mod daily;
mod day;
mod draft;
mod fault;
mod generate;
mod grade;
mod plan;
mod play;
#[cfg(test)]
mod tests;
mod variations;

pub(crate) use crate::solver::puzzle::{may_draw, right_edges, two_trees};
pub(crate) use answer::answer;
pub(crate) use daily::{daily, daily_recipe};
pub(crate) use day::Day;
pub(crate) use fault::fault;
pub(crate) use generate::generate;
pub(crate) use grade::grade_of;
pub(crate) use variations::{from_turning_point, turned, with_edge};
