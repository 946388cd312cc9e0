//! The table of students against boards, in columns for a terminal.

use shannon_core::homework::Table;
use shannon_core::text::{Language, msg, printable};

pub(super) fn lines(table: &Table, language: Language) -> Vec<String> {
    let boards = table.board_count();
    let mut heading = vec![msg!("table-student").said_in(language)];
    heading.extend((1..=boards).map(|number| number.to_string()));
    heading.push(msg!("table-solved").said_in(language));
    // Dates matter only where they tell one student's hand-ins apart.
    let has_dates = table
        .rows
        .iter()
        .any(|it| it.hand_in[1] > 1 && it.date.is_some());
    heading.extend(has_dates.then(|| msg!("table-date").said_in(language)));
    let mut grid = vec![heading];
    for row in &table.rows {
        let mut cells = vec![row.heading().said_in(language)];
        cells.extend(row.cells.iter().map(|it| it.label().said_in(language)));
        cells.resize(1 + boards, String::new());
        cells.push(format!("{}/{}", row.solved(), row.cells.len()));
        cells.extend(has_dates.then(|| row.date_in_utc().unwrap_or_default()));
        grid.push(cells);
    }

    let width = |column: usize| grid.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..grid[0].len()).filter_map(width).collect();
    let mut lines = Vec::new();
    if !table.title.is_empty() {
        lines.push(printable(&table.title));
    }
    for row in &grid {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell:width$}  "));
        lines.push(padded.collect::<String>().trim_end().to_owned());
    }
    lines.push(String::new());
    lines.extend(table.notes().iter().map(|it| it.said_in(language)));
    lines
}
