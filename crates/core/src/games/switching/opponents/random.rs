//! The opponent that colours any black edge.

use crate::games::ranks::Ranks;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Outcome, Rules};
use crate::rng::Rng;
use crate::text::Message;

pub(crate) fn choose(position: &Position, rng: &mut Rng) -> Option<EdgeId> {
    rng.pick(&position.edges_of(Colour::Black).collect::<Vec<_>>())
}

/// The result where both sides `choose`, each time with the next seed of `seeds`.
pub(crate) fn play_out(mut position: Position, seeds: &mut Rng) -> Result<Outcome, Message> {
    let is_black = |&colour| u64::from(colour == Colour::Black);
    let mut black = Ranks::new(position.colours().iter().map(is_black));
    let mut round = 1;
    loop {
        // Looking for Green's cut reads the whole board. Later moves cannot undo one, so it can wait.
        if let Some(outcome) = position.outcome() {
            return Ok(outcome);
        }
        for _ in 0..round {
            let rank = Rng::new(seeds.seed()).below(black.total() as usize);
            match black.find(rank as u64) {
                Some((edge, _)) if !position.red_has_joined() => {
                    black.remove(edge, 1);
                    position.play(EdgeId::from_index(edge))?;
                }
                _ => break,
            }
        }
        round *= 2;
    }
}
