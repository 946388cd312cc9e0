//! How far a draft is from being the puzzle of its plan. Zero is a finished one.
//!
//! The winner never has an edge to spare. Each answer then has just one proof, which is the
//! solver's, and there is no need to search for the simplest.

use super::draft::Draft;
use super::hiding::giveaways;
use super::plan::Plan;
use crate::games::switching::solver::{
    Class, finishing_moves, islands, solve, two_forests, winning_moves,
};
use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::Network;
use crate::graph::currents::{currents, voltages};
use crate::level::goal::Goal;
use crate::puzzles::grade::{grade_of_knot, grade_of_trees, grade_of_win};
use crate::puzzles::missing_edge::RightEdges;
use crate::puzzles::needs::Needs;
use crate::puzzles::variations::position_with_edge;

/// Any draft that is a puzzle of the right kind is nearer than any that is not.
pub(super) const NOT_A_PUZZLE: usize = 100;
/// A larger knot in a proof is labour.
const LARGEST_KNOT: usize = 9;
/// Vertices with two edges to the knot blur its outline.
const MOST_HANGERS_ON: usize = 2;
/// Of the vertices, so that the safe part is not simply the board.
const FEWEST_OUTSIDE: usize = 6;
/// The strongest current is at least so many times that of any winning edge.
const TEMPTATION: f64 = 1.03;

impl Plan {
    /// Once it is sure to be above `limit`, any such number will do.
    pub(super) fn miss(self, draft: &Draft, limit: usize) -> usize {
        let position = draft.position(self.to_move);
        let miss = match self.goal {
            Goal::OnlyMove => self.of_move(&position, limit),
            Goal::WhoWins => self.of_who_wins(&position, limit),
            Goal::MissingEdge => self.of_missing_edge(&position, &draft.clear_lines(), limit),
            Goal::TwoTrees => self.of_two_trees(position.board().network()),
            Goal::FindKnot => self.of_knot(&position, limit),
        };
        miss.unwrap_or(NOT_A_PUZZLE)
    }

    fn of_move(self, position: &Position, limit: usize) -> Option<usize> {
        let (reduced, winning) = (position.reduced(), winning_moves(position));
        let count = reduced.edge_ids.len();
        if !(1..count).contains(&winning.len()) {
            return None;
        }
        let mut miss = winning.len().saturating_sub(count / 3).div_ceil(2);
        if miss > limit {
            return Some(miss);
        }
        if spare_edges(&reduced.network, 1, self.to_move) > 0 {
            return None;
        }
        let threats = Side::BOTH.map(|side| finishing_moves(position, side).len());
        miss += threats[0] + threats[1];
        miss += lack_of_temptation(position, &winning, self.decoys);
        if miss > limit || !self.is_graded {
            return Some(miss);
        }
        Some(miss + self.off_grade(self.simplest(openings(position, &winning), limit - miss)?))
    }

    fn of_who_wins(self, position: &Position, limit: usize) -> Option<usize> {
        let network = position.board().network();
        let (links, holder) = match self.class {
            Class::Red => (0, Side::Red),
            Class::First => (1, Side::Red),
            Class::Green => (2, Side::Green),
        };
        let off_class = (Class::of(network) as usize).abs_diff(self.class as usize);
        if off_class > 0 && limit < NOT_A_PUZZLE {
            return None;
        }
        if let wrong @ 1.. = off_class + spare_edges(network, links, holder) {
            return Some(NOT_A_PUZZLE + 2 * wrong);
        }
        if self.class != Class::First {
            let harder_start = position.clone().with_to_move(holder.other());
            return Some(self.off_grade(needs_moving_second(&harder_start)?));
        }
        let needs_of =
            |start: &Position, limit| self.simplest(openings(start, &winning_moves(start)), limit);
        let miss = self.off_grade(needs_of(position, limit)?);
        if miss > limit {
            return Some(miss);
        }
        let other = needs_of(&position.clone().with_to_move(self.to_move.other()), 0)?;
        Some(miss + usize::from(grade_of_win(other).saturating_sub(self.grade)))
    }

    fn of_missing_edge(
        self,
        position: &Position,
        lines: &[[u32; 2]],
        limit: usize,
    ) -> Option<usize> {
        let network = position.board().network();
        if Class::of(network) != Class::First || spare_edges(network, 1, Side::Red) > 0 {
            return None;
        }
        let right = RightEdges::of(position).among(lines);
        let voltages = voltages(network);
        let drop = |&[u, v]: &[u32; 2]| voltages[u as usize] - voltages[v as usize];
        let at_terminals = right
            .iter()
            .filter(|ends| ends.iter().any(|it| network.terminals.contains(it)));
        let only_doubles = right.iter().all(|it| network.edges.contains(it));
        let miss = right.len().saturating_sub(lines.len() / 3).div_ceil(2)
            + usize::from(only_doubles)
            + at_terminals
                .count()
                .saturating_sub(self.most_at_terminals)
                .div_ceil(2)
            + finishing_moves(position, Side::Green).len()
            + lack_of_decoys(
                lines.iter().map(|it| (drop(it), right.contains(it))),
                self.decoys,
            );
        if miss > limit || !self.is_graded {
            return Some(miss);
        }
        let mended = right
            .iter()
            .map(|&[u, v]| position_with_edge(position, u, v));
        Some(miss + self.off_grade(self.simplest(mended, limit - miss)?))
    }

    fn of_two_trees(self, network: &Network) -> Option<usize> {
        let trees = two_forests(network);
        let is_whole = trees[0].len() + trees[1].len() == network.edges.len();
        let needs = Needs::of_trees(network, &trees).filter(|_| is_whole)?;
        Some(grade_of_trees(needs).abs_diff(self.grade).into())
    }

    fn of_knot(self, position: &Position, limit: usize) -> Option<usize> {
        let network = position.board().network();
        let (mut trees, labels) = (two_forests(network), islands(network));
        if trees[0].len() + trees[1].len() < network.edges.len() {
            return None;
        }
        let is_tied = |[from, to]: [u32; 2]| labels[from as usize] == labels[to as usize];
        for tree in &mut trees {
            tree.retain(|&edge| is_tied(network.edges[edge]));
        }
        let needs = Needs::of_trees(network, &trees).filter(|it| it.knots > 0)?;
        let off_grade = usize::from(grade_of_knot(needs.largest).abs_diff(self.grade));
        let miss = needs.pairs.saturating_sub(MOST_HANGERS_ON)
            + 3 * (needs.knots - 1)
            + 2 * off_grade
            + (needs.largest + needs.pairs + FEWEST_OUTSIDE).saturating_sub(network.size);
        if miss > limit {
            return Some(miss);
        }
        Some(miss + giveaways(position, &labels, needs.largest, self.grade))
    }

    /// Of the answers that lead to these positions. One that is too easy by over `limit` will do.
    fn simplest(self, positions: impl Iterator<Item = Position>, limit: usize) -> Option<Needs> {
        let mut all = Vec::new();
        for position in positions {
            let needs = needs_moving_second(&position)?;
            if grade_of_win(needs) < self.grade && self.off_grade(needs) > limit {
                return Some(needs);
            }
            all.push(needs);
        }
        all.into_iter()
            .min_by_key(|&it| (grade_of_win(it), it.largest))
    }

    fn off_grade(self, needs: Needs) -> usize {
        let grade = grade_of_win(needs);
        let off = match (grade, self.grade) {
            (own, wanted) if own == wanted => 0,
            (1, 2) | (2, 1) => 1,
            (1 | 2, 3..) | (3.., 1 | 2) => 3,
            // A second knot may come to wait on the first.
            (_, 5) if needs.knots > 1 => 1,
            _ => 2,
        };
        off + needs.largest.saturating_sub(LARGEST_KNOT)
    }
}

/// How far the position is from so many losing moves with a stronger current than any winning one.
pub(super) fn lack_of_temptation(position: &Position, winning: &[EdgeId], decoys: usize) -> usize {
    let reduced = position.reduced();
    let wins = reduced.edge_ids.iter().map(|it| winning.contains(it));
    lack_of_decoys(currents(&reduced.network).into_iter().zip(wins), decoys)
}

/// Each answer comes as its current, and whether it is right.
fn lack_of_decoys(answers: impl Iterator<Item = (f64, bool)>, decoys: usize) -> usize {
    let (mut wrong, mut best) = (Vec::new(), f64::MIN_POSITIVE);
    for (current, is_right) in answers {
        match is_right {
            true => best = best.max(current.abs()),
            false => wrong.push(current.abs()),
        }
    }
    wrong.sort_by(|one, other| other.total_cmp(one));
    let decoy = wrong.get(decoys - 1).unwrap_or(&0.0);
    (6.0 * (TEMPTATION - decoy / best)).ceil() as usize
}

/// With so many imagined edges from A to B: for Red, the edges that two forests cannot take, and for
/// Green, those that they lack to be spanning trees.
fn spare_edges(network: &Network, links: usize, side: Side) -> usize {
    let mut linked = network.clone();
    (linked.edges).extend(std::iter::repeat_n(network.terminals, links));
    let packed: usize = two_forests(&linked).iter().map(Vec::len).sum();
    match side {
        Side::Red => linked.edges.len() - packed,
        Side::Green => 2 * network.size - 2 - packed,
    }
}

fn openings(position: &Position, moves: &[EdgeId]) -> impl Iterator<Item = Position> {
    moves.iter().map(|&edge| position.after_any(Some(edge)))
}

fn needs_moving_second(position: &Position) -> Option<Needs> {
    let (reduced, sets) = (position.reduced(), solve(position).proof.sets);
    let trees = sets.map(|set| reduced.indices(&set));
    Needs::of_win(&reduced.network, position.to_move().other(), &trees)
}
