//! A block of numbers, with or without names along its top and down its side.

use rustc_hash::FxHashSet;

use super::cells::{BLANKS, MAX_COLUMNS};
use super::numbers::{count_up, decimal};
use super::rows::{Row, Rows};
use super::separator;
use crate::encoding::error::shortened;
use crate::import::LoadError;
use crate::text::msg;

const MOST_TITLES: usize = 3;

pub(super) struct Grid<'a> {
    /// The rows above the numbers, but for the one with the names.
    pub(super) captions: Vec<Row<'a>>,
    pub(super) top: Option<Vec<String>>,
    pub(super) side: Option<Vec<String>>,
    /// Where both have names: what stands above those of the side.
    pub(super) corner: String,
    /// At least one row, and all of one length. A blank is 0.
    pub(super) values: Vec<Vec<f64>>,
}

/// Where the numbers begin.
#[derive(Clone, Copy)]
struct Frame {
    titles: usize,
    margin: usize,
    has_top: bool,
    has_side: bool,
    /// Blanks between the cells cannot show an empty one.
    is_split_by_blanks: bool,
}

/// Offers `accept` each way of reading the text as a grid, until it takes one.
pub(super) fn find<'a, T>(text: &'a str, accept: impl Fn(Grid<'a>) -> Option<T>) -> Option<T> {
    for mut rows in separator::candidates(text) {
        rows.keeps_links = true;
        if !opens_with_numbers(&rows) {
            continue;
        }
        let mut height = 0;
        // Where zeros are blank, a lone vertex has an empty row.
        for keeps_empty in [false, true] {
            rows.keeps_empty = keeps_empty;
            let Ok(sheet) = sheet(&rows) else { break };
            if std::mem::replace(&mut height, sheet.len()) == sheet.len() {
                break;
            }
            let frames = frames(&sheet, &rows).into_iter();
            let grids = frames.filter_map(|frame| frame.cut(&sheet).ok());
            if let Some(found) = grids.filter(Grid::has_sound_names).find_map(&accept) {
                return Some(found);
            }
        }
    }
    None
}

/// A dash is a zero, but not one that stands second in every row.
fn opens_with_numbers(rows: &Rows) -> bool {
    let is_numbers = |row: &Row| row.filled().skip(1).all(|it| value(it).is_some());
    let opening = rows.sample(2 * MOST_TITLES);
    let least_width = opening.last().map_or(0, |row| row.width).clamp(2, 3);
    let mut wide = opening
        .iter()
        .filter(|row| row.width >= least_width && is_numbers(row));
    wide.any(|row| row.cell(1) != "-")
}

/// For a text that is said to be a matrix but was not found to be one. Any word is a name.
pub(super) fn plain(text: &str) -> Result<Grid<'_>, LoadError> {
    let mut rows = separator::rows(text)?;
    rows.keeps_links = true;
    let sheet = sheet(&rows)?;
    let [first, .., last] = &sheet[..] else {
        return Err(msg!("too-few-vertices").into());
    };
    let has_corner = first.margin() == 1 && !last.cell(0).is_empty();
    let frame = Frame {
        titles: 0,
        margin: 0,
        has_top: has_corner || first.filled().skip(1).any(|it| value(it).is_none()),
        has_side: has_corner || value(last.cell(0)).is_none(),
        is_split_by_blanks: rows.separator == BLANKS,
    };
    frame.cut(&sheet)
}

fn sheet<'a>(rows: &Rows<'a>) -> Result<Vec<Row<'a>>, LoadError> {
    let mut sheet = Vec::new();
    for row in rows.clone() {
        let row = row?;
        if sheet.len() == MAX_COLUMNS + MOST_TITLES {
            return Err(row.line.error(msg!("matrix-too-tall", limit = MAX_COLUMNS)));
        }
        sheet.push(row);
    }
    Ok(sheet)
}

fn frames(sheet: &[Row], rows: &Rows) -> Vec<Frame> {
    let width = sheet.last().map_or(0, |row| row.width);
    let is_title = |row: &&Row| is_title(row, width);
    let most_titles = sheet.iter().take(MOST_TITLES).take_while(is_title).count();
    let mut margins = vec![0, sheet.iter().map(Row::margin).min().unwrap_or_default()];
    margins.dedup();
    let mut frames = Vec::new();
    for titles in 0..=most_titles {
        for &margin in &margins {
            for (has_top, has_side) in [(true, true), (true, false), (false, true), (false, false)]
            {
                frames.push(Frame {
                    titles,
                    margin,
                    has_top,
                    has_side,
                    is_split_by_blanks: rows.separator == BLANKS,
                });
            }
        }
    }
    frames
}

/// A count or two, or words. A row of the matrix with one bad cell is neither.
fn is_title(row: &Row, width: usize) -> bool {
    let words = row.filled().filter(|it| value(it).is_none()).count();
    let is_words = 2 * words > row.filled().count() || (words > 0 && row.width != width);
    let has_corner = row.margin() > 0 && row.is_split();
    row.width <= 2 || (is_words && !has_corner)
}

impl Frame {
    fn cut<'a>(self, sheet: &[Row<'a>]) -> Result<Grid<'a>, LoadError> {
        let (titles, rest) = sheet.split_at(self.titles);
        let (head, body) = rest.split_at(usize::from(self.has_top).min(rest.len()));
        let start = self.margin + usize::from(self.has_side);
        let Some(filled) = body.iter().map(|row| row.cells.len()).max() else {
            return Err(msg!("no-board").into());
        };
        let mut corner = "";
        let top = head.first().map(|row| {
            let is_blank = row.cell(self.margin).is_empty();
            let has_corner = self.has_side && (is_blank || row.cells.len() >= filled);
            if has_corner {
                corner = row.cell(self.margin);
            }
            let names = row.cells.iter().skip(self.margin + usize::from(has_corner));
            names.map(|it| it.to_string()).collect::<Vec<_>>()
        });
        let width = match &top {
            Some(names) => names.len(),
            None => (body[0].width.min(start + body.len()).max(filled)).saturating_sub(start),
        };
        let values = body.iter().map(|row| self.values(row, start, width));
        let side = body.iter().map(|row| row.cell(self.margin).to_owned());
        Ok(Grid {
            values: values.collect::<Result<_, _>>()?,
            captions: titles.to_vec(),
            top,
            side: self.has_side.then(|| side.collect()),
            corner: corner.to_owned(),
        })
    }

    fn values(self, row: &Row, start: usize, width: usize) -> Result<Vec<f64>, LoadError> {
        let may_stop_early = self.has_top && self.has_side && !self.is_split_by_blanks;
        let is_short = row.width < start + width && !may_stop_early;
        if is_short || row.cells.len() > start + width {
            let found = row.width.saturating_sub(start);
            let cause = msg!("matrix-row-length", expected = width, found = found);
            return Err(row.line.error(cause));
        }
        let number = |column| {
            let cell = row.cell(column);
            let refusal = || {
                row.line
                    .error(msg!("expected-number", found = shortened(cell)))
            };
            value(cell).ok_or_else(refusal)
        };
        (start..start + width).map(number).collect()
    }
}

/// Whatever says "no edge" is 0.
fn value(cell: &str) -> Option<f64> {
    const ZEROS: [&str; 11] = [
        "", "0", "-", "–", "—", ".", "∞", "inf", "nan", "na", "false",
    ];
    if ZEROS.iter().any(|it| it.eq_ignore_ascii_case(cell)) {
        return Some(0.0);
    }
    decimal(cell).or(cell.eq_ignore_ascii_case("true").then_some(1.0))
}

impl Grid<'_> {
    pub(super) fn width(&self) -> usize {
        self.values[0].len()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = f64> {
        self.values.iter().flatten().copied()
    }

    /// Whether the names are distinct, and could not as well be a row or column of the numbers.
    fn has_sound_names(&self) -> bool {
        let is_framed = self.top.is_some() && self.side.is_some() && self.corner.is_empty();
        [&self.top, &self.side].into_iter().flatten().all(|names| {
            let names = names.iter().map(String::as_str);
            let is_distinct = names.clone().collect::<FxHashSet<_>>().len() == names.len();
            let has_word = names.clone().any(|it| value(it).is_none());
            is_distinct && (is_framed || has_word || count_up(names))
        })
    }
}

/// The names of `count` vertices. One without a name is called by its number, from 1.
pub(super) fn vertex_names(
    given: Option<&[String]>,
    count: usize,
) -> Result<Vec<String>, LoadError> {
    let name = |vertex: usize| match given.map(|names| &names[vertex]) {
        Some(name) if !name.is_empty() => name.clone(),
        _ => (vertex + 1).to_string(),
    };
    let names: Vec<String> = (0..count).map(name).collect();
    let mut seen = FxHashSet::default();
    match names.iter().find(|name| !seen.insert(*name)) {
        Some(name) => Err(msg!("repeated-name", name = shortened(name)).into()),
        None => Ok(names),
    }
}
