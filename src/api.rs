//! The public face of the solver. It is a thin one, so that the code behind it stays free to change.

use shannon_core::games::switching::solver::solve;
use shannon_core::games::switching::{self, EdgeId};
use shannon_core::games::{Outcome, Rules, Side};
use shannon_core::level::SavedGame;
use shannon_core::text::{Message, msg};

/// A board of the switching game with some edges coloured, and a side to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Position(switching::Position);

/// Who wins a position with best play, how, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The side that wins with best play.
    pub winner: Side,
    /// Every move that wins for the side to move. Sorted, and empty once the game is decided.
    pub winning_moves: Vec<EdgeId>,
    /// The winner's move before `sets` apply, where the proof needs one.
    pub opening: Option<EdgeId>,
    /// Two disjoint sets of black edges. The winner answers a move in one with a move in the other.
    pub sets: [Vec<EdgeId>; 2],
}

/// Why a level or a move was refused. It displays as an English sentence that names the cause.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Message);

impl Position {
    /// Reads a level file, and plays its moves.
    ///
    /// ```
    /// let error = shannon::Position::from_ron("(version: 1, gane: Nim(heaps: [3]))").unwrap_err();
    /// assert!(error.to_string().contains("line 1, column 14"));
    /// ```
    pub fn from_ron(text: &str) -> Result<Self, Error> {
        crate::content::install();
        // It may come straight from a file, with a byte-order mark.
        let text = shannon_core::storage::text_of(text.as_bytes()).unwrap_or_default();
        let game = SavedGame::from_ron(&text).map_err(|error| Error(error.to_message()))?;
        let position = game.state().switching().cloned();
        position.map(Self).ok_or(Error(msg!("not-switching")))
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Side {
        self.0.to_move()
    }

    /// The black edges, in order; none once the game is decided.
    pub fn moves(&self) -> Vec<EdgeId> {
        self.0.moves()
    }

    /// Colours an edge for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, edge: EdgeId) -> Result<(), Error> {
        self.0.play(edge).map_err(Error)
    }

    /// The side that has won: Red once red edges join the terminals, Green once green ones part them.
    pub fn result(&self) -> Option<Side> {
        match self.0.outcome()? {
            Outcome::Win(side) => Some(side),
            Outcome::Draw => None,
        }
    }

    /// Solves the position exactly, in polynomial time.
    ///
    /// ```
    /// let pair = r#"(version: 1, game: Switching(
    ///     edges: [("A", "B"), ("A", "B")], terminals: ("A", "B"), first: Green,
    /// ))"#;
    /// let solution = shannon::Position::from_ron(pair)?.solve();
    /// assert_eq!(solution.winner, shannon::Side::Red);
    /// assert_eq!(solution.sets.map(|set| set.len()), [1, 1]);
    /// # Ok::<(), shannon::Error>(())
    /// ```
    pub fn solve(&self) -> Solution {
        let solution = solve(&self.0);
        Solution {
            winner: solution.winner,
            winning_moves: solution.winning_moves,
            opening: solution.proof.opening,
            sets: solution.proof.sets,
        }
    }
}
