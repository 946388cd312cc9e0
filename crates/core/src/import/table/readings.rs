//! Where two readings of a table give its vertices different names, the terminals tell which is meant.

use indexmap::IndexSet;

use crate::encoding::error::shortened;
use crate::import::options::find_terminals;
use crate::import::{LoadError, Question, ReadOptions};
use crate::text::msg;

/// The first of these lists of names that has both terminals. If none has, the question offers all
/// their names, and proposes two of the `likeliest`.
pub(super) fn with_terminals(
    readings: &[Vec<String>],
    likeliest: usize,
    options: &ReadOptions,
) -> Result<usize, LoadError> {
    let usual = ["A", "B"].map(String::from);
    let wanted = options.terminals.as_ref().unwrap_or(&usual);
    let has_both = |names: &Vec<String>| find_terminals(names, wanted).is_ok();
    if let Some(found) = readings.iter().position(has_both) {
        return Ok(found);
    }
    let likely = &readings[likeliest];
    let mut names: IndexSet<&String> = likely.iter().collect();
    let shared = names.len();
    names.extend(readings.iter().flatten());
    let (Some(one), Some(other)) = (likely.first(), names.get_index(shared)) else {
        return Ok(likeliest);
    };
    let cause = msg!(
        "table-two-namings",
        one = shortened(one),
        other = shortened(other)
    );
    // The first name and the last are the ones that get proposed.
    names.move_index(shared - 1, names.len() - 1);
    let names = names.into_iter().cloned().collect();
    Err(LoadError::from(cause).asking(Question::Terminals(names)))
}
