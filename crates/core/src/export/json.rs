//! A level as one line of JSON, with the game's own fields at the top level.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use crate::games::digraph::Token;
use crate::games::switching::{Colour, Position};
use crate::games::{Game, GameState, Kind, Move};
use crate::level::file::{VERSION, WrittenMarks, seat_name};
use crate::level::{Record, SavedGame};

/// A move as files spell it. `state` is any situation of its game.
pub fn move_json(state: &GameState, choice: Move) -> Value {
    match (choice, state) {
        (Move::Edge(edge), _) => json!(edge.number()),
        (Move::Take(take), _) => json!([take.heap + 1, take.count]),
        (Move::Step(to), GameState::Digraph(token)) => json!(token.digraph().name(to)),
        (Move::Step(_), _) => Value::Null,
    }
}

/// A board without coordinates gets those of its layout.
pub fn json(game: &SavedGame) -> String {
    let kind = game.level.start.kind();
    let mut object = Object::default();
    object.add("version", VERSION);
    object.add("title", &game.level.title);
    object.add("game", kind.name());
    match &game.level.start {
        GameState::Switching(position) => object.switching(position),
        GameState::Nim(heaps) => {
            object.add("heaps", heaps.sizes());
            object.add("take", &heaps.rules().take);
            object.add("last", format!("{:?}", heaps.rules().last).to_lowercase());
        }
        GameState::Digraph(token) => object.digraph(token),
    }
    for (name, moves) in [("moves", &game.moves), ("redo", &game.redo)] {
        let moves = moves.iter().map(|&it| move_json(&game.level.start, it));
        object.add(name, moves.collect::<Vec<_>>());
    }
    object.add("lesson", &game.level.lesson);
    object.add("human", game.level.human.map(|side| kind.side_name(side)));
    object.add("opponent", game.level.opponent);
    object.add("aids", &game.level.aids);
    object.add("record", game.record.as_ref().map(record));
    if let Some(goal) = game.level.goal {
        object.add("puzzle", goal.name());
    }
    if let Some(marks) = WrittenMarks::of(game) {
        object.add("marks", marks);
    }
    format!("{{{}}}\n", object.0.join(","))
}

fn record(record: &Record) -> Value {
    let mut fields = json!({
        "level": record.level,
        "red": seat_name(record.seats[0]),
        "green": seat_name(record.seats[1]),
        "started": record.started,
        "used_hint": record.used_hint,
        "used_undo": record.used_undo,
        "to_last_edge": record.to_last_edge,
    });
    for (field, name) in record.given_names() {
        fields[field] = name.into();
    }
    fields
}

/// Keeps its fields in order, which `serde_json::Map` does not.
#[derive(Default)]
struct Object(Vec<String>);

impl Object {
    fn add(&mut self, name: &str, value: impl Serialize) {
        let value = serde_json::to_string(&value).expect("every key is a string");
        self.0.push(format!("\"{name}\":{value}"));
    }

    fn switching(&mut self, position: &Position) {
        let board = position.board();
        let names = |ends: [u32; 2]| ends.map(|end| board.name(end));
        let drawing = board.drawing();
        let vertices = (0..).zip(drawing.iter());
        let vertices = vertices.map(|(vertex, point)| (board.name(vertex), point));
        self.add("vertices", vertices.collect::<IndexMap<_, _>>());
        let edges = board.edge_ids().map(|edge| names(board.ends(edge)));
        self.add("edges", edges.collect::<Vec<_>>());
        self.add("terminals", names(board.terminals()));
        self.add("first", Kind::Switching.side_name(position.to_move()));
        for (name, colour) in [("red", Colour::Red), ("green", Colour::Green)] {
            let numbers = position.edges_of(colour).map(|edge| edge.number());
            self.add(name, numbers.collect::<Vec<_>>());
        }
    }

    fn digraph(&mut self, token: &Token) {
        let digraph = token.digraph();
        let (mut arcs, mut results) = (IndexMap::new(), IndexMap::new());
        for situation in digraph.situations() {
            let name = digraph.name(situation);
            if let Some(result) = digraph.result(situation) {
                results.insert(name, Kind::Digraph.outcome_name(result));
            } else {
                let targets = digraph.arcs(situation).iter().map(|&to| digraph.name(to));
                arcs.insert(name, targets.collect::<Vec<_>>());
            }
        }
        self.add("start", digraph.name(token.at()));
        self.add("arcs", arcs);
        self.add("results", results);
    }
}
