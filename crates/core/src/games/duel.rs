//! Whole games between two opponents, keeping from move to move what need not be found again.

use super::interface::Turn;
use super::{GameState, Move, Opponent, Outcome, Rules, Values};
use crate::cancel::Control;
use crate::rng::Rng;
use crate::text::Message;

pub struct Duel {
    /// Red's and Green's.
    players: [Opponent; 2],
    start: GameState,
    previous: Option<Move>,
    /// `None` where nobody needs them, or the game is still too large to solve.
    values: Option<Values>,
}

#[derive(Debug, PartialEq)]
pub enum Ending {
    Result(Outcome),
    /// This player found no move, as `perfect` does in a game too large to solve.
    Stuck(Opponent),
}

impl Duel {
    /// `previous` is the move that led to `start`, if any did.
    pub fn new(players: [Opponent; 2], start: GameState, previous: Option<Move>) -> Self {
        let is_wanted = players.contains(&Opponent::Perfect);
        Self {
            players,
            values: is_wanted.then(|| start.solver().ok()).flatten(),
            start,
            previous,
        }
    }

    /// Each move takes the next seed of `seeds`.
    pub fn play(&self, mut seeds: Rng) -> Result<Ending, Message> {
        if let Some(outcome) = self.start.quick_result(self.players, seeds.clone()) {
            return Ok(Ending::Result(outcome));
        }
        let (mut state, mut previous) = (self.start.clone(), self.previous);
        let mut tracker = state.tracker();
        let (values, control) = (self.values.as_ref(), &Control::default());
        loop {
            if let Some(outcome) = state.outcome() {
                return Ok(Ending::Result(outcome));
            }
            let (player, seed) = (self.players[state.to_move() as usize], seeds.seed());
            let turn = Turn {
                state: &state,
                previous,
                seed,
                values,
                control,
            };
            previous = match &tracker {
                Some(tracker) => tracker.choose(player, turn),
                None => state.choose(player, turn),
            };
            let Some(choice) = previous else {
                return Ok(Ending::Stuck(player));
            };
            state.play(choice)?;
            tracker.iter_mut().try_for_each(|it| it.play(choice))?;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Kind;
    use crate::games::switching::solver::oracle::random_position;
    use crate::games::testing::random_many_heaps;

    fn move_by_move(players: [Opponent; 2], mut state: GameState, mut seeds: Rng) -> Ending {
        let mut previous = None;
        while state.outcome().is_none() {
            let player = players[state.to_move() as usize];
            previous = player.choose(&state, previous, seeds.seed(), &Control::default());
            state.play(previous.unwrap()).unwrap();
        }
        Ending::Result(state.outcome().unwrap())
    }

    #[test]
    fn a_duel_ends_as_it_would_move_by_move() {
        use Opponent::*;
        let rng = &mut Rng::new(1);
        for seed in 0..300 {
            let board = GameState::from(random_position(rng, 4 + seed as usize % 30));
            let pair = [Random, rng.pick(&[Random, TakeOne, Complement]).unwrap()];
            for (players, start) in [([Random; 2], board), (pair, random_many_heaps(rng))] {
                let ending = Duel::new(players, start.clone(), None).play(Rng::new(seed));
                assert_eq!(ending, Ok(move_by_move(players, start, Rng::new(seed))));
            }
        }
    }

    #[test]
    fn among_many_heaps_perfect_keeps_the_value_and_the_others_their_moves() {
        let rng = &mut Rng::new(2);
        for _ in 0..60 {
            let (mut state, mut previous) = (random_many_heaps(rng), None);
            let (values, mut tracker) = (state.solver().unwrap(), state.tracker().unwrap());
            while state.outcome().is_none() {
                let player = rng.pick(Opponent::for_kind(Kind::Nim)).unwrap();
                let control = &Control::default();
                let turn = Turn {
                    state: &state,
                    previous,
                    seed: rng.seed(),
                    values: Some(&values),
                    control,
                };
                let (plain, value) = (state.choose(player, turn), values.value(&state));
                previous = tracker.choose(player, turn);
                state.play(previous.unwrap()).unwrap();
                tracker.play(previous.unwrap()).unwrap();
                match player {
                    Opponent::Perfect => assert_eq!(values.value(&state), value, "{state:?}"),
                    _ => assert_eq!(previous, plain, "{state:?}"),
                }
            }
            assert_eq!(tracker.best_move(&values), None);
        }
    }
}
