//! Where a game turned, and how each mistake is punished.

use serde::{Deserialize, Serialize};

use super::digraph::MAX_SITUATIONS;
use super::switching::solver::Lapse;
use super::switching::solver::lapse;
use super::{Game, GameState, Move, Opponent, Outcome, Values, finite_opponents};
use crate::cancel::Control;
use crate::rng::Rng;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The result with best play, before move 1 and after each move.
    pub values: Vec<Outcome>,
    /// The numbers, from 1, of the moves that changed it.
    pub mistakes: Vec<usize>,
}

/// `game` is a `&SavedGame`, or a start and the moves made from it.
pub fn review<'a>(
    game: impl Into<(&'a GameState, &'a [Move])>,
    control: &Control,
) -> Result<Review, Message> {
    let (start, moves) = game.into();
    let values = Values::new(start)?.along(start, moves, control)?;
    if control.is_cancelled() {
        return Err(msg!("review-cancelled"));
    }
    let turned = |&number: &usize| values[number] != values[number - 1];
    let mistakes = (1..values.len()).filter(turned).collect();
    Ok(Review { values, mistakes })
}

/// What was wrong with the last of `moves`, where it gave away a switching game.
pub fn last_lapse(start: &GameState, moves: &[Move]) -> Option<Lapse> {
    let edges: Vec<_> = moves.iter().copied().filter_map(Move::edge).collect();
    lapse(start.position()?, &edges)
}

/// Best play to the end: the winner briskly, the loser resisting. It stops short only where it is
/// cancelled or the game is past the limit on situations.
pub fn refutation(after_mistake: &GameState, control: &Control) -> Vec<Move> {
    let (mut state, mut line) = (after_mistake.clone(), Vec::new());
    let Ok(values) = Values::new(&state) else {
        return line;
    };
    let rng = &mut Rng::new(0);
    while state.outcome().is_none() && !control.is_cancelled() && line.len() < MAX_SITUATIONS {
        let choice = match state {
            GameState::Switching(_) => Opponent::Perfect.choose(&state, None, rng.seed(), control),
            GameState::Nim(_) | GameState::Digraph(_) => {
                finite_opponents::perfect(&state, &values, rng)
            }
        };
        match choice {
            Some(choice) if state.play(choice).is_ok() => line.push(choice),
            _ => break,
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{minimax, random_digraph, random_nim, random_switching};

    #[test]
    fn reviews_and_refutations_agree_with_minimax() {
        let (rng, control) = (&mut Rng::new(8), &Control::default());
        let mut mistakes = 0;
        for _ in 0..100 {
            for start in [random_nim(rng), random_digraph(rng), random_switching(rng)] {
                let (mut states, mut moves) = (vec![start.clone()], Vec::new());
                while let Some(choice) = rng.pick(&states[moves.len()].moves()) {
                    states.push(states[moves.len()].after(choice).unwrap());
                    moves.push(choice);
                }
                let found = review((&start, &moves[..]), control).unwrap();
                assert_eq!(found.values, states.iter().map(minimax).collect::<Vec<_>>());
                for &number in &found.mistakes {
                    let mover = states[number - 1].to_move();
                    assert!(
                        found.values[number].worth(mover) < found.values[number - 1].worth(mover)
                    );
                    let mut state = states[number].clone();
                    for choice in refutation(&states[number], control) {
                        state.play(choice).unwrap();
                        assert_eq!(minimax(&state), found.values[number]);
                    }
                    assert_eq!(state.outcome(), Some(found.values[number]));
                    mistakes += 1;
                }
                let unplayed = review((&start, &moves[..0]), control).unwrap();
                assert_eq!(
                    (unplayed.values, unplayed.mistakes),
                    (vec![minimax(&start)], vec![])
                );
            }
        }
        assert!(mistakes > 100, "{mistakes}");
    }

    #[test]
    fn cancelled_work_stops() {
        let control = Control::default();
        control.cancel();
        let start = random_digraph(&mut Rng::new(1));
        let stopped = review((&start, &start.moves()[..1]), &control).unwrap_err();
        assert_eq!(stopped.key(), "review-cancelled");
        assert_eq!(refutation(&start, &control), []);
    }
}
