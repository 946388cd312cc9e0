//! Backward induction on a digraph.

use super::{Digraph, SituationId};
use crate::games::{Outcome, Side};

/// How a game ends when the winner hurries and the loser holds out.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub value: Outcome,
    moves_left: u32,
}

impl Prospect {
    /// Higher is better for `side`.
    pub fn appeal(self, side: Side) -> (i8, i64) {
        let worth = self.value.worth(side);
        (worth, -i64::from(worth) * i64::from(self.moves_left))
    }
}

/// A result names its winner outright, so each situation has a prospect for each side to move.
#[derive(Clone, Debug)]
pub struct Prospects(Vec<[Prospect; 2]>);

impl Prospects {
    pub fn new(digraph: &Digraph) -> Self {
        let ended = |at| Prospect {
            value: digraph.result(at).unwrap_or(Outcome::Draw),
            moves_left: 0,
        };
        let mut all = Self(digraph.situations().map(|at| [ended(at); 2]).collect());
        for &at in digraph.finals_first() {
            for side in Side::BOTH {
                let options = digraph.arcs(at).iter().map(|&to| all.at(to, side.other()));
                if let Some(mut best) = options.max_by_key(|it| it.appeal(side)) {
                    best.moves_left += 1;
                    all.0[at.0 as usize][side as usize] = best;
                }
            }
        }
        all
    }

    pub fn at(&self, situation: SituationId, to_move: Side) -> Prospect {
        self.0[situation.0 as usize][to_move as usize]
    }
}
