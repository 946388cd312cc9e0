//! One proof, followed through a game, so that it changes only where the moves force it to.
//!
//! It depends on the moves alone, so a hint and the replay show the same colours.

use serde::{Deserialize, Serialize};

use super::marks::{Marks, Tree};
use super::picture::owed_answer;
use super::simplest::folding_reason;
use super::{Idea, MOST_FOLLOWED, Picture, Reason, reason};
use crate::games::Rules;
use crate::games::switching::solver::winner;
use crate::games::switching::{Colour, EdgeId, Position};

/// A game up to the position whose proof is wanted.
pub struct Story<'a> {
    pub start: &'a Position,
    pub moves: &'a [EdgeId],
    /// The player's own, which are used wherever they prove the win.
    pub marks: &'a Marks,
    /// All of the proof is to be two trees, even what folds.
    pub in_trees: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub picture: Picture,
    pub news: Option<News>,
    /// The winner's latest move still wins, but broke the proof before it.
    pub is_redrawn: bool,
}

/// What the last move did to the proof before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// The loser's move needs no answer.
    Idle,
    /// It took an edge of a step.
    Attack,
    Breach(Tree),
    /// The winner's move keeps the proof whole.
    Kept,
    Redrawn,
}

impl Story<'_> {
    /// `None` once the game is decided.
    pub fn proof(&self) -> Option<Held> {
        let mut position = self.start.clone();
        for &edge in self.moves {
            position.play(edge).ok()?;
        }
        if position.outcome().is_some() {
            return None;
        }
        let with_reason = |marks: Marks| Some((read(&marks, &position)?, marks));
        if let Some((reason, marks)) = with_reason(self.marks.clone()) {
            return Some(Held {
                news: self.news(&marks, &position, false),
                picture: Picture::of_reason(reason, marks, &position, self.last()),
                is_redrawn: false,
            });
        }
        let (marks, is_redrawn) = self.followed().unwrap_or_default();
        let news = self.news(&marks, &position, is_redrawn);
        let picture = match with_reason(marks) {
            Some((reason, marks)) => self.simplified(reason, marks, &position),
            None => fresh(reason(&position), &position),
        };
        Some(Held {
            picture,
            news,
            is_redrawn,
        })
    }

    fn last(&self) -> Option<EdgeId> {
        self.moves.last().copied()
    }

    /// Trees give way only to a win in a move or two, and steps to fewer steps.
    fn simplified(&self, reason: Reason, marks: Marks, position: &Position) -> Picture {
        if self.in_trees {
            return Picture::of_reason(reason, marks, position, self.last());
        }
        let is_clearly_simpler = |it: &Reason| {
            it.difficulty() < reason.difficulty() && (reason.folds() || it.idea < Idea::Steps)
        };
        if let Some(simpler) = folding_reason(position).filter(is_clearly_simpler) {
            return fresh(simpler, position);
        }
        let mut picture = Picture::of_reason(reason, marks, position, self.last());
        number_the_pairs(&mut picture, position);
        picture
    }

    fn news(&self, marks: &Marks, position: &Position, is_redrawn: bool) -> Option<News> {
        let (last, holds) = (self.last()?, marks.reason(position, None).is_some());
        if winner(position) != position.to_move() {
            return holds.then_some(if is_redrawn {
                News::Redrawn
            } else {
                News::Kept
            });
        }
        match Tree::of(last, &marks.trees) {
            _ if holds => Some(News::Idle),
            Some(tree) => Some(News::Breach(tree)),
            None => owed_answer(marks, position, last).map(|_| News::Attack),
        }
    }

    /// The marks in force after the last move, and whether the winner's latest made new ones necessary.
    fn followed(&self) -> Option<(Marks, bool)> {
        if self.start.board().edge_count() > MOST_FOLLOWED {
            return None;
        }
        let mut positions = vec![self.start.clone()];
        for &edge in self.moves {
            positions.push(positions.last()?.after(edge).ok()?);
        }
        let side = winner(positions.last()?);
        let turned = positions.iter().rposition(|it| winner(it) != side);
        let (first, later) = positions[turned.map_or(0, |it| it + 1)..].split_first()?;
        let mut marks = self.drawn_anew(first, self.marks);
        let mut is_redrawn = false;
        for position in later.iter().filter(|it| it.to_move() != side) {
            is_redrawn = marks.reason(position, None).is_none();
            if is_redrawn {
                marks = self.drawn_anew(position, &marks);
            }
        }
        Some((marks, is_redrawn))
    }

    fn drawn_anew(&self, position: &Position, former: &Marks) -> Marks {
        let reason = reason(position);
        let mut marks = Marks::of(&reason);
        if self.in_trees {
            (marks.steps, marks.trees) = (Vec::new(), reason.proof.sets.clone());
        }
        let opened = position.after_any(reason.proof.opening);
        recoloured(marks, &opened, &former.trees)
    }
}

fn fresh(reason: Reason, position: &Position) -> Picture {
    let marks = Marks::of(&reason);
    Picture::of_reason(reason, marks, position, None)
}

/// With the winner's quickest move, where the winner is to move.
fn read(marks: &Marks, position: &Position) -> Option<Reason> {
    if winner(position) == position.to_move() {
        marks.reason(position, Some(marks.best_move(position)?))
    } else {
        marks.reason(position, None)
    }
}

/// Exchanges edges between the trees for as long as that brings back former colours.
fn recoloured(mut marks: Marks, position: &Position, former: &[Vec<EdgeId>; 2]) -> Marks {
    let strays = |marks: &Marks| {
        let stray = |tree: Tree| {
            let edges = marks.trees[tree as usize].iter();
            edges.filter(move |&&edge| Tree::of(edge, former).is_some_and(|it| it != tree))
        };
        Tree::BOTH.into_iter().flat_map(stray).count()
    };
    let mut swapped = marks.clone();
    swapped.trees.reverse();
    marks = std::cmp::min_by_key(marks, swapped, strays);
    let folding = marks.folding(position);
    let is_whole = |marks: &Marks| {
        let verdict = folding.verdict(&marks.trees);
        verdict.is_some_and(|(_, knot)| knot == marks.trees)
    };
    loop {
        let [blue, gold] = &marks.trees;
        let couples = blue
            .iter()
            .flat_map(|&one| gold.iter().map(move |&it| (one, it)));
        let mut exchanges = couples.map(|(one, other)| {
            let mut exchanged = marks.clone();
            exchanged.paint(one, Some(Tree::Gold));
            exchanged.paint(other, Some(Tree::Blue));
            exchanged
        });
        let count = strays(&marks);
        match exchanges.find(|it| strays(it) < count && is_whole(it)) {
            Some(better) => marks = better,
            None => return marks,
        }
    }
}

/// Once the moves have left nothing but pairs in the trees, those are numbered. The colours stay.
fn number_the_pairs(picture: &mut Picture, position: &Position) {
    let Some(proof) = (picture.reason.iter()).find_map(|it| (!it.folds()).then_some(&it.proof))
    else {
        return;
    };
    let opened = position.after_any(proof.opening);
    let loser = proof.winner.other();
    let conceded = |edge: EdgeId| match opened.colour(edge) {
        Colour::Black if Tree::of(edge, &proof.sets).is_none() => loser.into(),
        colour => colour,
    };
    let colours = opened.board().edge_ids().map(conceded).collect();
    let within = Position::coloured(opened.board().clone(), colours, loser);
    let folded =
        folding_reason(&within).and_then(|it| Marks::of(&it).reason(position, proof.opening));
    if let Some(reason) = folded {
        picture.steps.clone_from(&reason.steps);
        picture.reason = Some(reason);
    }
}
