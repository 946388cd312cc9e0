//! The solver and the hints, as every game offers them.

use super::hints::proved;
use super::wording::edge_of;
use super::{EdgeId, Position, solver};
use crate::cancel::Control;
use crate::games::analysis::{Judgement, Solver, Unknown};
use crate::games::hints::mixed;
use crate::games::interface::Analysis;
use crate::games::list::own;
use crate::games::{GameState, Move, Outcome, Rules, Side};
use crate::graph::adjacency::Adjacency;
use crate::rng::Rng;
use crate::text::{Message, msg};

impl Analysis for Position {
    fn solver(&self) -> Result<Box<dyn Solver>, Unknown> {
        Ok(Box::new(Lehman))
    }

    fn region(&self, choice: Move, best: &[Move], rng: &mut Rng) -> (Message, Vec<Move>) {
        let near = nearest_edges(self, edge_of(choice), rng);
        let size = (near.len() / 2).clamp(3, 6);
        (msg!("hint-look-edges"), mixed(choice, &near, size, best))
    }

    fn advice(&self, _: Move) -> Message {
        msg!("hint-edge")
    }
}

/// The black edges, outwards from one end of `edge`, so that it is not the middle of the region.
fn nearest_edges(position: &Position, edge: EdgeId, rng: &mut Rng) -> Vec<Move> {
    let board = position.board();
    let centre = board.ends(edge)[rng.below(2)];
    let steps = Adjacency::of(board.network()).distances(centre, |_| true);
    let mut edges = position.moves();
    rng.shuffle(&mut edges);
    let distance = |end: u32| u64::from(steps[end as usize]);
    edges.sort_by_key(|&it| board.ends(it).map(distance).iter().sum::<u64>());
    edges.into_iter().map(Move::Edge).collect()
}

/// Solves each position when it is asked about.
struct Lehman;

impl Solver for Lehman {
    fn value_with(&self, state: &GameState, mover: Side) -> Result<Outcome, Unknown> {
        Ok(Outcome::Win(
            solver::class(own(state.switching())?).winner(mover),
        ))
    }

    fn judge(&self, state: &GameState) -> Result<Judgement, Unknown> {
        let wins = solver::winning_moves(own(state.switching())?);
        Ok(Judgement::without_draws(state, as_moves(wins)))
    }

    fn why(&self, state: &GameState) -> Result<Message, Unknown> {
        Ok(proved(&solver::simplest_proof(own(state.switching())?)))
    }

    fn along(
        &self,
        start: &GameState,
        moves: &[Move],
        control: &Control,
    ) -> Result<Vec<Option<Outcome>>, Message> {
        let winners = solver::winners_along(own(start.switching())?, &as_edges(moves), control);
        Ok(winners.into_iter().map(Outcome::Win).map(Some).collect())
    }

    fn describe_better_moves(
        &self,
        start: &GameState,
        moves: &[Move],
        mistakes: &[usize],
        describe: &dyn Fn(&[Move]) -> String,
    ) -> Result<Vec<String>, Message> {
        let (start, describe) = (own(start.switching())?, |wins| describe(&as_moves(wins)));
        Ok(solver::describe_missed_wins(
            start,
            &as_edges(moves),
            mistakes,
            describe,
        ))
    }
}

fn as_moves(edges: Vec<EdgeId>) -> Vec<Move> {
    edges.into_iter().map(Move::Edge).collect()
}

pub fn as_edges(moves: &[Move]) -> Vec<EdgeId> {
    moves.iter().copied().filter_map(Move::edge).collect()
}

/// What was wrong with the last of `moves`, where it gave away a switching game.
pub fn last_lapse(start: &GameState, moves: &[Move]) -> Option<solver::Lapse> {
    solver::lapse(start.switching()?, &as_edges(moves))
}
