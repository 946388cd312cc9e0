//! Tries moves at random, and plays the first that wins a rehearsal of the rest of the game.
//!
//! In a rehearsal both sides follow the strongest current. So it outplays Shannon's machine, and is
//! caught by a reply that it never looked at.

use super::machine;
use crate::cancel::Control;
use crate::games::switching::solver::finishing_moves;
use crate::games::switching::{EdgeId, Position};
use crate::games::{Outcome, Rules};
use crate::graph::currents::{currents, strongest};
use crate::rng::Rng;

/// An edge with less than this share of the strongest current is not tried.
const WEAKEST: f64 = 0.1;
/// For all the rehearsals of one move. It is what limits them from about a hundred edges up.
const WORK: usize = 40_000_000;

/// The strongest current, where no rehearsal is won. `None` once cancelled.
pub fn choose(position: &Position, rng: &mut Rng, control: &Control) -> Option<EdgeId> {
    if let Some(edge) = rng.pick(&finishing_moves(position, position.to_move())) {
        return Some(edge);
    }
    let reduced = position.reduced();
    let currents = currents(&reduced.network);
    let least = WEAKEST * strongest(&currents);
    let edges = reduced.edge_ids.iter().zip(&currents);
    let mut tried = Vec::from_iter(edges.filter(|it| it.1.abs() >= least).map(|it| *it.0));
    rng.shuffle(&mut tried);
    // Each move reads the board and finds the currents, and a game takes about half of the edges.
    let (edges, vertices) = (reduced.edge_ids.len(), reduced.network.size);
    let of_a_move = edges.saturating_mul(vertices + 32);
    let of_a_move = of_a_move.saturating_add(32 * position.board().edge_count());
    tried.truncate(WORK / of_a_move.max(1) / (edges / 2 + 1));
    for edge in tried {
        if rehearse(position.after(edge).ok()?, rng, control)? == Outcome::Win(position.to_move()) {
            return Some(edge);
        }
    }
    rng.pick(&machine::favourites(position))
        .filter(|_| !control.is_cancelled())
}

fn rehearse(mut position: Position, rng: &mut Rng, control: &Control) -> Option<Outcome> {
    while position.outcome().is_none() && !control.is_cancelled() {
        let edge = rng.pick(&machine::favourites(&position))?;
        position.play(edge).ok()?;
    }
    position.outcome()
}
