//! The names in a class list, as typed or as a spreadsheet saves it. They go into links that
//! students pass round, so no other column may come with them.

use super::table::{Row, Rows, column_names, delimited};
use super::{LoadError, Question, decode, tidy, unsupported};
use crate::encoding::error::shortened;
use crate::text::{Message, msg};

/// A heading of only these words stands above names.
const NAME_WORDS: &str = "name names first last middle given family full surname firstname \
    lastname fullname student students pupil фио фамилия имя отчество ученик ученика ученики \
    студент студента студенты";
const PRIVATE_WORDS: &str = "email mail address phone grade mark score почта телефон оценка балл";
const MOST_TITLES: usize = 3;

/// `wanted` is the columns that make a name, by heading or by number from 1. If it is empty, a
/// header must tell them, or there must be only one. The notices say what was passed over.
pub fn class_list(
    bytes: &[u8],
    wanted: &[String],
) -> Result<(Vec<String>, Vec<Message>), LoadError> {
    unsupported::refuse_binary(bytes)?;
    let (text, notice) = decode(bytes, None)?;
    let text = tidy::composed(tidy::unwrapped(text));
    let mut rows: Vec<Row> = split(&text).collect::<Result<_, _>>()?;
    let first_name = rows_above_names(&rows, wanted);
    let is_plain = |row: &Row| row.cells.len() == 1 && !is_private(row.cell(0));
    if first_name == 0 && rows.iter().all(is_plain) {
        rows.iter_mut().for_each(split_off_grade);
    }
    let (above, body) = rows.split_at(first_name);
    let header = above.last();
    let columns = name_columns(header, body, wanted)?;

    let mut names = Vec::new();
    for row in body {
        // Files that were joined repeat their header.
        if header.is_none_or(|header| header.cells != row.cells) {
            names.push(name(row, &columns)?);
        }
    }
    let skipped = |row: &Row| msg!("class-list-header", text = shortened(row.line.text));
    let notices = notice.into_iter().chain(above.iter().map(skipped));
    Ok((names, notices.collect()))
}

/// At the first separator that splits the most rows. Blanks belong to the names.
fn split(text: &str) -> Rows<'_> {
    let split_rows = |rows: &Rows| rows.clone().flatten().filter(|it| it.width > 1).count();
    let mut ways = delimited(text).into_iter().rev();
    let last = ways.next().expect("there is always a way to split a text");
    ways.fold(last, |best, rows| {
        std::cmp::max_by_key(best, rows, split_rows)
    })
}

/// The end of `Ann C` or `Ann 4` may be a grade as well as a part of the name. As a column of its
/// own, it raises the question which columns to take.
fn split_off_grade(row: &mut Row) {
    let Some((name, last)) = row.cell(0).rsplit_once(char::is_whitespace) else {
        return;
    };
    let is_letter = matches!(last.trim_end_matches(['+', '-']).as_bytes(), [b'A'..=b'F']);
    if is_letter || last.starts_with(|it: char| it.is_ascii_digit()) {
        row.cells = [name, last].map(|it| it.to_owned().into()).into();
    }
}

/// The header and any titles. A title such as "Students" can look like a header itself.
fn rows_above_names(rows: &[Row], wanted: &[String]) -> usize {
    let is_header = |row: &Row| {
        (0..row.cells.len()).any(|column| {
            let cell = row.cell(column);
            // A column of roles says "student" on every row.
            let repeats = |other: &Row| other.cell(column) == cell && other.cells != row.cells;
            let is_wanted = wanted.iter().any(|it| is_heading(cell, it));
            (heads_names(cell) || is_wanted) && !rows.iter().any(repeats)
        })
    };
    let titles = rows.iter().take(MOST_TITLES + 1).position(is_header);
    titles.map_or(0, |at| {
        at + 1 + usize::from(rows.get(at + 1).is_some_and(is_header))
    })
}

fn name_columns(
    header: Option<&Row>,
    body: &[Row],
    wanted: &[String],
) -> Result<Vec<usize>, LoadError> {
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let offered = column_names(header, width);
    let ask = |cause| LoadError::from(cause).asking(Question::NameColumns(offered.clone()));
    if !wanted.is_empty() {
        let find = |name: &String| {
            let by_number = (0..offered.len()).find(|it| (it + 1).to_string() == *name);
            let found = by_number.or(offered.iter().position(|it| is_heading(it, name)));
            found.ok_or_else(|| ask(msg!("unknown-column", name = shortened(name))))
        };
        return wanted.iter().map(find).collect();
    }
    let cells = |column: usize| body.iter().map(move |row| row.cell(column));
    let mut columns = Vec::from_iter((0..width).filter(|&it| cells(it).any(|it| !it.is_empty())));
    if columns.len() < 2 {
        return Ok(columns);
    }
    // A row that is wider than the header may have been split inside its name.
    let header = header.filter(|header| header.cells.len() >= width);
    // "Student" may stand above their numbers.
    let holds_words = |column| cells(column).any(|it| it.contains(char::is_alphabetic));
    columns.retain(|&it| header.is_some_and(|row| heads_names(row.cell(it))) && holds_words(it));
    if columns.is_empty() {
        return Err(ask(msg!("class-list-columns")));
    }
    Ok(columns)
}

fn name(row: &Row, columns: &[usize]) -> Result<String, LoadError> {
    let parts = columns
        .iter()
        .flat_map(|&it| row.cell(it).split_whitespace());
    let name = Vec::from_iter(parts).join(" ");
    if is_private(&name) {
        return Err(row.line.error(msg!("class-list-private")));
    }
    if name.is_empty() {
        return Err(row.line.error(msg!("class-list-no-name")));
    }
    Ok(name)
}

/// It holds an address, or is a header whose columns only blanks divide.
fn is_private(name: &str) -> bool {
    let has_word = |list| words(name).iter().any(|it| is_in(list, it));
    name.contains('@') || (has_word(NAME_WORDS) && has_word(PRIVATE_WORDS))
}

fn heads_names(cell: &str) -> bool {
    let words = words(cell);
    !words.is_empty() && words.iter().all(|it| is_in(NAME_WORDS, it))
}

/// A number picks a column by its place, and so is no heading.
fn is_heading(cell: &str, wanted: &str) -> bool {
    wanted.parse::<usize>().is_err() && cell.to_lowercase() == wanted.to_lowercase()
}

fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('.', "");
    let words = text.split(|it: char| !it.is_alphanumeric());
    words
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect()
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}
