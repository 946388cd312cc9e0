//! Homework with no server: a set of boards goes out, submissions come back, and a table marks them.
//! Players call a submission a return.

mod assignment;
mod board_code;
pub mod code;
mod deal;
mod help;
mod identity;
mod marking;
mod received;
mod report;
mod set;
mod set_file;
mod spreadsheet;
mod submission;
mod table;
mod task;
#[cfg(test)]
pub mod tests;
mod variant;
mod verdict;
mod work;

pub use assignment::{Assignment, Role};
pub use deal::{MOST_STUDENTS, NamedTasks, deal};
pub use help::Help;
pub use identity::{SetId, homeworks};
pub use marking::tables;
pub use received::ReceivedWork;
pub use report::Report;
pub use set::{Set, about_boards, is_numbered, posed};
pub use set_file::is_set;
pub use spreadsheet::csv;
pub use submission::{Answer, Attempt, OPPONENT_VERSION, Submission};
pub use table::{Cell, Row, Source, Table};
pub use verdict::{Verdict, verdict};
pub use work::{BoardWork, Work};
