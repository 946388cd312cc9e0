//! Marks as they stand in one position, which is what the window draws.

use serde::{Deserialize, Serialize};

use super::marks::{Marks, Tree};
use super::simplest::with_cells;
use super::{MOST_FOLLOWED, Reason};
use crate::games::switching::solver::Step;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::adjacency::Adjacency;
use crate::graph::cycles::signatures;
use crate::graph::{Network, are_parallel, groups};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// The move after which the rest holds.
    pub opening: Option<EdgeId>,
    pub steps: Vec<Step>,
    /// Blue and gold, each sorted.
    pub trees: [Vec<EdgeId>; 2],
    /// The last move, where it broke this tree and the opening mends it.
    pub breach: Option<(Tree, EdgeId)>,
    /// Who wins by the marks after the opening. A supposed move may turn out to lose.
    pub verdict: Option<Side>,
    /// Where they prove the position as it stands.
    pub reason: Option<Reason>,
    pub(super) marks: Marks,
}

/// How far the pencil has come with one colour.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// Among the terminals and all that either colour touches.
    pub pieces: usize,
    pub loops: Vec<EdgeId>,
}

impl Picture {
    /// A player's own marks, whatever they prove. `last` is the move that led to the position.
    pub fn of_marks(marks: &Marks, position: &Position, last: Option<EdgeId>) -> Self {
        let is_black = |edge: &EdgeId| position.colour(*edge) == Colour::Black;
        let opening = (marks.opening.filter(is_black))
            .or_else(|| marks.best_move(position))
            .or_else(|| owed_answer(marks, position, last?));
        let folding = marks.folding(&position.after_any(opening));
        let reason = marks.reason(position, opening);
        Self {
            opening,
            steps: folding.steps().to_vec(),
            trees: (marks.trees.clone()).map(|tree| tree.into_iter().filter(is_black).collect()),
            breach: reason.as_ref().and(breach(marks, position, last)),
            verdict: folding.verdict(&marks.trees).map(|(winner, _)| winner),
            reason,
            marks: marks.clone(),
        }
    }

    /// Just what a reason rests on. It is the reason that `marks` give in this position.
    pub(super) fn of_reason(
        reason: Reason,
        marks: Marks,
        position: &Position,
        last: Option<EdgeId>,
    ) -> Self {
        let opening = reason.proof.opening;
        let mut shown = Marks::of(&reason);
        // A mend is seen to come from the other tree.
        if let Some(edge) = opening.filter(|_| !reason.folds()) {
            shown.paint(edge, Tree::of(edge, &marks.trees));
        }
        Self {
            opening,
            steps: reason.steps.clone(),
            trees: shown.trees,
            breach: breach(&marks, position, last).filter(|_| !reason.folds()),
            verdict: Some(reason.proof.winner),
            reason: Some(with_cells(reason, position)),
            marks,
        }
    }

    /// With the move left for the player to find.
    pub fn without_opening(&self) -> Self {
        Self {
            opening: None,
            ..self.clone()
        }
    }

    pub fn has_trees(&self) -> bool {
        self.trees.iter().any(|tree| !tree.is_empty())
    }

    /// The winner's quickest reply if the loser takes `attack` after the opening.
    pub fn answer(&self, position: &Position, attack: EdgeId) -> Option<EdgeId> {
        let proof = &self.reason.as_ref()?.proof;
        // Without the opening, the answers would not hold yet.
        let sure = proof
            .answer(attack)
            .filter(|_| proof.opening == self.opening)?;
        if position.board().edge_count() > MOST_FOLLOWED {
            return Some(sure);
        }
        let attacked = position.after_any(self.opening).after(attack).ok()?;
        self.marks.best_move(&attacked).or(Some(sure))
    }

    /// The edges that a side has for certain: its own, those of its steps, and a supposed move.
    fn secured(&self, position: &Position, side: Side) -> Vec<EdgeId> {
        let steps = self.steps.iter().filter(|step| step.side() == side);
        let supposed = self.marks.opening.filter(|_| position.to_move() == side);
        (position.edges_of(side.into()))
            .chain(steps.flat_map(|step| step.edges()))
            .chain(supposed.filter(|&edge| self.opening == Some(edge)))
            .collect()
    }

    /// `ground` is where `side` builds: the board for Red, and its dual for Green. Where the trees
    /// `must_span` it, a vertex that neither has reached is a piece too.
    pub fn tallies(
        &self,
        position: &Position,
        side: Side,
        ground: &Network,
        must_span: bool,
    ) -> [Tally; 2] {
        let ends = |edge: &EdgeId| ground.edges[edge.index()];
        let secured = groups(ground.size, self.secured(position, side).iter().map(ends));
        let merged = |edge: &EdgeId| ends(edge).map(|end| secured.find(end));
        let mut touched = Vec::from_iter(self.trees.iter().flatten().flat_map(merged));
        touched.extend(ground.terminals.map(|end| secured.find(end)));
        if must_span {
            touched.extend((0..ground.size as u32).map(|vertex| secured.find(vertex)));
        }
        self.trees.each_ref().map(|tree| {
            let edges: Vec<[u32; 2]> = tree.iter().map(merged).collect();
            let joined = groups(ground.size, edges.iter().copied());
            let mut pieces = Vec::from_iter(touched.iter().map(|&it| joined.find(it)));
            pieces.sort_unstable();
            pieces.dedup();
            let adjacency = Adjacency::new(ground.size, edges.iter().copied().enumerate());
            let cycles = signatures(&adjacency, &edges, |_| true);
            let on_cycles = tree.iter().zip(cycles).filter(|(_, cycle)| *cycle != 0);
            Tally {
                pieces: pieces.len(),
                loops: on_cycles.map(|(&edge, _)| edge).collect(),
            }
        })
    }

    /// The edges of each half of the broken tree, with the end of the breach that it starts from.
    /// `None` where the answer is no mend, but wins some other way.
    pub fn halves(
        &self,
        position: &Position,
        side: Side,
        ground: &Network,
    ) -> Option<[(u32, Vec<EdgeId>); 2]> {
        let (tree, breach) = self.breach?;
        let ends = |edge: &EdgeId| ground.edges[edge.index()];
        let mut edges = Vec::from_iter(position.edges_of(side.into()));
        edges.extend(&self.trees[tree as usize]);
        // A step may rest on the mend, so only those count that hold without it.
        let folding = self.marks.folding(position);
        let steps = folding.steps().iter().filter(|step| step.side() == side);
        edges.extend(steps.flat_map(|step| step.edges()));
        let joined = groups(ground.size, edges.iter().map(ends));
        let half = |end: u32| {
            let within = edges.iter().filter(|edge| joined.equiv(ends(edge)[0], end));
            (end, within.copied().collect())
        };
        let [from, to] = ends(&breach);
        let mend = ends(&self.reason.as_ref()?.proof.opening?);
        are_parallel(&joined, [[from, to], mend]).then(|| [from, to].map(half))
    }
}

/// The partner of an edge that the last move took out of one of the mover's steps.
pub(super) fn owed_answer(marks: &Marks, position: &Position, last: EdgeId) -> Option<EdgeId> {
    let mut colours = position.colours().to_vec();
    colours[last.index()] = Colour::Black;
    let mover = position.to_move();
    let before = Position::coloured(position.board().clone(), colours, mover.other());
    let folding = marks.folding(&before);
    let mut steps = folding.steps().iter().filter(|step| step.side() == mover);
    steps.find_map(|step| step.partner(last))
}

fn breach(marks: &Marks, position: &Position, last: Option<EdgeId>) -> Option<(Tree, EdgeId)> {
    let edge = last?;
    let tree = Tree::of(edge, &marks.trees)?;
    let is_broken = marks.reason(position, None).is_none();
    is_broken.then_some((tree, edge))
}
