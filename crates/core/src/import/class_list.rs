//! A class list: a student on each line, as typed or as a spreadsheet saves it.

use super::{LoadError, decode};
use crate::text::{Message, msg};

/// A first row of only these words is a header.
const HEADINGS: &str = "name names first last given family full surname student students \
    № фио ф.и.о. фамилия имя отчество ученик ученики студент студенты";

/// The cells of a row make one name. The notices say what was guessed or passed over.
pub fn class_list(bytes: &[u8]) -> Result<(Vec<String>, Vec<Message>), LoadError> {
    let (text, notice) = decode(bytes, None)?;
    let mut notices = Vec::from_iter(notice);
    let is_remark = |row: &str| {
        ["#", "sep=", "```"]
            .iter()
            .any(|it| row.trim_start().starts_with(it))
    };
    let rows = text.split(['\n', '\r']).filter(|row| !is_remark(row));
    let mut names: Vec<String> = rows.map(name).filter(|it| !it.is_empty()).collect();
    if names.first().is_some_and(|it| is_header(it)) {
        notices.push(msg!("class-list-header", text = names.remove(0)));
    }
    Ok((names, notices))
}

fn name(row: &str) -> String {
    let words = row.split(|it: char| it.is_whitespace() || ",;\"".contains(it));
    Vec::from_iter(words.filter(|it| !it.is_empty())).join(" ")
}

fn is_header(row: &str) -> bool {
    let is_heading = |word| HEADINGS.split(' ').any(|it| it == word);
    row.to_lowercase().split(' ').all(is_heading)
}
