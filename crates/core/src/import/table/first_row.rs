//! Tells a title, or a header in unknown words, from an edge: by how the other rows use its names.

use rustc_hash::FxHashMap;

use super::headings::is_total;
use super::numbers::is_number;
use super::rows::{Row, Rows};
use crate::encoding::limits::{MAX_EDGES, too_many_edges};
use crate::import::{LoadError, ReadOptions};

/// No more rows than this stand above the first edge.
pub(super) const MOST_ABOVE: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FirstRow {
    Edge,
    /// It lacks an end, and so can be no edge.
    Title,
    Header,
    Unclear,
}

/// How often each name stands in the two columns.
pub(super) struct Uses {
    splits_words: bool,
    names: FxHashMap<String, usize>,
    columns: [usize; 2],
    rows: usize,
}

impl Uses {
    pub(super) fn count(
        rows: &Rows,
        columns: [usize; 2],
        except: Option<&Row>,
    ) -> Result<Self, LoadError> {
        let (mut names, mut count) = (FxHashMap::<String, usize>::default(), 0);
        for row in rows.clone() {
            let row = row?;
            count += 1;
            if count > MAX_EDGES + MOST_ABOVE {
                return Err(row.line.error(too_many_edges()));
            }
            if except.is_some_and(|header| header.cells == row.cells) || is_total(&row) {
                continue;
            }
            for name in columns.map(|column| row.cell(column)) {
                match names.get_mut(name) {
                    Some(uses) => *uses += 1,
                    None => _ = names.insert(name.to_owned(), 1),
                }
            }
        }
        names.remove("");
        Ok(Self {
            splits_words: rows.splits_words(),
            names,
            columns,
            rows: count,
        })
    }

    /// For a row that has turned out to be no edge.
    pub(super) fn forget(&mut self, row: &Row) {
        self.rows -= 1;
        for name in self.columns.map(|column| row.cell(column)) {
            match self.names.get_mut(name) {
                Some(uses) if *uses > 1 => *uses -= 1,
                _ => _ = self.names.remove(name),
            }
        }
    }

    pub(super) fn of(&self, name: &str) -> usize {
        self.names.get(name).copied().unwrap_or_default()
    }

    pub(super) fn is_edge(&self, row: &Row) -> bool {
        self.columns.iter().all(|&it| self.of(row.cell(it)) > 1)
    }

    /// `below` is the next few rows, and at least one.
    pub(super) fn judge(&self, row: &Row, below: &[Row], options: &ReadOptions) -> FirstRow {
        let ends = self.columns.map(|column| row.cell(column));
        if ends.contains(&"") {
            return self.judge_short(row, ends);
        }
        match (options.header, ends.map(str::parse::<usize>)) {
            (Some(true), _) => FirstRow::Header,
            (Some(false), _) => FirstRow::Edge,
            (None, [Ok(one), Ok(other)]) => self.judge_numbers(ends, [one, other]),
            (None, _) => self.judge_words(row, below, options),
        }
    }

    /// An edge typed with another separator is no title.
    fn judge_short(&self, row: &Row, ends: [&str; 2]) -> FirstRow {
        let words = row.line.text.split([' ', '\t', ',', ';', '|']);
        let mut words = words.filter(|word| !word.is_empty()).take(2);
        if words.all(|word| self.of(word) > usize::from(ends.contains(&word))) {
            FirstRow::Edge
        } else {
            FirstRow::Title
        }
    }

    /// They may be the numbers that pandas gives to columns, or the counts of vertices and edges.
    fn judge_numbers(&self, ends: [&str; 2], [vertices, edges]: [usize; 2]) -> FirstRow {
        let uses_here = |name: &str| ends.iter().filter(|it| **it == name).count();
        let is_own = |name: &str| ends.contains(&name) && self.of(name) == uses_here(name);
        let below = self.names.keys().filter(|name| !is_own(name));
        let mut numbers = below.clone().filter_map(|it| it.parse::<usize>().ok());
        if self.rows > 2 && ends[0] != ends[1] && numbers.clone().next().is_none() {
            return FirstRow::Header;
        }
        if edges < 2 || edges != self.rows - 1 {
            return FirstRow::Edge;
        }
        let first_number = usize::from(self.of("0") == uses_here("0"));
        let is_in_range = |number: usize| number.saturating_sub(first_number) < vertices;
        if vertices == below.count() || numbers.all(is_in_range) {
            FirstRow::Unclear
        } else {
            FirstRow::Edge
        }
    }

    fn judge_words(&self, row: &Row, below: &[Row], options: &ReadOptions) -> FirstRow {
        let ends = self.columns.map(|column| row.cell(column));
        let is_terminal = |name: &str| match &options.terminals {
            Some(terminals) => terminals.iter().any(|it| it == name),
            None => ["A", "B"].contains(&name),
        };
        let is_unused = |name: &&str| self.of(name) <= 1 && !is_terminal(name);
        let unused: Vec<&str> = ends.into_iter().filter(is_unused).collect();
        let has_words = |row: &Row| !row.filled().skip(2).all(is_number);
        let longest = self.others(ends).map(|name| name.chars().count()).max();
        let stands_out = |name: &&str| {
            longest.is_some_and(|longest| name.chars().count() > longest + 1)
                || (!is_number(name) && self.others(ends).all(is_number))
        };
        // Blanks split a title of two words just as they split an edge.
        let may_be_title = row.is_before_gap || self.splits_words;
        match unused[..] {
            [] => FirstRow::Edge,
            [_] if has_words(row) && row.has_link() && below[0].has_link() => FirstRow::Edge,
            _ if has_words(row) && !below.iter().all(has_words) => FirstRow::Header,
            [_] if may_be_title && unused.iter().all(stands_out) => FirstRow::Unclear,
            [_] => FirstRow::Edge,
            _ if row.is_before_gap && !below[0].is_before_gap => FirstRow::Header,
            _ if unused.iter().any(stands_out) => FirstRow::Header,
            _ => FirstRow::Unclear,
        }
    }

    fn others(&self, ends: [&str; 2]) -> impl Iterator<Item = &str> + Clone {
        let names = self.names.keys().map(String::as_str);
        names.filter(move |name| !ends.contains(name))
    }
}
