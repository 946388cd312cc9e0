//! Homework with no server: a set of boards goes out, returns come back, and a table marks them.

mod deal;
mod disguise;
mod hand_in;
mod report;
mod set;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod variant;
mod verdict;

pub(crate) use deal::{MOST_STUDENTS, deal};
pub(crate) use hand_in::{Answer, Attempt, Return};
pub(crate) use report::Report;
pub(crate) use set::{Set, is_numbered, person_name, posed};
pub(crate) use table::{Cell, Row, Table, tables};
pub(crate) use verdict::{Verdict, verdict};
