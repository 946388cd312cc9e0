//! Graphviz DOT: the graph, its `pos` and `label`, and the game that our own export adds.

mod graph;
mod lexer;
mod parser;
mod play;

use super::boards::Boards;
use crate::formats::LoadError;
use lexer::{Lexer, Token};
use parser::Parser;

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
        let mut raw = graph.take_raw(text, &mut boards.loaded.notices)?;
        let room = boards.make_room(raw.names.len() + raw.edges.len());
        room.map_err(|cause| lexer.error(cause))?;
        let numbers = play::restore_order(&graph, &mut raw);
        let mut game = boards.game_of(raw);
        if let Ok(game) = &mut game {
            play::restore(&graph, &numbers, text, game)?;
        }
        boards.add_built(game)?;
        lexer.take(";")?;
    }
    Ok(())
}
