//! The opponents in Nim and on a digraph.

use super::nim::strategy::Rule;
use super::nim::{Heaps, Take};
use super::{Game, GameState, Move, Outcome, Values};
use crate::rng::Rng;

pub(super) fn by_rule(rule: Rule, heaps: &Heaps, previous: Option<Move>) -> Option<Move> {
    rule.choose(heaps, previous.and_then(Move::take))
        .map(Move::Take)
}

pub(super) fn random(state: &GameState, rng: &mut Rng) -> Option<Move> {
    state.nth_move(any_below(state.move_count(), rng))
}

/// A count of moves may not fit the `usize` of `Rng::below`.
pub(super) fn any_below(count: u64, rng: &mut Rng) -> u64 {
    ((u128::from(rng.seed()) * u128::from(count)) >> 64) as u64
}

pub(super) fn perfect(state: &GameState, values: &Values, rng: &mut Rng) -> Option<Move> {
    let value = values.value(state);
    if value == Outcome::Win(state.to_move()) {
        return rng.pick(&values.favourites(state));
    }
    match state {
        GameState::Nim(heaps) => drag_on(heaps, values, rng).map(Move::Take),
        GameState::Switching(_) | GameState::Digraph(_) => {
            let mut moves = values.favourites(state);
            rng.shuffle(&mut moves);
            let trap = |&choice: &Move| leaves_a_way_to_go_wrong(state, choice, value, values);
            moves.iter().copied().find(trap).or(moves.first().copied())
        }
    }
}

fn leaves_a_way_to_go_wrong(
    state: &GameState,
    choice: Move,
    value: Outcome,
    values: &Values,
) -> bool {
    state.after(choice).is_ok_and(|next| {
        let slips = |reply| next.after(reply).is_ok_and(|it| values.value(&it) != value);
        next.each_move().any(slips)
    })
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
        let reply = values.best_move(&GameState::Nim(next.clone()))?;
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
    use crate::games::Opponent;
    use crate::games::nim::Last;
    use crate::games::testing::{digraph, minimax, nim, random_digraph, random_nim, take};

    fn choices(opponent: Opponent, state: &GameState) -> BTreeSet<Move> {
        let chosen = |seed| opponent.choose_finite(None, state, None, &mut Rng::new(seed));
        (0..40).filter_map(chosen).collect()
    }

    #[test]
    fn every_opponent_moves_legally_and_perfect_keeps_the_value() {
        use Opponent::*;
        let rng = &mut Rng::new(1);
        for _ in 0..300 {
            for mut state in [random_nim(rng), random_digraph(rng)] {
                let (values, mut previous) = (Values::new(&state).unwrap(), None);
                while state.outcome().is_none() {
                    let opponent = rng
                        .pick(&[Random, TakeOne, Copy, Complement, Perfect])
                        .unwrap();
                    let value = minimax(&state);
                    let afresh = opponent.choose_finite(None, &state, previous, &mut rng.clone());
                    previous = opponent.choose_finite(Some(&values), &state, previous, rng);
                    assert_eq!(previous, afresh, "{state:?}");
                    state.play(previous.unwrap()).unwrap();
                    assert!(opponent != Perfect || minimax(&state) == value, "{state:?}");
                }
                assert_eq!(Perfect.choose_finite(None, &state, previous, rng), None);
                assert_eq!(Random.choose_finite(None, &state, previous, rng), None);
            }
        }
    }

    #[test]
    fn a_lost_perfect_varies_and_drags_on() {
        let seventeen = nim(&[17], &[1, 2, 3], Last::Loses);
        assert_eq!(choices(Opponent::Perfect, &seventeen).len(), 3);
        let pair = choices(Opponent::Perfect, &nim(&[50, 50], &[], Last::Wins));
        assert!(pair.len() > 1 && pair.iter().all(|it| it.take().unwrap().count <= 2));
        let small = choices(Opponent::Perfect, &nim(&[2, 2], &[], Last::Wins));
        assert_eq!(small, BTreeSet::from([take(1, 1), take(2, 1)]));
        let fork = digraph("s", &[("s", &["B", "x"]), ("x", &["y"]), ("y", &["B"])]);
        let slow = choices(Opponent::Perfect, &fork).into_iter();
        assert_eq!(
            slow.map(|it| fork.move_label(it)).collect::<Vec<_>>(),
            ["x"]
        );
    }

    #[test]
    fn a_drawn_perfect_leaves_room_for_a_slip() {
        let state = digraph("s", &[("s", &["Draw", "x"]), ("x", &["Draw", "A"])]);
        let traps = choices(Opponent::Perfect, &state).into_iter();
        assert_eq!(
            traps.map(|it| state.move_label(it)).collect::<Vec<_>>(),
            ["x"]
        );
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
