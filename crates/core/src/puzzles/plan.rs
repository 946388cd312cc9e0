//! What a seed decides before the search starts, and how far a draft is from it.

use std::collections::BTreeSet;

use super::draft::{Counts, Draft};
use super::earlier_moves::played_out;
use super::grade::distance_from_grade;
use super::right_edges;
use crate::games::Side;
use crate::games::switching::Position;
use crate::games::switching::solver::{Class, class, two_forests, winning_moves};
use crate::level::goal::Goal;
use crate::rng::Rng;

/// Any draft that is a puzzle of the right kind is nearer than any that is not.
const NOT_A_PUZZLE: usize = 40;
const WRONG_CLASS: usize = 100;

/// The answer is drawn first, so that those which are easier to find are no more common.
pub(super) struct Plan {
    pub(super) goal: Goal,
    grade: u8,
    pub(super) to_move: Side,
    class: Class,
    pub(super) counts: Counts,
}

impl Plan {
    pub(super) fn new(goal: Goal, grade: u8, rng: &mut Rng) -> Self {
        let step = usize::from(grade) - 1;
        let fewest = match goal {
            Goal::OnlyMove => [9, 10, 12, 14, 16],
            Goal::TwoTrees => [9, 11, 13, 14, 16],
            Goal::WhoWins => [10, 11, 12, 13, 16],
            Goal::MissingEdge => [11, 12, 13, 15, 17],
            Goal::FindKnot => [11, 12, 13, 15, 17],
        };
        let vertices = fewest[step] + rng.below(3);
        let pairs = match goal {
            Goal::OnlyMove | Goal::FindKnot => 0,
            Goal::TwoTrees => [4, 2, 1, 0, 0][step],
            Goal::WhoWins => [4, 3, 2, 1, 1][step],
            Goal::MissingEdge => [3, 2, 1, 0, 0][step],
        };
        let to_move = match goal {
            Goal::OnlyMove => Side::BOTH[rng.below(2)],
            Goal::MissingEdge if grade < 3 => Side::Red,
            Goal::MissingEdge if grade == 3 => Side::BOTH[rng.below(2)],
            Goal::WhoWins | Goal::FindKnot => Side::Red,
            Goal::TwoTrees | Goal::MissingEdge => Side::Green,
        };
        let class = match (goal, to_move) {
            (Goal::WhoWins, _) => [Class::Red, Class::First, Class::Green][rng.below(3)],
            (Goal::TwoTrees, _) => Class::Red,
            (Goal::MissingEdge, Side::Red) | (Goal::FindKnot, _) => Class::Green,
            (Goal::MissingEdge, Side::Green) | (Goal::OnlyMove, _) => Class::First,
        };
        // Every board of "Who wins?" has the count that is fair to both, so counting tells nothing.
        let edges = match (goal, to_move) {
            (Goal::TwoTrees, _) => 2 * vertices - 2,
            (Goal::OnlyMove | Goal::WhoWins, _) => 2 * vertices - 3,
            (Goal::MissingEdge, Side::Green) => 2 * vertices - 4,
            (Goal::MissingEdge, Side::Red) | (Goal::FindKnot, _) => 2 * vertices - 5,
        };
        let moves = match goal {
            Goal::OnlyMove => 3 + rng.below(4),
            _ => 0,
        };
        Self {
            goal,
            grade,
            to_move,
            class,
            counts: Counts {
                vertices,
                edges,
                pairs,
                moves,
            },
        }
    }

    /// The draft's position, and its distance from the plan: zero for a finished puzzle.
    pub(super) fn judge(&self, draft: &Draft) -> Option<(Position, usize)> {
        let first = match self.counts.moves % 2 {
            0 => self.to_move,
            _ => self.to_move.other(),
        };
        let (position, odd_moves) =
            played_out(Position::new(draft.board(), first), &draft.moves())?;
        let miss = if class(&position) != self.class {
            WRONG_CLASS
        } else {
            match self.flaws(draft, &position) {
                0 => distance_from_grade(self.goal, &position, self.grade),
                flaws => NOT_A_PUZZLE + flaws,
            }
        };
        Some((position, miss + 2 * odd_moves))
    }

    /// What keeps a position of the right class from being a puzzle.
    fn flaws(&self, draft: &Draft, position: &Position) -> usize {
        match self.goal {
            Goal::OnlyMove => winning_moves(position).len().abs_diff(1),
            Goal::TwoTrees => {
                self.counts.edges - two_forests(position.board().network()).concat().len()
            }
            Goal::WhoWins => 0,
            Goal::FindKnot => usize::from(super::knot(position).is_none()),
            Goal::MissingEdge => {
                let (right, vertices) = (right_edges(position), self.counts.vertices);
                let a_third_of_all = vertices * (vertices - 1) / 6;
                let too_many = right.len().saturating_sub(a_third_of_all).div_ceil(4);
                let is_drawable = right.iter().any(|&ends| draft.has_room_for(ends));
                too_many + usize::from(!is_drawable) + guessable_answers(position, &right)
            }
        }
    }
}

/// The guess that needs no thought joins one terminal to a neighbour of the other. This is by how
/// many the right ones are more than half.
fn guessable_answers(position: &Position, right: &[(u32, u32)]) -> usize {
    let network = position.board().network();
    let [a, b] = network.terminals;
    let from_a = network
        .edges
        .iter()
        .filter(|it| it[1] == b)
        .map(|it| (a, it[0]));
    let to_b = network
        .edges
        .iter()
        .filter(|it| it[0] == a)
        .map(|it| (it[1], b));
    let shortcuts: BTreeSet<(u32, u32)> = from_a.chain(to_b).collect();
    let guessed = right.iter().filter(|it| shortcuts.contains(it)).count();
    guessed.saturating_sub(shortcuts.len() / 2)
}
