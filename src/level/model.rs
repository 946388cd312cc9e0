//! A level, a position, a saved game and a replay are all this one type.

use serde::{Deserialize, Serialize};

use crate::ai::Opponent;
use crate::rules::{Game, Move, Side, State};

/// Every move in it is legal: the readers check that once, at the border.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Level {
    pub(crate) title: String,
    pub(crate) lesson: String,
    pub(crate) start: State,
    /// The play so far.
    pub(crate) moves: Vec<Move>,
    /// Moves that were taken back and can be made again, in the order of play.
    pub(crate) redo: Vec<Move>,
    /// The side that the level is meant to be played as.
    pub(crate) human: Option<Side>,
    pub(crate) opponent: Option<Opponent>,
    pub(crate) aids: Vec<Aid>,
    /// Present in a saved game.
    pub(crate) record: Option<Record>,
}

/// Something that a level switches on to make its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aid {
    /// Walks the player through the controls.
    Tutorial,
    /// Draws the A–B paths.
    Paths,
    /// Draws the currents of Shannon's machine.
    Currents,
    /// Draws the proof that the player wins: two networks, or islands.
    Proof,
    /// Asks whether the player wants to move first or second.
    ChooseSide,
}

/// Who played a saved game, when, and with what help.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    /// The id of the shipped level that it was a try at.
    pub(crate) level: Option<String>,
    /// Red's, then Green's.
    pub(crate) seats: [Seat; 2],
    /// Seconds since 1970.
    pub(crate) started: u64,
    pub(crate) used_hint: bool,
    pub(crate) used_undo: bool,
    /// Play goes on after Green's cut until no black edge is left.
    pub(crate) to_last_edge: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seat {
    Human,
    Computer(Opponent),
}

impl Level {
    pub(crate) fn new(title: impl Into<String>, start: State) -> Self {
        Self {
            title: title.into(),
            lesson: String::new(),
            start,
            moves: Vec::new(),
            redo: Vec::new(),
            human: None,
            opponent: None,
            aids: Vec::new(),
            record: None,
        }
    }

    /// The situation after the first `count` moves.
    pub(crate) fn state_after(&self, count: usize) -> State {
        let mut state = self.start.clone();
        for &choice in self.moves.iter().take(count) {
            let played = state.play(choice);
            debug_assert!(played.is_ok(), "{played:?}");
        }
        state
    }

    /// The situation after all the moves.
    pub(crate) fn state(&self) -> State {
        self.state_after(self.moves.len())
    }
}

/// Its start and the play so far, for the layers that know nothing of levels.
impl<'a> From<&'a Level> for (&'a State, &'a [Move]) {
    fn from(level: &'a Level) -> Self {
        (&level.start, &level.moves)
    }
}
