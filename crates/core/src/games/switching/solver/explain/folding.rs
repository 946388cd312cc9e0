//! A player's own steps: each is checked as it comes, and together they may prove the win.

use super::cover::Cover;
use super::flaw::{Flaw, way_round};
use super::{Opened, Reason};
use crate::games::switching::solver::fold::Step;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Outcome, Rules, Side};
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

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(super) fn folded(&self) -> &Position {
        &self.folded
    }

    /// Who wins by the steps and, on what they leave, by these two sets; and the edges that prove it.
    pub(super) fn verdict(&self, sets: &[Vec<EdgeId>; 2]) -> Option<(Side, [Vec<EdgeId>; 2])> {
        if let Some(Outcome::Win(winner)) = self.folded.outcome() {
            return Some((winner, Default::default()));
        }
        let reduced = self.folded.reduced();
        let sets = sets.each_ref().map(|set| reduced.indices(set));
        Side::BOTH.into_iter().find_map(|side| {
            let knot = Cover::new(&reduced.network, side).largest(sets.clone())?;
            let named = |set: Vec<usize>| set.into_iter().map(|it| reduced.edge_ids[it]).collect();
            Some((side, knot.map(named)))
        })
    }

    /// Once the steps decide the game, those of them that the win rests on. It has no opening,
    /// since it holds whoever is to move.
    pub fn reason(&self) -> Option<Reason> {
        let (winner, knot) = self.verdict(&Default::default())?;
        let opened = Opened::new(&self.start, winner, None);
        Some(Reason::of(&opened, &self.steps, &knot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::solver::fold::tests::{after_steps, is_true, possible_steps};
    use crate::games::switching::solver::oracle::random_position;
    use crate::rng::Rng;

    fn folding_of(position: &Position, steps: &[Step]) -> Folding {
        let mut folding = Folding::new(position);
        for step in steps {
            folding.add(step.edges()).ok();
        }
        folding
    }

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
    fn true_steps_are_accepted_and_their_answers_win_without_new_ones() {
        let mut rng = Rng::new(1);
        let mut games = 0;
        for _ in 0..400 {
            let mut position = random_position(&mut rng, 9);
            let Some(mut reason) = folded_at_random(&position, &mut rng).reason() else {
                continue;
            };
            let winner = reason.proof.winner;
            let end = after_steps(&position, &reason.steps).unwrap();
            assert_eq!(end.outcome(), Some(Outcome::Win(winner)));
            position = position.with_to_move(winner.other());
            while let Some(attack) = rng.pick(&position.moves()) {
                position.play(attack).unwrap();
                let answer = reason.proof.answer(attack);
                position
                    .play(answer.unwrap_or(reason.proof.sets[0][0]))
                    .unwrap();
                reason = folding_of(&position, &reason.steps).reason().unwrap();
            }
            assert_eq!(position.outcome(), Some(Outcome::Win(winner)));
            games += 1;
        }
        assert!(games > 200, "{games}");
    }
}
