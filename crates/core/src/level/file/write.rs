//! Writes a level the way a person would: defaults left out, long lists filled to the margin.
//! ron's own printer puts either every item on a line of its own or all on one.

use std::fmt::Display;

use super::WrittenMarks;
use crate::games::digraph::Token;
use crate::games::nim::Heaps;
use crate::games::switching::{Board, Colour, Position};
use crate::games::{Game, GameState, Kind, Move, Outcome, Side};
use crate::graph::Point;
use crate::level::limits::scale_within_limits;
use crate::level::{Aspect, Record, SavedGame, Seat};

const MARGIN: usize = 100;
const INDENT: &str = "    ";

impl SavedGame {
    /// [`SavedGame::from_ron`] gives the same game back, whatever was done to its drawing.
    pub fn to_ron(&self) -> String {
        let mut page = Page::default();
        page.open("(");
        page.field("version", super::VERSION);
        for (name, text) in [("title", &self.level.title), ("lesson", &self.level.lesson)] {
            if !text.is_empty() {
                page.field(name, quoted(text));
            }
        }
        if let Some(goal) = self.level.goal {
            page.field("puzzle", format_args!("{goal:?}"));
        }
        if let Some(side) = self.level.human {
            page.field("human", side_name(self.level.start.kind(), side));
        }
        if let Some(opponent) = self.level.opponent {
            page.field("opponent", quoted(opponent.name()));
        }
        page.optional_list("aids", self.level.aids.iter().map(|aid| format!("{aid:?}")));
        if let Some(record) = &self.record {
            page.record(record);
        }
        if let Some(marks) = WrittenMarks::of(self) {
            page.marks(&marks);
        }
        match &self.level.start {
            GameState::Switching(position) => page.switching(position),
            GameState::Nim(heaps) => page.nim(heaps),
            GameState::Digraph(token) => page.digraph(token),
        }
        for (name, moves) in [("moves", &self.moves), ("redo", &self.redo)] {
            page.optional_list(name, moves.iter().map(|&it| spelt(&self.level.start, it)));
        }
        page.close("),");
        page.close(")");
        page.text
    }
}

/// Rust's escapes are RON's, and they spell out whatever could steer a terminal.
pub(crate) fn quoted(text: &str) -> String {
    format!("{text:?}")
}

fn side_name(kind: Kind, side: Side) -> &'static str {
    match (kind, side) {
        (Kind::Switching, Side::Red) => "Red",
        (Kind::Switching, Side::Green) => "Green",
        (_, Side::A) => "A",
        (_, Side::B) => "B",
    }
}

fn spelt(state: &GameState, choice: Move) -> String {
    match (choice, state) {
        (Move::Edge(edge), _) => edge.number().to_string(),
        (Move::Take(take), _) => format!("({}, {})", take.heap + 1, take.count),
        (Move::Step(to), GameState::Digraph(token)) => quoted(token.digraph().name(to)),
        (Move::Step(to), _) => to.0.to_string(),
    }
}

/// A drawing that has grown past the limit is scaled back, and one that has no size is left out.
fn writable_points(board: &Board) -> Option<Vec<Point>> {
    let mut points = board.points()?.to_vec();
    if !points.as_flattened().iter().all(|it| it.is_finite()) {
        return None;
    }
    scale_within_limits(&mut points, 1.0);
    Some(points)
}

/// Whether the edges alone bring up every vertex, and in the board's order.
fn edges_name_all(board: &Board) -> bool {
    let mut ends = board.edge_ids().flat_map(|edge| board.ends(edge));
    let met = ends.try_fold(0, |met, end| (end <= met).then(|| met.max(end + 1)));
    met == Some(board.vertex_count() as u32)
}

#[derive(Default)]
struct Page {
    text: String,
    depth: usize,
}

impl Page {
    fn switching(&mut self, position: &Position) {
        let board = position.board();
        let name = |vertex| quoted(board.name(vertex));
        let pair = |[from, to]: [u32; 2]| format!("({}, {})", name(from), name(to));
        self.open("game: Switching(");
        if let Some(points) = writable_points(board) {
            let entry =
                |(vertex, [x, y]): (u32, &[f64; 2])| format!("{}: ({x}, {y})", name(vertex));
            self.list("vertices", ['{', '}'], (0..).zip(&points).map(entry));
        } else if !edges_name_all(board) {
            self.optional_list("names", (0..board.vertex_count() as u32).map(name));
        }
        let edges = board.edge_ids().map(|edge| pair(board.ends(edge)));
        self.list("edges", ['[', ']'], edges);
        self.field("terminals", pair(board.terminals()));
        self.field("first", side_name(Kind::Switching, position.to_move()));
        for (field, colour) in [("red", Colour::Red), ("green", Colour::Green)] {
            let edges = position.edges_of(colour);
            self.optional_list(field, edges.map(|edge| edge.number().to_string()));
        }
    }

    fn nim(&mut self, heaps: &Heaps) {
        self.open("game: Nim(");
        self.optional_list("heaps", heaps.sizes().iter().map(u32::to_string));
        let take = heaps.rules().take.iter().flatten();
        self.optional_list("take", take.map(u32::to_string));
        self.field("last", format_args!("{:?}", heaps.rules().last));
    }

    fn digraph(&mut self, token: &Token) {
        let digraph = token.digraph();
        let name = |situation| quoted(digraph.name(situation));
        self.open("game: Digraph(");
        self.field("start", name(token.at()));
        self.open("arcs: {");
        for from in digraph.situations() {
            self.optional_list(&name(from), digraph.arcs(from).iter().map(|&to| name(to)));
        }
        self.close("},");
        let results = digraph.situations().filter_map(|situation| {
            let result = match digraph.result(situation)? {
                Outcome::Win(side) => side_name(Kind::Digraph, side),
                Outcome::Draw => "Draw",
            };
            Some(format!("{}: {result}", name(situation)))
        });
        self.list("results", ['{', '}'], results);
    }

    fn record(&mut self, record: &Record) {
        self.open("record: (");
        if let Some(level) = &record.level {
            self.field("level", quoted(level));
        }
        for (name, seat) in ["red", "green"].into_iter().zip(record.seats) {
            self.field(name, quoted(seat_name(seat)));
        }
        for (field, name) in record.given_names() {
            self.field(field, quoted(name));
        }
        self.field("started", record.started);
        self.field("used_hint", record.used_hint);
        self.field("used_undo", record.used_undo);
        self.field("to_last_edge", record.to_last_edge);
        self.close("),");
    }

    fn marks(&mut self, marks: &WrittenMarks) {
        self.open("marks: (");
        if let Some(opening) = marks.opening {
            self.field("opening", opening);
        }
        self.optional_list("steps", marks.steps.iter().map(|step| format!("{step:?}")));
        self.optional_list("blue", marks.blue.iter().map(u32::to_string));
        self.optional_list("gold", marks.gold.iter().map(u32::to_string));
        if marks.view != Aspect::Drawn {
            self.field("view", format_args!("{:?}", marks.view));
        }
        if marks.proved {
            self.field("proved", true);
        }
        self.close("),");
    }

    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n(INDENT, self.depth));
        self.text.extend([line, "\n"]);
    }

    fn open(&mut self, line: &str) {
        self.line(line);
        self.depth += 1;
    }

    fn close(&mut self, line: &str) {
        self.depth -= 1;
        self.line(line);
    }

    fn field(&mut self, name: &str, value: impl Display) {
        self.line(&format!("{name}: {value},"));
    }

    fn optional_list(&mut self, name: &str, items: impl Iterator<Item = String>) {
        let mut items = items.peekable();
        if items.peek().is_some() {
            self.list(name, ['[', ']'], items);
        }
    }

    fn list(&mut self, name: &str, [open, close]: [char; 2], items: impl Iterator<Item = String>) {
        let room = MARGIN - INDENT.len() * (self.depth + 1);
        let mut rows: Vec<String> = Vec::new();
        for item in items {
            match rows.last_mut() {
                Some(row) if row.len() + item.len() + ", ,".len() <= room => {
                    row.extend([", ", &item]);
                }
                _ => rows.push(item),
            }
        }
        match rows.as_slice() {
            [] => self.field(name, format_args!("{open}{close}")),
            [row] if name.len() + row.len() < room => {
                self.field(name, format_args!("{open}{row}{close}"));
            }
            _ => {
                self.open(&format!("{name}: {open}"));
                rows.iter().for_each(|row| self.line(&format!("{row},")));
                self.close(&format!("{close},"));
            }
        }
    }
}

pub fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::Human => "human",
        Seat::Computer(opponent) => opponent.name(),
    }
}
