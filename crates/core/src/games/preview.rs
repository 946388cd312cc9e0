//! What each move would lead to.

use super::{GameState, Move, Outcome, Rules};

/// A move, with the `label()` and the `outcome()` of the state after it.
#[derive(Debug, PartialEq)]
pub struct Preview {
    pub choice: Move,
    pub label: String,
    pub outcome: Option<Outcome>,
}

impl GameState {
    /// In the order of `moves()`.
    pub fn previews(&self) -> Vec<Preview> {
        self.quick_previews().unwrap_or_else(|| by_playing(self))
    }
}

/// Right for any game, but each move copies the state.
pub fn by_playing(state: &GameState) -> Vec<Preview> {
    let preview = |choice| {
        let next = state.after(choice).ok()?;
        Some(Preview {
            choice,
            label: next.label(),
            outcome: next.outcome(),
        })
    };
    state.moves().into_iter().filter_map(preview).collect()
}
