//! A level for Graphviz. Attributes named `shannon_…` carry the game, so that it reads back.

use crate::encoding::dot::label;
use crate::level::SavedGame;

pub fn dot(game: &SavedGame) -> String {
    let (keyword, mut lines) = game.level.start.dot(&game.moves);
    if !game.level.title.is_empty() {
        lines.insert(0, format!("label={}; labelloc=t", label(&game.level.title)));
    }
    format!("{keyword} {{\n    {};\n}}\n", lines.join(";\n    "))
}
