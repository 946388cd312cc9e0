//! A reader's own pairs and series: each is checked as it comes, and together they may prove the win.

use super::flaw::{Flaw, way_round};
use crate::games::switching::solver::fold::Step;
use crate::games::switching::ties::{Marks, Proof, Tie};
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Outcome, Rules};
use crate::graph::{are_parallel, groups};

#[derive(Clone, Debug)]
pub struct Folding {
    start: Position,
    steps: Vec<Step>,
    /// The start with the pairs red and the series green.
    folded: Position,
}

impl Folding {
    pub fn new(position: &Position) -> Self {
        Self {
            start: position.clone(),
            steps: Vec::new(),
            folded: position.clone(),
        }
    }

    /// Makes the step that these edges are, given those so far.
    pub fn add(&mut self, edges: [EdgeId; 2]) -> Result<Step, Flaw> {
        let step = self.check(edges)?;
        let mut colours = self.folded.colours().to_vec();
        for edge in edges {
            colours[edge.index()] = step.side().into();
        }
        self.folded = Position::coloured(self.start.board().clone(), colours, self.start.to_move());
        self.steps.push(step);
        Ok(step)
    }

    fn check(&self, edges: [EdgeId; 2]) -> Result<Step, Flaw> {
        let (position, board) = (&self.folded, self.folded.board());
        let is_free = |edge: &EdgeId| position.colours().get(edge.index()) == Some(&Colour::Black);
        if position.outcome().is_some() {
            return Err(Flaw::Decided);
        }
        if let Some(edge) = edges.into_iter().find(|edge| !is_free(edge)) {
            return Err(Flaw::NotFree(edge));
        }
        if edges[0] == edges[1] {
            return Err(Flaw::SameEdge);
        }
        let red = position.edges_of(Colour::Red).map(|edge| board.ends(edge));
        let red = groups(board.vertex_count(), red);
        for edge in edges {
            let [from, to] = board.ends(edge);
            if red.equiv(from, to) {
                return Err(Flaw::Inside(edge));
            }
        }
        if are_parallel(&red, edges.map(|edge| board.ends(edge))) {
            return Ok(Step::Pair(edges));
        }
        match way_round(position, edges) {
            Some(flaw) => Err(flaw),
            None => Ok(Step::Series(edges)),
        }
    }

    /// Once the steps decide the game, those of them that the win rests on. It has no opening,
    /// since it holds whoever is to move.
    pub fn proof(&self) -> Option<Proof> {
        let Outcome::Win(side) = self.folded.outcome()? else {
            return None;
        };
        let own = self.steps.iter().filter(|step| step.side() == side);
        let marks = Marks {
            ties: own.map(|step| Tie::pair(step.edges())).collect(),
            ..Marks::default()
        };
        Some(marks.holding(&self.start, side, None).divided(&self.start))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::solver::fold::tests::{is_true, possible_steps};
    use crate::games::switching::solver::oracle::{check_ties, random_position};
    use crate::rng::Rng;

    fn folded_at_random(position: &Position, rng: &mut Rng) -> Folding {
        let mut folding = Folding::new(position);
        while folding.folded.outcome().is_none() {
            let edges = [(); 2].map(|()| EdgeId::from_index(rng.below(position.colours().len())));
            let mut steps = [Step::Pair(edges), Step::Series(edges)].into_iter();
            let expected = steps.find(|&step| is_true(&folding.folded, step));
            assert_eq!(folding.add(edges).ok(), expected, "{position:?}");
            if possible_steps(&folding.folded).is_empty() {
                break;
            }
        }
        folding
    }

    #[test]
    fn just_the_true_steps_are_accepted_and_what_they_prove_holds() {
        let mut rng = Rng::new(1);
        let mut proofs = 0;
        for _ in 0..400 {
            let position = random_position(&mut rng, 9);
            if let Some(proof) = folded_at_random(&position, &mut rng).proof() {
                check_ties(&position, &proof);
                proofs += 1;
            }
        }
        assert!(proofs > 200, "{proofs}");
    }
}
