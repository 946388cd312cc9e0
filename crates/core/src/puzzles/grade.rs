//! A puzzle's grade, by the reasoning that its simplest solution needs.

use std::ops::RangeInclusive;

use super::fault::fault;
use super::variations::position_with_edge;
use super::{Effort, effort, effort_of_trees, right_edges};
use crate::games::switching::Position;
use crate::games::switching::solver::class;
use crate::games::{Rules, Side};
use crate::level::Level;
use crate::level::goal::Goal;

/// Grading tries every right answer, so its work grows steeply with the board.
const MOST_GRADED_EDGES: usize = 100;
/// More rounds than this are no harder, and any knot is.
const MOST_ROUNDS: usize = 7;

/// From 1 to 5. `None` for a level that is no sound puzzle, or is too large to grade.
pub fn grade_of(level: &Level) -> Option<u8> {
    let (goal, position) = (level.goal?, level.start.switching()?);
    if position.board().edge_count() > MOST_GRADED_EDGES || fault(level).is_some() {
        return None;
    }
    let hardness = hardness(effort_of(goal, position));
    Some(
        (1..5)
            .find(|&it| hardness <= *band(goal, it).end())
            .unwrap_or(5),
    )
}

/// How far a sound puzzle is from the grade; zero if it has it.
pub(super) fn distance_from_grade(goal: Goal, position: &Position, grade: u8) -> usize {
    let (hardness, band) = (hardness(effort_of(goal, position)), band(goal, grade));
    hardness.abs_diff(hardness.clamp(*band.start(), *band.end()))
}

fn effort_of(goal: Goal, position: &Position) -> Effort {
    match goal {
        Goal::OnlyMove => effort(position, position.to_move()),
        Goal::TwoTrees => effort_of_trees(position.board().network()),
        Goal::FindKnot => {
            Effort::Rounds(super::knot(position).map_or(0, |it| it.len().saturating_sub(3)))
        }
        Goal::WhoWins => {
            let class = class(position);
            let [red_starts, green_starts] = Side::BOTH
                .map(|first| effort(&position.clone().with_to_move(first), class.winner(first)));
            red_starts.max(green_starts)
        }
        Goal::MissingEdge => (right_edges(position).into_iter())
            .map(|(u, v)| effort(&position_with_edge(position, u, v), Side::Red))
            .min()
            .unwrap_or(Effort::Rounds(0)),
    }
}

/// One scale for both sorts of effort, along which a search can climb.
fn hardness(effort: Effort) -> usize {
    match effort {
        Effort::Rounds(rounds) => rounds.min(MOST_ROUNDS),
        Effort::Knot(edges) => MOST_ROUNDS + 1 + edges / 2,
    }
}

fn band(goal: Goal, grade: u8) -> RangeInclusive<usize> {
    use Effort::{Knot, Rounds};
    let starts = match goal {
        Goal::TwoTrees => [Rounds(1), Rounds(4), Knot(0), Knot(14), Knot(24)],
        Goal::FindKnot => [Rounds(1), Rounds(3), Rounds(4), Rounds(5), Rounds(6)],
        // The new edge can start the pairs in the middle, from where they spread both ways.
        Goal::MissingEdge => [Rounds(1), Rounds(2), Rounds(3), Knot(0), Knot(18)],
        Goal::OnlyMove | Goal::WhoWins => [Rounds(1), Rounds(2), Rounds(4), Knot(0), Knot(18)],
    };
    let next = starts.get(usize::from(grade));
    hardness(starts[usize::from(grade) - 1])..=next.map_or(usize::MAX, |&it| hardness(it) - 1)
}
