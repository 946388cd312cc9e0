//! Tells the titles and the header at the top of an edge list from its first edge.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::rows::{Row, Rows, is_number};
use crate::formats::{LoadError, Question, ReadOptions};
use crate::level::error::shortened;
use crate::level::limits::{MAX_EDGES, too_many_edges};
use crate::text::msg;

const MOST_ROWS: usize = 10;
const FROM: &str = "source src from start tail origin u i left parent first \
    откуда из от начало источник исток";
const TO: &str = "target tgt dst dest destination to end head sink v j right child second \
    куда в до к конец цель приёмник приемник сток назначение";
const NOUNS: &str = "node vertex id name point вершина вершины узел узла ребра";

pub(super) struct Preamble<'a> {
    /// The rows before the first edge.
    pub(super) rows: Vec<Row<'a>>,
    /// Where the two ends stand.
    pub(super) columns: [usize; 2],
    /// The last of the rows names those columns.
    pub(super) names_columns: bool,
}

pub(super) fn find<'a>(rows: &Rows<'a>, options: &ReadOptions) -> Result<Preamble<'a>, LoadError> {
    let mut top: Vec<Row> = rows.clone().take(MOST_ROWS).collect::<Result<_, _>>()?;
    let margin = |row: &Row| row.cells.iter().take_while(|it| it.is_empty()).count();
    let wide = top.iter().filter(|row| row.filled().nth(1).is_some());
    let margin = wide.map(margin).min().unwrap_or_default();
    let named = (top.iter().enumerate()).find_map(|(at, row)| Some((at, named_columns(row)?)));
    let named = named.filter(|_| options.header != Some(false));
    if let Some((at, columns)) = named {
        let uses = Uses::count(rows, columns, Some(&top[at]))?;
        let is_free = columns.iter().all(|&it| uses.of(top[at].cell(it)) == 0);
        let is_top = !top[..at].iter().any(|row| uses.is_edge(row, columns));
        // Words for a weight beside them settle it, even if vertices bear the same names.
        let has_words = !top[at].filled().skip(2).all(is_number);
        if is_top && (is_free || has_words || options.header == Some(true)) {
            top.truncate(at + 1);
            return Ok(Preamble {
                rows: top,
                columns,
                names_columns: true,
            });
        }
    }
    let columns = [margin, margin + 1];
    let uses = Uses::count(rows, columns, None)?;
    let mut length = 0;
    while length + 1 < top.len() && uses.is_heading(&top[length..], columns, options)? {
        length += 1;
        if options.header.is_some() && top[length - 1].filled().nth(1).is_some() {
            break;
        }
    }
    top.truncate(length);
    Ok(Preamble {
        rows: top,
        columns,
        names_columns: false,
    })
}

/// The columns headed `from` and `to` or the like, or `node 1` and `node 2`.
fn named_columns(row: &Row) -> Option<[usize; 2]> {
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

/// How often each name stands in the two columns.
struct Uses {
    names: FxHashMap<String, usize>,
    rows: usize,
    split_by_blanks: bool,
}

impl Uses {
    fn count(rows: &Rows, columns: [usize; 2], except: Option<&Row>) -> Result<Self, LoadError> {
        let (mut names, mut count) = (FxHashMap::<String, usize>::default(), 0);
        for row in rows.clone() {
            let row = row?;
            count += 1;
            if count > MAX_EDGES + MOST_ROWS {
                return Err(row.line.error(too_many_edges()));
            }
            if except.is_none_or(|header| header.cells != row.cells) && !super::is_total(&row) {
                for name in columns.map(|column| row.cell(column)) {
                    match names.get_mut(name) {
                        Some(uses) => *uses += 1,
                        None => _ = names.insert(name.to_owned(), 1),
                    }
                }
            }
        }
        names.remove("");
        Ok(Self {
            names,
            rows: count,
            split_by_blanks: rows.is_split_by_blanks(),
        })
    }

    fn of(&self, name: &str) -> usize {
        self.names.get(name).copied().unwrap_or_default()
    }

    fn is_edge(&self, row: &Row, columns: [usize; 2]) -> bool {
        columns.iter().all(|&it| self.of(row.cell(it)) > 1)
    }

    /// Whether the first of `rows` is a title or a header. An error where nothing tells.
    fn is_heading(
        &self,
        rows: &[Row],
        columns: [usize; 2],
        options: &ReadOptions,
    ) -> Result<bool, LoadError> {
        let (row, below) = (&rows[0], &rows[1..]);
        let ends = columns.map(|column| row.cell(column));
        let is_known = |name: &str| self.of(name) > 1;
        if ends.contains(&"") {
            // An edge typed with another separator is no title.
            let words = row.line.text.split([' ', '\t', ',', ';', '|']);
            let mut words = words.filter(|word| !word.is_empty()).take(2);
            return Ok(!words.all(|word| self.of(word) > usize::from(ends.contains(&word))));
        }
        if let Some(is_header) = options.header {
            return Ok(is_header);
        }
        let unclear = || {
            Err(row
                .line
                .error(msg!("table-unclear-header"))
                .asking(Question::Header))
        };
        if let [Ok(vertices), Ok(edges)] = ends.map(str::parse::<usize>) {
            let own = ends.iter().filter(|name| !is_known(name)).count();
            let is_counts = edges + 1 == self.rows && vertices + own == self.names.len();
            return if is_counts && edges > 1 {
                unclear()
            } else {
                Ok(false)
            };
        }
        let is_terminal = |name: &str| match &options.terminals {
            Some(terminals) => terminals.iter().any(|it| it == name),
            None => ["A", "B"].contains(&name),
        };
        let has_words = |row: &Row| !row.filled().skip(2).all(is_number);
        let others = || {
            self.names
                .keys()
                .filter(|name| !ends.contains(&name.as_str()))
        };
        let strangers = ends.iter().filter(|it| !is_known(it) && !is_terminal(it));
        let strangers: Vec<&str> = strangers.copied().collect();
        let longest = others().map(|name| name.chars().count()).max();
        let stands_out = |name: &&str| {
            longest.is_some_and(|longest| name.chars().count() > longest + 1)
                || (!is_number(name) && others().all(|name| is_number(name)))
        };
        // Blanks split a title of two words just as they split an edge.
        let may_be_title = row.is_before_gap || self.split_by_blanks;
        match strangers[..] {
            [] => Ok(false),
            _ if has_words(row) && !below.iter().all(has_words) => Ok(true),
            [_] if may_be_title && strangers.iter().all(stands_out) => unclear(),
            [_] => Ok(false),
            _ if row.is_before_gap && !below[0].is_before_gap => Ok(true),
            _ if strangers.iter().any(stands_out) => Ok(true),
            // Among many names that are used once, two more are nothing strange.
            _ if 2 * self.names.values().filter(|&&uses| uses == 1).count() > self.rows + 4 => {
                Ok(false)
            }
            _ => unclear(),
        }
    }
}
