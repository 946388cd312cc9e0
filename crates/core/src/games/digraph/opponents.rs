//! The opponents on a digraph. One that was made for another game plays as `perfect`.

use super::Token;
use crate::games::interface::{Opponents, Turn};
use crate::games::opponent::random_move;
use crate::games::{GameState, Move, Opponent, Outcome, Rules, Values};
use crate::rng::Rng;

impl Opponents for Token {
    fn choose(&self, opponent: Opponent, turn: Turn) -> Option<Move> {
        let rng = &mut Rng::new(turn.seed);
        match opponent {
            Opponent::Random => random_move(turn.state, rng),
            _ => turn.with_values(|values| perfect(turn.state, values, rng)),
        }
    }
}

/// Where it cannot win, it leaves the other side a way to go wrong.
fn perfect(state: &GameState, values: &Values, rng: &mut Rng) -> Option<Move> {
    let (value, mut moves) = (values.value(state).ok()?, values.favourites(state).ok()?);
    if value == Outcome::Win(state.to_move()) {
        return rng.pick(&moves);
    }
    rng.shuffle(&mut moves);
    let is_trap = |&choice: &Move| {
        state.after(choice).is_ok_and(|next| {
            let slips = |reply| {
                next.after(reply)
                    .is_ok_and(|it| values.value(&it) != Ok(value))
            };
            next.each_move().any(slips)
        })
    };
    moves
        .iter()
        .copied()
        .find(is_trap)
        .or(moves.first().copied())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{choices, digraph};

    fn perfect_moves(state: &GameState) -> Vec<String> {
        let moves = choices(Opponent::Perfect, state).into_iter();
        moves.map(|it| state.move_label(it)).collect()
    }

    #[test]
    fn a_lost_perfect_drags_on() {
        let fork = digraph("s", &[("s", &["B", "x"]), ("x", &["y"]), ("y", &["B"])]);
        assert_eq!(perfect_moves(&fork), ["x"]);
    }

    #[test]
    fn a_drawn_perfect_leaves_room_for_a_slip() {
        let state = digraph("s", &[("s", &["Draw", "x"]), ("x", &["Draw", "A"])]);
        assert_eq!(perfect_moves(&state), ["x"]);
    }
}
