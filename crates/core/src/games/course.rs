//! The values of all the situations that a game passed through.

use super::analysis::{Solved, Values};
use super::nim;
use super::switching::solver;
use super::{Game, GameState, Move, Outcome};
use crate::cancel::Control;
use crate::text::Message;

impl Values {
    /// The result with best play, at the start and after each move. It stops short where it is
    /// cancelled.
    pub fn along(
        &self,
        start: &GameState,
        moves: &[Move],
        control: &Control,
    ) -> Result<Vec<Outcome>, Message> {
        let mut end = start.clone();
        for &choice in moves {
            end.play(choice)?;
        }
        let winners = match self.at(start) {
            Solved::Switching(position) => {
                solver::winners_along(position, &each(moves, Move::edge), control)
            }
            Solved::Nim(heaps, grundy) => {
                nim::solver::winners_along(heaps, &each(moves, Move::take), grundy)
            }
            Solved::Digraph(..) => {
                let (mut state, mut values) = (start.clone(), vec![self.value(start)]);
                for &choice in moves {
                    state.play(choice)?;
                    values.push(self.value(&state));
                }
                return Ok(values);
            }
        };
        Ok(winners.into_iter().map(Outcome::Win).collect())
    }

    /// What `describe` makes of the best moves in place of each mistake, in order. `mistakes` are
    /// the numbers, from 1 and rising, of the moves that changed the value.
    pub fn better_moves<T>(
        &self,
        start: &GameState,
        moves: &[Move],
        mistakes: &[usize],
        describe: impl Fn(&[Move]) -> T,
    ) -> Result<Vec<T>, Message> {
        Ok(match start {
            GameState::Switching(position) => {
                let edges = each(moves, Move::edge);
                solver::describe_missed_wins(position, &edges, mistakes, |wins| {
                    describe(&Vec::from_iter(wins.into_iter().map(Move::Edge)))
                })
            }
            GameState::Nim(_) | GameState::Digraph(_) => {
                let (mut state, mut described) = (start.clone(), Vec::new());
                for (number, &choice) in (1..).zip(moves) {
                    if mistakes.binary_search(&number).is_ok() {
                        described.push(describe(self.judge(&state).best_moves()));
                    }
                    state.play(choice)?;
                }
                described
            }
        })
    }
}

/// The moves as their own game knows them.
fn each<T>(moves: &[Move], as_own: fn(Move) -> Option<T>) -> Vec<T> {
    moves.iter().copied().filter_map(as_own).collect()
}
