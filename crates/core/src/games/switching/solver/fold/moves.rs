//! The moves that need no theorem: pairs or series alone win after them.

use super::{Fold, finishing_edges};
use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};

/// The edges by which `side` would end an undecided game at once. Sorted.
pub fn finishing_moves(position: &Position, side: Side) -> Vec<EdgeId> {
    let reduced = position.reduced();
    let edges = finishing_edges(&reduced.network, side);
    edges.iter().map(|&it| reduced.edge_ids[it]).collect()
}

/// Sorted. The game must not be over.
pub fn folding_moves(position: &Position) -> Vec<EdgeId> {
    first_that_fold(position, &position.moves(), usize::MAX)
}

/// Whether the side to move has such a move. Only its `winning` moves need be tried.
pub fn can_fold(position: &Position, winning: &[EdgeId]) -> bool {
    !winning.is_empty() && !first_that_fold(position, winning, 1).is_empty()
}

fn first_that_fold(position: &Position, moves: &[EdgeId], most: usize) -> Vec<EdgeId> {
    let reduced = position.reduced();
    let edges = reduced.indices(moves);
    let openings = Fold::of(&reduced.network, position.to_move()).openings(&edges, most);
    openings.iter().map(|&it| reduced.edge_ids[it]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Outcome;
    use crate::games::switching::solver::fold::tests::{after_steps, possible_steps};
    use crate::games::switching::solver::oracle::random_position;
    use crate::games::switching::solver::winning_moves;
    use crate::rng::Rng;

    /// By the definition: any step of either side, until the game is decided or none is left.
    fn outcome_of_steps(mut position: Position) -> Option<Outcome> {
        while position.outcome().is_none() {
            let step = *possible_steps(&position).first()?;
            position = after_steps(&position, &[step])?;
        }
        position.outcome()
    }

    #[test]
    fn they_are_the_moves_after_which_steps_win() {
        let mut rng = Rng::new(1);
        let positions = std::iter::repeat_with(|| random_position(&mut rng, 14));
        let mut choices_that_matter = 0;
        for position in positions.filter(|it| it.outcome().is_none()).take(300) {
            let win = Some(Outcome::Win(position.to_move()));
            let mut folding = position.moves();
            folding.retain(|&edge| outcome_of_steps(position.after(edge).unwrap()) == win);
            assert_eq!(folding_moves(&position), folding, "{position:?}");
            assert_eq!(
                can_fold(&position, &winning_moves(&position)),
                !folding.is_empty()
            );
            choices_that_matter +=
                usize::from((1..position.moves().len()).contains(&folding.len()));
        }
        assert!(choices_that_matter > 30, "{choices_that_matter}");
    }
}
