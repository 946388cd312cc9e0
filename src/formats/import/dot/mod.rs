//! Graphviz DOT: the graph, its `pos` and `label`, and the game that our own export adds.

mod lexer;
mod parser;

use super::raw::{Boards, RawGraph};
use crate::formats::LoadError;
use crate::graph::Point;
use crate::level::SavedGame;
use crate::level::error::shortened;
use crate::level::file::check_moves;
use crate::level::limits::is_coordinate;
use crate::rules::switching::{Colour, EdgeId, Position};
use crate::rules::{GameState, Move, Side};
use crate::text::{Message, msg};
use lexer::{Lexer, Token};
use parser::{Graph, Parser, Value};

/// The attributes of the whole graph that we read.
const ATTRIBUTES: [&str; 7] = [
    "label",
    "shannon_a",
    "shannon_b",
    "shannon_first",
    "shannon_red",
    "shannon_green",
    "shannon_moves",
];

pub(super) fn recognises(text: &str) -> bool {
    Lexer::new(text).is_ok_and(|mut lexer| {
        parser::heading(&mut lexer).is_ok() && lexer.token == Token::Mark("{")
    })
}

pub(super) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let (mut lexer, mut work) = (Lexer::new(text)?, 0);
    while lexer.token != Token::End {
        let mut graph = Parser::graph(&mut lexer, &mut work)?;
        let raw = graph.take_raw(text, &mut boards.notices)?;
        let room = boards.make_room(raw.names.len() + raw.edges.len());
        room.map_err(|cause| lexer.error(cause))?;
        let level = boards.level_of(raw)?;
        boards.add_built(graph.with_play(text, level.into())?)?;
        lexer.take(";")?;
    }
    Ok(())
}

fn error(cause: Message, text: &str, (found, span): &Value) -> LoadError {
    LoadError::at(cause.with("found", shortened(found)), text, span.clone())
}

/// `x,y`, perhaps with a third coordinate or the `!` that pins it.
fn point(text: &str) -> Option<Point> {
    let mut numbers = text.trim().trim_end_matches('!').split(',');
    let mut next = || {
        numbers
            .next()?
            .trim()
            .parse()
            .ok()
            .filter(|&it| is_coordinate(it))
    };
    Some([next()?, next()?])
}

impl Graph<'_> {
    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name).map(|(value, _)| &**value)
    }

    fn take_raw(&mut self, text: &str, notices: &mut Vec<Message>) -> Result<RawGraph, LoadError> {
        let names = std::mem::take(&mut self.names).into_list();
        let mut points = Vec::new();
        for vertex in 0..names.len() as u32 {
            if let Some(value) = self.positions.get(&vertex).filter(|it| !it.0.is_empty()) {
                points.push(point(&value.0).ok_or_else(|| error(msg!("dot-pos"), text, value))?);
            }
        }
        let is_placed = points.len() == names.len();
        if !is_placed && !points.is_empty() {
            notices.push(msg!("dot-some-pos"));
        }
        let terminals = self.attribute("shannon_a").zip(self.attribute("shannon_b"));
        let terminals = terminals.map(|(a, b)| [a, b].map(str::to_owned));
        let title = self.attribute("label").unwrap_or_default();
        let title = title.trim().replace('\n', " ").replace("&amp;", "&");
        let labels = self.labels.drain();
        Ok(RawGraph {
            title,
            names,
            labels: labels.map(|(vertex, it)| (vertex, it.0.into())).collect(),
            edges: std::mem::take(&mut self.raw.edges),
            points: is_placed.then_some(points),
            is_ours: terminals.is_some(),
            terminals,
        })
    }

    fn with_play(&self, text: &str, mut game: SavedGame) -> Result<SavedGame, LoadError> {
        let Some(board) = game.level.start.position().map(|it| it.board().clone()) else {
            return Ok(game);
        };
        let edges = |name: &str| -> Result<Vec<EdgeId>, LoadError> {
            let edge = |number: &str| {
                let edge = number.parse().ok().and_then(EdgeId::from_number);
                let edge = edge.filter(|edge| edge.index() < board.edge_count());
                edge.ok_or_else(|| error(msg!("dot-edge-list"), text, &self.attributes[name]))
            };
            let numbers = self.attribute(name).unwrap_or_default().split_whitespace();
            numbers.map(edge).collect()
        };
        let mut colours = vec![Colour::Black; board.edge_count()];
        for (name, colour) in [
            ("shannon_red", Colour::Red),
            ("shannon_green", Colour::Green),
        ] {
            for edge in edges(name)? {
                if std::mem::replace(&mut colours[edge.index()], colour) != Colour::Black {
                    let cause = msg!("repeated-edge", edge = edge.number());
                    return Err(error(cause, text, &self.attributes[name]));
                }
            }
        }
        let first = match self.attributes.get("shannon_first") {
            Some((side, _)) if side == "green" => Side::Green,
            Some(value) if value.0 != "red" => {
                return Err(error(msg!("unknown-word"), text, value));
            }
            _ => Side::Red,
        };
        game.moves = edges("shannon_moves")?
            .into_iter()
            .map(Move::Edge)
            .collect();
        game.level.start = GameState::Switching(Position::coloured(board.clone(), colours, first));
        check_moves(&game).map_err(|it| error(it, text, &self.attributes["shannon_moves"]))?;
        Ok(game)
    }
}
