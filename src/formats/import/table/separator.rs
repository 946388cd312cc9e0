//! Works out what separates the cells of an edge list.

use super::rows::{BLANKS, Row, Rows, is_number};
use crate::formats::LoadError;
use crate::formats::import::Piece;
use crate::text::msg;

const SAMPLE: usize = 200;
/// A comma comes late, as it is common within the cells of the others.
const SEPARATORS: [char; 6] = ['\t', ';', '|', ',', BLANKS, '-'];

pub(super) fn rows(text: &str) -> Result<Rows<'_>, LoadError> {
    let whole = Piece { file: text, text };
    // Excel's own way to say it.
    let mut declared = text.strip_prefix("sep=").unwrap_or_default().chars();
    if let Some(separator) = declared.next().filter(|it| it.is_ascii() && *it != '\n') {
        return Ok(Rows::new(whole.part(declared.as_str()), separator));
    }
    let sample = |separator| -> Vec<Row> {
        let rows = Rows::new(whole, separator).take(SAMPLE);
        rows.map_while(Result::ok).collect()
    };
    let by_blanks = sample(BLANKS);
    let fits = |&separator: &char| {
        let rows = sample(separator);
        let is_split = |row: &Row| row.filled().nth(1).is_some();
        let is_weighed = |row: &Row| row.cells.len() == 3 && is_number(row.cell(2));
        let body = || rows.iter().skip_while(|row| !is_split(row));
        let (split, all) = (body().filter(|row| is_split(row)).count(), body().count());
        match separator {
            // Tabs mixed with spaces, or doubled to align, are blanks like any other.
            '\t' if is_aligned(&rows) => false,
            // `A B 1,5` has a decimal comma, and `A, B, 1` has none.
            ',' if mostly(&by_blanks, |row| is_weighed(row) && !has_comma(row)) => false,
            _ => 2 * split > all && 3 * split >= rows.len().min(9),
        }
    };
    let separator = SEPARATORS.into_iter().find(fits);
    let is_torn = |row: &Row| {
        let has_inner_comma = |cell: &str| cell.trim_matches(',').contains(',');
        row.cells.len() == 2 && row.filled().all(has_inner_comma) && !row.line.text.contains('"')
    };
    if separator == Some(',') && by_blanks.len() > 2 && by_blanks.iter().all(is_torn) {
        return Err(by_blanks[0].line.error(msg!("table-two-separators")));
    }
    // Where none fits, the likeliest one lets the error point at the row that is to blame.
    let in_text = || SEPARATORS.into_iter().find(|&it| text.contains(it));
    Ok(Rows::new(
        whole,
        separator.or_else(in_text).unwrap_or(BLANKS),
    ))
}

fn mostly(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}

fn has_comma(row: &Row) -> bool {
    row.filled().take(2).any(|cell| cell.contains(','))
}

fn is_aligned(by_tabs: &[Row]) -> bool {
    let body = || by_tabs.iter().skip_while(|row| row.cells.len() < 2);
    let words = |row: &Row| row.filled().flat_map(str::split_whitespace).count();
    let width = body().next().map(words);
    body().all(|row| Some(words(row)) == width) && body().any(|row| row.cell(1).is_empty())
}
