//! Works out what separates the cells of a table.

use rustc_hash::FxHashSet;

use super::cells::BLANKS;
use super::headings::named_columns;
use super::numbers::{decimal, is_number};
use super::rows::{Row, Rows, is_link, is_tightly_marked, link_in, share_names};
use crate::import::LoadError;
use crate::import::piece::{Piece, content_lines, lines};
use crate::text::msg;

const SAMPLE: usize = 200;
/// A comma comes late, as it is common within the cells of the others.
const SEPARATORS: [char; 5] = ['\t', ';', '|', ',', BLANKS];

/// A header decides. Without one it is the first separator that splits the rows into a graph.
pub(super) fn rows(text: &str) -> Result<Rows<'_>, LoadError> {
    let mut rows = match declared(text).or_else(|| by_header(text)) {
        Some(rows) => rows,
        None => by_content(text)?,
    };
    rows.has_marked_names = has_marked_names(text, &rows);
    Ok(rows)
}

/// The text split in each of the usual ways.
pub(super) fn candidates(text: &str) -> Vec<Rows<'_>> {
    match declared(text) {
        Some(rows) => vec![rows],
        None => SEPARATORS.map(|it| split(text, it)).into(),
    }
}

/// The same, but never at blanks.
pub(crate) fn delimited(text: &str) -> Vec<Rows<'_>> {
    let by_marks = || SEPARATORS[..4].iter().map(|&it| split(text, it)).collect();
    declared(text).map_or_else(by_marks, |rows| vec![rows])
}

fn split(text: &str, separator: char) -> Rows<'_> {
    Rows::new(Piece { file: text, text }, separator)
}

/// With a whole edge in the first cell, and its weight after a comma or a blank.
fn linked(text: &str) -> [Rows<'_>; 2] {
    [',', BLANKS].map(|separator| {
        let mut rows = split(text, separator);
        rows.is_linked = true;
        rows
    })
}

/// The other way to split a text, where `rows` leave a link inside a name on every
/// row. `New York-Boston` and `Jean-Luc Picard` are written alike.
pub(super) fn at_links<'a>(text: &'a str, rows: &Rows) -> Option<Rows<'a>> {
    let hides_link = |row: &Row| {
        let is_joined = |name: &str| link_in(name).is_some_and(|link| !name.starts_with(link));
        row.filled().take(2).any(is_joined)
    };
    let sample = rows.sample(SAMPLE);
    if rows.is_linked || is_graph(&sample) || !sample.last().is_some_and(hides_link) {
        return None;
    }
    let is_one_edge = |row: &Row| {
        let line = row.line.text;
        let has_one_link = link_in(line).is_some_and(|link| line.matches(link).count() == 1);
        has_one_link && row.is_split() && !hides_link(row) && row.filled().skip(2).all(is_number)
    };
    let splits_all = |alternative: &Rows| {
        let sample = alternative.sample(SAMPLE);
        let mut body = sample
            .iter()
            .skip_while(|it| link_in(it.line.text).is_none());
        mostly(&sample, is_one_edge) && body.all(is_one_edge)
    };
    // In `A-c 5` the number is more likely a weight than a part of the name.
    let width = |rows: &Rows| rows.sample(SAMPLE).last().map(|row| row.cells.len());
    let ways = linked(text).into_iter().rev();
    ways.filter(splits_all).max_by_key(width)
}

/// Excel's own way to say it.
fn declared(file: &str) -> Option<Rows<'_>> {
    let mut rest = file.strip_prefix("sep=")?.chars();
    let separator = rest.next().filter(|it| it.is_ascii() && *it != '\n')?;
    let text = rest.as_str();
    Some(Rows::new(Piece { file, text }, separator))
}

/// Whether a header names the ends. In `i: h j` those words are vertices, as other rows show.
pub(super) fn has_header(text: &str) -> bool {
    let sample = by_header(text).map(|rows| rows.sample(SAMPLE));
    let sample = sample.unwrap_or_default();
    let header = sample
        .iter()
        .find_map(|row| Some((row, named_columns(row)?)));
    header.is_some_and(|(header, columns)| {
        let words = columns.map(|it| header.cell(it).trim_end_matches([':', ',']));
        let others = sample.iter().filter(|row| row.cells != header.cells);
        let mut names = others.flat_map(Row::filled);
        !names.any(|name| words.contains(&name.trim_end_matches([':', ','])))
    })
}

/// The way of splitting under which a row names the two ends, above rows of about its width.
fn by_header(text: &str) -> Option<Rows<'_>> {
    candidates(text).into_iter().find(|rows| {
        let sample = rows.sample(SAMPLE);
        let mut top = sample.iter().take(10);
        let Some(at) = top.position(|row| named_columns(row).is_some()) else {
            return false;
        };
        let width = sample[at].cells.len();
        let is_as_wide = |row: &Row| row.width.abs_diff(width) <= 1;
        fits(text, rows, &sample) && mostly(&sample[at + 1..], is_as_wide)
    })
}

fn by_content(text: &str) -> Result<Rows<'_>, LoadError> {
    let all = candidates(text)
        .into_iter()
        .chain(linked(text))
        .chain([split(text, '-')]);
    let mut fitting = all.filter_map(|rows| {
        let sample = rows.sample(SAMPLE);
        fits(text, &rows, &sample).then_some((rows, sample))
    });
    let Some((first, sample)) = fitting.next() else {
        return Ok(likeliest(text));
    };
    if first.separator == ',' {
        refuse_split_names(text)?;
    }
    if is_graph(&sample) {
        return Ok(first);
    }
    let has_only_weights = |row: &Row| row.filled().skip(2).all(|it| decimal(it).is_some());
    let better = fitting.find(|(rows, sample)| {
        let may_split_names = rows.splits_words() || rows.separator == '-';
        is_graph(sample) && (!may_split_names || mostly(sample, has_only_weights))
    });
    Ok(better.map_or(first, |(rows, _)| rows))
}

fn is_graph(sample: &[Row]) -> bool {
    let margin = sample.last().map_or(0, Row::margin);
    share_names(sample, [margin, margin + 1])
}

/// Whether it splits most rows, and there is no sign that it splits them in the wrong places.
fn fits(text: &str, rows: &Rows, sample: &[Row]) -> bool {
    let body = &sample[sample.iter().take_while(|it| !it.is_split()).count()..];
    let split_rows = body.iter().filter(|row| row.is_split()).count();
    if 2 * split_rows <= body.len() || 3 * split_rows < sample.len().min(9) {
        return false;
    }
    match rows.separator {
        _ if rows.is_linked && has_quotes(text) => false,
        _ if (rows.is_linked || rows.separator == '-') && has_lone_name(text) => false,
        // Tabs mixed with spaces, or doubled to align, are blanks like any other.
        '\t' => !is_aligned(sample),
        // `A B 1,5` has a decimal comma, and `A, B, 1` has none.
        ',' => !mostly(&split(text, BLANKS).sample(SAMPLE), is_weighed),
        // `New York -> Boston`, even among rows with names of one word.
        BLANKS if !rows.is_linked && mostly(body, |row| row.has_link()) => {
            !body.iter().any(has_late_link)
        }
        BLANKS => !mostly(body, has_late_link),
        _ => true,
    }
}

/// Where none fits, this lets the error point at the row that is to blame.
fn likeliest(text: &str) -> Rows<'_> {
    let is_used = |it: &char| content_lines(text).any(|line| line.text.contains(*it));
    split(text, SEPARATORS.into_iter().find(is_used).unwrap_or(BLANKS))
}

/// `1,1 1,2` is an edge of a grid, or else three cells.
fn refuse_split_names(text: &str) -> Result<(), LoadError> {
    let by_blanks = split(text, BLANKS).sample(SAMPLE);
    let has_commas_in_names = |row: &Row| {
        let has_inner_comma = |cell: &str| cell.trim_matches(',').contains(',');
        row.cells.len() == 2 && row.filled().all(has_inner_comma) && !row.line.text.contains('"')
    };
    if by_blanks.len() > 2 && by_blanks.iter().all(has_commas_in_names) {
        return Err(by_blanks[0].line.error(msg!("table-two-separators")));
    }
    Ok(())
}

/// Whether a line that looks like a comment starts with a name that another row uses.
fn has_marked_names(text: &str, rows: &Rows) -> bool {
    let marked = lines(text).filter(|line| is_tightly_marked(line.text));
    let openings = marked.filter_map(|line| line.text.split([rows.separator, '\t']).next());
    let openings: FxHashSet<&str> = openings.map(str::trim).collect();
    let uses_one = |row: Row| row.filled().any(|cell| openings.contains(cell));
    !openings.is_empty() && rows.clone().map_while(Result::ok).any(uses_one)
}

fn mostly(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| test(row)).count() > rows.len()
}

fn has_quotes(text: &str) -> bool {
    content_lines(text)
        .take(SAMPLE)
        .any(|line| line.text.contains('"'))
}

/// Whether a whole line, link and all, is a neighbour on another: `Ulan-Ude` under `Chita Ulan-Ude`.
fn has_lone_name(text: &str) -> bool {
    let sample = likeliest(text).sample(SAMPLE);
    let listed: FxHashSet<&str> = sample.iter().flat_map(|row| row.filled().skip(1)).collect();
    let mut lines = sample.iter().map(|row| row.line.text);
    lines.any(|line| link_in(line).is_some() && listed.contains(line))
}

fn is_weighed(row: &Row) -> bool {
    let has_comma = row.filled().take(2).any(|cell| cell.contains(','));
    row.cells.len() == 3 && is_number(row.cell(2)) && !has_comma
}

fn has_late_link(row: &Row) -> bool {
    let before_last = row.cells.len().saturating_sub(1);
    row.cells[..before_last]
        .iter()
        .skip(2)
        .any(|it| is_link(it))
}

fn is_aligned(by_tabs: &[Row]) -> bool {
    let body = || by_tabs.iter().skip_while(|row| row.cells.len() < 2);
    let words = |row: &Row| row.filled().flat_map(str::split_whitespace).count();
    let width = body().next().map(words);
    body().all(|row| Some(words(row)) == width) && body().any(|row| row.cell(1).is_empty())
}
