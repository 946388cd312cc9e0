//! Nim's opponents. One that was made for another game plays as `perfect`.

use super::many_heaps::{FEW_HEAPS, ManyHeaps};
use super::{Heaps, Take, rule_of_thumb};
use crate::games::interface::{Opponents, Tracker, Turn};
use crate::games::opponent::random_move;
use crate::games::{Move, Opponent, Rules, Values};
use crate::rng::Rng;

impl Opponents for Heaps {
    fn choose(&self, opponent: Opponent, turn: Turn) -> Option<Move> {
        let rng = &mut Rng::new(turn.seed);
        match opponent {
            Opponent::TakeOne | Opponent::Copy | Opponent::Complement => {
                let previous = turn.previous.and_then(Move::take);
                rule_of_thumb::choose(opponent, self, previous).map(Move::Take)
            }
            Opponent::Random => random_move(turn.state, rng),
            _ => turn.with_values(|values| match &values.favourites(turn.state).ok()?[..] {
                [] => drag_on(self, values, rng).map(Move::Take),
                wins => rng.pick(wins),
            }),
        }
    }

    fn tracker(&self) -> Option<Box<dyn Tracker>> {
        (self.sizes().len() > FEW_HEAPS).then(|| Box::new(ManyHeaps::new(self)) as _)
    }
}

/// Of a few small takes, one that leaves about the most matches after the winner's best reply.
fn drag_on(heaps: &Heaps, values: &Values, rng: &mut Rng) -> Option<Take> {
    const HEAPS_TRIED: usize = 6;
    const COUNTS_TRIED: usize = 4;
    const JITTER: usize = 4;
    let mut live: Vec<(u32, u32)> = heaps.live().collect();
    rng.shuffle(&mut live);
    let takes = live.into_iter().take(HEAPS_TRIED).flat_map(|(heap, size)| {
        let counts = heaps.counts(size).take(COUNTS_TRIED);
        counts.map(move |count| Take { heap, count })
    });
    let answered = |take: Take| {
        let next = heaps.after(take).ok()?;
        let reply = values.best_move(&next.clone().into())?;
        next.after(reply.take()?).ok()
    };
    let lasting = |&take: &Take| {
        let left = answered(take)?;
        Some((
            left.outcome().is_none(),
            left.total() + rng.below(JITTER) as u64,
        ))
    };
    takes.max_by_key(lasting)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::nim::Last;
    use crate::games::testing::{choices, nim, take};

    #[test]
    fn a_lost_perfect_varies_and_drags_on() {
        let seventeen = nim(&[17], &[1, 2, 3], Last::Loses);
        assert_eq!(choices(Opponent::Perfect, &seventeen).len(), 3);
        let pair = choices(Opponent::Perfect, &nim(&[50, 50], &[], Last::Wins));
        assert!(pair.len() > 1 && pair.iter().all(|it| it.take().unwrap().count <= 2));
        let small = choices(Opponent::Perfect, &nim(&[2, 2], &[], Last::Wins));
        assert_eq!(small, BTreeSet::from([take(1, 1), take(2, 1)]));
    }

    #[test]
    fn huge_heaps_are_played_without_listing_their_moves() {
        let state = nim(&[4_000_000_000, 4_000_000_000], &[], Last::Loses);
        for opponent in [Opponent::Random, Opponent::Perfect, Opponent::Complement] {
            let moves = choices(opponent, &state);
            assert!(!moves.is_empty() && moves.iter().all(|&it| state.after(it).is_ok()));
        }
    }
}
