//! Whether a task speaks of its own board, and so would be nonsense on a variant.

use super::Set;
use crate::campaign::words::own_task;
use crate::games::GameState;

impl Set {
    /// The boards whose task names a vertex or a situation, or holds a number such as an edge's.
    pub fn boards_named_in_tasks(&self) -> Vec<usize> {
        let is_named = |&board: &usize| {
            let level = &self.levels()[board];
            let task = own_task(level);
            task.contains(|it: char| it.is_ascii_digit())
                || names(&level.start).iter().any(|name| has_word(task, name))
        };
        (0..self.levels().len()).filter(is_named).collect()
    }
}

/// Every variant has terminals called A and B, so those two are left out.
fn names(state: &GameState) -> Vec<String> {
    let mut names = Vec::new();
    if let Some(board) = state.board() {
        let vertices = (0..board.vertex_count() as u32).map(|it| board.name(it));
        names.extend(vertices.map(str::to_owned));
        let terminals = board.terminals().map(|it| board.name(it));
        names.retain(|it| !(terminals.contains(&&**it) && ["A", "B"].contains(&&**it)));
        for [from, to] in board.edge_ids().map(|edge| board.end_names(edge)) {
            names.extend([format!("{from}{to}"), format!("{to}{from}")]);
        }
    }
    if let Some(digraph) = state.digraph().map(|token| token.digraph()) {
        names.extend(digraph.situations().map(|it| digraph.name(it).to_owned()));
    }
    names
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    })
}
