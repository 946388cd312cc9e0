//! Numbers as people and spreadsheets write them.

use crate::import::piece::SPREADSHEET_ERRORS;

/// A weight, as any locale or spreadsheet spells one, or a mark for a missing one.
pub(super) fn is_number(cell: &str) -> bool {
    let is_part =
        |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’+-−eE%$€£₽()/:".contains(c);
    let has_digit_first = cell
        .chars()
        .find(|c| c.is_alphanumeric())
        .is_some_and(char::is_numeric);
    (has_digit_first && cell.chars().all(is_part)) || cell.is_empty() || is_missing(cell)
}

pub(super) fn is_missing(cell: &str) -> bool {
    let marks = [
        "-", "–", "—", "?", "na", "n/a", "nan", "null", "none", "inf",
    ];
    (marks.iter().chain(&SPREADSHEET_ERRORS)).any(|it| it.eq_ignore_ascii_case(cell))
}

/// With a decimal point or a decimal comma.
pub(super) fn decimal(cell: &str) -> Option<f64> {
    let respelt = |_| cell.replace(',', ".").replace('−', "-").parse();
    let number = cell.parse().or_else(respelt);
    number.ok().filter(|it: &f64| it.is_finite())
}

/// Whether these are 1, 2, 3 and so on, or the same from 0.
pub(super) fn count_up<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let from = |first: usize| {
        (first..)
            .zip(cells.clone())
            .all(|(n, it)| it.parse() == Ok(n))
    };
    from(0) || from(1)
}
