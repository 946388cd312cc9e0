//! Help with the puzzles whose answer is not a move.

use super::two_trees;
use crate::cancel::Control;
use crate::games::hints::{Hint, HintMarks, why};
use crate::games::switching::solver::{Picture, Tree, winner};
use crate::games::switching::{EdgeId, Position};
use crate::games::{GameState, Kind, Rules};
use crate::graph::groups;
use crate::text::msg;

/// Settles one of the two starts, which leaves the other to think about.
pub fn who_wins_hints(position: &Position, proof: Picture) -> Vec<Hint> {
    let side = |side| Kind::Switching.side_label(side);
    let (starter, winner) = (side(position.to_move()), side(winner(position)));
    let state = GameState::from(position.clone());
    vec![
        Hint {
            text: msg!("hint-who-wins", starter = starter, winner = winner),
            marks: HintMarks::None,
        },
        Hint {
            text: why(&state, proof.reason.as_ref()),
            marks: HintMarks::Proof(Box::new(proof)),
        },
    ]
}

pub fn missing_edge_hints(ends: [u32; 2]) -> Vec<Hint> {
    let hint = |key, count: usize| Hint {
        text: msg!(key),
        marks: HintMarks::Vertices(ends[..count].to_vec()),
    };
    vec![hint("hint-one-end", 1), hint("hint-both-ends", 2)]
}

/// One edge of a right painting that is near the player's own: first a correction, or else a new one.
pub fn two_trees_hints(
    position: &Position,
    painted: &[Vec<EdgeId>; 2],
    control: &Control,
) -> Vec<Hint> {
    let trees = nearest_trees(position, painted, control);
    let mut wanted = Vec::new();
    for tree in Tree::BOTH {
        wanted.extend(trees[tree as usize].iter().map(|&edge| (edge, tree)));
    }
    wanted.retain(|&(edge, tree)| Tree::of(edge, painted) != Some(tree));
    wanted.sort_by_key(|&(edge, _)| (Tree::of(edge, painted).is_none(), edge));
    let hint = |&(edge, tree): &(EdgeId, Tree)| {
        let key = match Tree::of(edge, painted) {
            Some(_) => "hint-repaint",
            None => "hint-paint",
        };
        Hint {
            text: msg!(key, edge = edge.number(), colour = tree.name()),
            marks: HintMarks::Edge(edge),
        }
    };
    wanted.first().map(hint).into_iter().collect()
}

/// The solver's two trees, with edges exchanged for as long as that agrees better with the painting.
fn nearest_trees(
    position: &Position,
    painted: &[Vec<EdgeId>; 2],
    control: &Control,
) -> [Vec<EdgeId>; 2] {
    let agreement = |trees: &[Vec<EdgeId>; 2]| {
        let agreeing = |(tree, ours): (&Vec<EdgeId>, &Vec<EdgeId>)| {
            tree.iter().filter(|edge| ours.contains(edge)).count()
        };
        trees.iter().zip(painted).map(agreeing).sum::<usize>()
    };
    let [blue, gold] = two_trees(position);
    let starts = [[blue.clone(), gold.clone()], [gold, blue]];
    let improved = starts.map(|mut trees| {
        while !control.is_cancelled()
            && let Some(better) =
                exchanges(position, &trees).find(|it| agreement(it) > agreement(&trees))
        {
            trees = better;
        }
        trees
    });
    improved
        .into_iter()
        .max_by_key(agreement)
        .unwrap_or_default()
}

/// Every pair of trees that comes of exchanging one blue edge and one gold.
fn exchanges(
    position: &Position,
    trees: &[Vec<EdgeId>; 2],
) -> impl Iterator<Item = [Vec<EdgeId>; 2]> + use<> {
    let (trees, position) = (trees.clone(), position.clone());
    let golds = trees[1].len();
    (0..trees[0].len() * golds).filter_map(move |index| {
        let [mut blue, mut gold] = trees.clone();
        std::mem::swap(&mut blue[index / golds], &mut gold[index % golds]);
        (is_forest(&position, &blue) && is_forest(&position, &gold)).then_some([blue, gold])
    })
}

fn is_forest(position: &Position, edges: &[EdgeId]) -> bool {
    let board = position.board();
    let mut joined = groups(board.vertex_count(), []);
    let mut ends = edges.iter().map(|&edge| board.ends(edge));
    ends.all(|[from, to]| joined.union(from, to))
}
