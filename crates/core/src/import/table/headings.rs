//! The words with which a header names the two ends of an edge.

use std::borrow::Cow;

use super::numbers::is_number;
use super::rows::Row;
use crate::encoding::error::shortened;

const FROM: &str = "source src from start tail origin u i left parent first \
    откуда из от начало источник исток";
const TO: &str = "target tgt dst dest destination to end head sink v j right child second \
    куда в до к конец цель приёмник приемник сток назначение";
const NOUNS: &str = "node vertex id name point вершина вершины узел узла ребра";

/// The columns headed `from` and `to` or the like, or `node 1` and `node 2`.
pub(super) fn named_columns(row: &Row) -> Option<[usize; 2]> {
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let core = |cell: &Cow<str>| {
        let mut cell = shortened(cell).to_lowercase();
        let has_noun = NOUNS.split(' ').any(|noun| cell.contains(noun));
        for noun in NOUNS.split(' ') {
            cell = cell.replace(noun, "");
        }
        cell.retain(char::is_alphanumeric);
        (cell, has_noun)
    };
    let cores: Vec<(String, bool)> = row.cells.iter().map(core).collect();
    let column = |words: &str, numbers: &str| {
        let heads = |(core, has_noun): &(String, bool)| {
            is_in(words, core) || (*has_noun && is_in(numbers, core))
        };
        cores.iter().position(heads)
    };
    Some([column(FROM, "1 a а")?, column(TO, "2 b б")?]).filter(|[from, to]| from != to)
}

/// Like `city1` and `city2`.
pub(super) fn are_numbered_alike(one: &str, other: &str) -> bool {
    let stem = one.strip_suffix('1').filter(|it| !it.is_empty());
    stem.is_some() && stem == other.strip_suffix('2')
}

/// The sum that a spreadsheet puts under a column.
pub(super) fn is_total(row: &Row) -> bool {
    let mut cells = row.filled();
    cells.next().is_some_and(means_total) && cells.all(is_number)
}

pub(super) fn means_total(cell: &str) -> bool {
    let words = ["total", "grand total", "sum", "итого", "всего", "сумма"];
    words.contains(&shortened(cell).to_lowercase().trim_end_matches(':'))
}
