//! Homework with no server: a set of boards goes out, submissions come back, and a table marks them.
//! Players call a submission a return.

mod assignment;
pub mod code;
mod deal;
mod report;
mod set;
mod set_file;
mod spreadsheet;
mod submission;
mod table;
#[cfg(test)]
pub mod tests;
mod variant;
mod verdict;

pub use assignment::{Assignment, Role};
pub use deal::{MOST_STUDENTS, deal};
pub use report::Report;
pub use set::{Set, is_numbered, posed};
pub use set_file::is_set;
pub use spreadsheet::csv;
pub use submission::{Answer, Attempt, OPPONENT_VERSION, Submission};
pub use table::{Cell, Row, Table, tables};
pub use verdict::{Verdict, verdict};
