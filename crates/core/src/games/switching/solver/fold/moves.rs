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
    use crate::games::switching::solver::fold::tests::folds_for;
    use crate::games::switching::solver::oracle::random_position;
    use crate::games::switching::solver::winning_moves;
    use crate::rng::Rng;

    #[test]
    fn they_are_the_moves_after_which_steps_win() {
        let (mut rng, mut order) = (Rng::new(1), Rng::new(2));
        let positions = std::iter::repeat_with(|| random_position(&mut rng, 14));
        let mut choices_that_matter = 0;
        for position in positions.filter(|it| it.outcome().is_none()).take(300) {
            let win = Some(position.to_move());
            let mut folding = position.moves();
            folding.retain(|&edge| folds_for(&position.after(edge).unwrap(), &mut order) == win);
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
