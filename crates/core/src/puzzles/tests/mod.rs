//! What puzzles promise.

mod calendar;
mod generated;
mod judging;
mod referee;
