//! One tie, and a chain of them.

use serde::{Deserialize, Serialize};

use super::Cover;
use crate::games::switching::solver::finishing_moves;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Rules, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tree {
    #[default]
    Blue,
    Gold,
}

/// Blue edges and gold ones, each sorted. It holds where either colour can stand in for the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tie(pub [Vec<EdgeId>; 2]);

/// Ties that hold one after another. They prove the win once they join A to B, or shore to shore.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub side: Side,
    /// The side's own move, which comes before the ties.
    pub opening: Option<EdgeId>,
    pub ties: Vec<Tie>,
}

impl Tree {
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Gold];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Gold => "gold",
        }
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl Tie {
    pub fn new(mut trees: [Vec<EdgeId>; 2]) -> Self {
        trees.iter_mut().for_each(|tree| tree.sort_unstable());
        Self(trees)
    }

    /// Red's pair, or Green's series.
    pub fn pair([one, other]: [EdgeId; 2]) -> Self {
        Self([vec![one.min(other)], vec![one.max(other)]])
    }

    pub fn tree(&self, tree: Tree) -> &[EdgeId] {
        &self.0[tree as usize]
    }

    pub fn edges(&self) -> impl Iterator<Item = EdgeId> {
        self.0.iter().flatten().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// How many vertices or cells it ties, where it has no edge to spare.
    pub fn size(&self) -> usize {
        1 + self.0[0].len().min(self.0[1].len())
    }

    pub fn colour_of(&self, edge: EdgeId) -> Option<Tree> {
        let holds = |tree: &Tree| self.tree(*tree).binary_search(&edge).is_ok();
        Tree::BOTH.into_iter().find(holds)
    }

    /// `None` rubs the edge out.
    pub fn paint(&mut self, edge: EdgeId, tree: Option<Tree>) {
        *self = self.filtered(|it| it != edge);
        if let Some(tree) = tree {
            let edges = &mut self.0[tree as usize];
            edges.insert(edges.partition_point(|&it| it < edge), edge);
        }
    }

    pub fn filtered(&self, keeps: impl Fn(EdgeId) -> bool) -> Self {
        let kept = |tree: &Vec<EdgeId>| tree.iter().copied().filter(|&it| keeps(it)).collect();
        Self(self.0.each_ref().map(kept))
    }
}

impl Proof {
    /// With no opening and no ties.
    pub fn empty(side: Side) -> Self {
        Self {
            side,
            opening: None,
            ties: Vec::new(),
        }
    }

    /// The vertices or cells of each tie.
    pub fn sizes(&self) -> Vec<usize> {
        self.ties.iter().map(Tie::size).collect()
    }

    /// 0 where there is no tie.
    pub fn largest(&self) -> usize {
        self.ties.iter().map(Tie::size).max().unwrap_or(0)
    }

    /// Whether it needs no knot.
    pub fn is_all_pairs(&self) -> bool {
        self.largest() <= 2
    }

    /// The opening, and all that is tied.
    pub fn edges(&self) -> impl Iterator<Item = EdgeId> {
        let tied = self.ties.iter().flat_map(Tie::edges);
        self.opening.into_iter().chain(tied)
    }

    /// All its ties as one.
    pub fn trees(&self) -> Tie {
        let all_of = |tree| {
            self.ties
                .iter()
                .flat_map(|it| it.tree(tree))
                .copied()
                .collect()
        };
        Tie::new(Tree::BOTH.map(all_of))
    }

    /// The opening is a step, and so is each tie.
    pub fn step_count(&self) -> usize {
        self.opening.iter().len() + self.ties.len()
    }

    /// `None` for the opening, and past the last step.
    pub fn tie_at(&self, step: usize) -> Option<&Tie> {
        self.ties.get(step.checked_sub(self.opening.iter().len())?)
    }

    pub fn first_steps(&self, count: usize) -> Self {
        let ties = count.saturating_sub(self.opening.iter().len());
        Self {
            side: self.side,
            opening: self.opening.filter(|_| count > 0),
            ties: self.ties.iter().take(ties).cloned().collect(),
        }
    }

    /// The position with the opening made, and every tied edge in the side's colour.
    pub fn applied_to(&self, position: &Position) -> Position {
        let mut colours = position.colours().to_vec();
        for edge in self.edges() {
            colours[edge.index()] = self.side.into();
        }
        let to_move = match self.opening {
            Some(_) => self.side.other(),
            None => position.to_move(),
        };
        Position::coloured(position.board().clone(), colours, to_move)
    }

    /// Whether the ties decide the game.
    pub fn is_complete(&self, position: &Position) -> bool {
        Cover::of(&self.applied_to(position), self.side).has_won()
    }

    /// A complete proof without the ties that it can spare, and with the rest divided into knots.
    pub fn divided(&self, position: &Position) -> Self {
        let cover = Cover::of(&position.after_any(self.opening), self.side);
        Self {
            ties: cover.needed_knots(&self.trees()),
            ..self.first_steps(1)
        }
    }

    /// The edge that keeps every tie whole if the other side takes `attack` after the opening.
    /// `None` where that breaks nothing.
    pub fn mend(&self, position: &Position, attack: EdgeId) -> Option<EdgeId> {
        let index = (self.ties.iter()).position(|it| it.colour_of(attack).is_some())?;
        let earlier = self.first_steps(self.opening.iter().len() + index);
        let (tie, cover) = (&self.ties[index], earlier.applied_to(position));
        let broken = tie.colour_of(attack)?;
        let rest = tie.filtered(|edge| edge != attack);
        let is_covered = Cover::of(&cover, self.side).covered(rest.tree(broken));
        let mut others = tie.tree(broken.other()).iter().copied();
        others.find(|edge| !is_covered[edge.index()])
    }

    /// The reply to `attack` after the opening: one that ends the game, or else the mend.
    pub fn answer(&self, position: &Position, attack: EdgeId) -> Option<EdgeId> {
        let mend = self.mend(position, attack)?;
        let attacked = position.after_any(self.opening).after(attack).ok()?;
        Some(finishing_move(&attacked, self.side).unwrap_or(mend))
    }

    /// For a complete proof whose side is to move: a move after which it still holds.
    pub fn next_move(&self, position: &Position) -> Option<EdgeId> {
        let is_black = |edge: &EdgeId| position.colour(*edge) == Colour::Black;
        let nearest_the_end = self.ties.iter().rev().flat_map(Tie::edges).find(is_black);
        (finishing_move(position, self.side).or(self.opening)).or(nearest_the_end)
    }
}

fn finishing_move(position: &Position, side: Side) -> Option<EdgeId> {
    finishing_moves(position, side).first().copied()
}
