//! What was wrong with a move that gave the win away, and what it allowed.

use serde::{Deserialize, Serialize};

use super::simplest::proof_by_pairs;
use crate::games::switching::solver::fold::{Fold, Step};
use crate::games::switching::solver::winning_moves;
use crate::games::switching::{EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::bridges::relevant_edges;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lapse {
    pub mover: Side,
    pub cause: Option<Cause>,
    /// How the opponent now wins.
    pub allowed: Threat,
    /// The opponent's opening, where one folds.
    pub reply: Option<EdgeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Threat {
    Finish,
    Pairs,
    Knots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The opponent had just taken an edge of a pair or a series, and this partner would have won.
    Unanswered(EdgeId),
    /// No A–B path runs through the edge.
    Idle,
    /// Red edges and pairs tie its ends together already.
    Safe,
    /// Series make it as good as cut.
    Doomed,
}

/// Of the last of `moves`. `None` unless they are legal, and that one gave a win away.
pub fn lapse(start: &Position, moves: &[EdgeId]) -> Option<Lapse> {
    let (&played, earlier) = moves.split_last()?;
    let mut before = start.clone();
    let mut attack = None;
    if let Some((&edge, earlier)) = earlier.split_last() {
        for &edge in earlier {
            before.play(edge).ok()?;
        }
        attack = Some((before.clone(), edge));
        before.play(edge).ok()?;
    }
    let (mover, winning) = (before.to_move(), winning_moves(&before));
    if winning.is_empty() || winning.contains(&played) {
        return None;
    }
    let proof = proof_by_pairs(&before.after(played).ok()?);
    let answer = attack.and_then(|(position, edge)| partner(&position, mover, edge));
    let cause = match answer {
        Some(answer) if winning.contains(&answer) => Some(Cause::Unanswered(answer)),
        _ => waste(&before, played),
    };
    Some(Lapse {
        mover,
        cause,
        allowed: match &proof {
            Some(proof) if proof.ties.is_empty() => Threat::Finish,
            Some(_) => Threat::Pairs,
            None => Threat::Knots,
        },
        reply: proof.and_then(|it| it.opening),
    })
}

/// The other edge of the step of `side` that holds `edge`.
fn partner(position: &Position, side: Side, edge: EdgeId) -> Option<EdgeId> {
    let reduced = position.reduced();
    let mut steps = Fold::of(&reduced.network, side).steps.into_iter();
    steps.find_map(|couple| Step::new(side, &reduced, couple).partner(edge))
}

fn waste(position: &Position, edge: EdgeId) -> Option<Cause> {
    let (open, edge_ids) = position.open_network();
    if !relevant_edges(&open)[edge_ids.binary_search(&edge).ok()?] {
        return Some(Cause::Idle);
    }
    let reduced = position.reduced();
    let index = reduced.edge_ids.binary_search(&edge).ok()?;
    let settles = |side| Fold::of(&reduced.network, side).is_settled(index);
    if settles(Side::Red) {
        Some(Cause::Safe)
    } else {
        settles(Side::Green).then_some(Cause::Doomed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::Board;
    use crate::games::switching::solver::oracle::{Minimax, random_position};
    use crate::graph::testing::network;
    use crate::rng::Rng;

    #[test]
    fn exactly_the_mistakes_are_lapses_and_each_reply_wins() {
        let mut rng = Rng::new(1);
        for _ in 0..400 {
            let start = random_position(&mut rng, 6);
            let (mut position, mut moves) = (start.clone(), Vec::new());
            let mut minimax = Minimax::default();
            while let Some(edge) = rng.pick(&position.moves()) {
                let was_winning = minimax.winner(&position) == position.to_move();
                let is_mistake = was_winning && !minimax.wins(&position, edge);
                moves.push(edge);
                position.play(edge).unwrap();
                let lapse = lapse(&start, &moves);
                assert_eq!(lapse.is_some(), is_mistake);
                let reply = lapse.and_then(|it| it.reply);
                assert!(reply.is_none_or(|it| minimax.wins(&position, it)));
            }
        }
    }

    #[test]
    fn a_lapse_names_its_cause() {
        let cause = |edges: &[[u32; 2]], first, moves: &[usize]| {
            let network = network(6, edges.iter().copied());
            let start = Position::new(Board::lettered(&network, None), first);
            let moves = Vec::from_iter(moves.iter().copied().map(EdgeId::from_index));
            lapse(&start, &moves).unwrap().cause
        };
        let two_pairs = [[0, 2], [0, 2], [2, 1], [2, 1], [2, 3]];
        assert_eq!(
            cause(&two_pairs, Side::Green, &[0, 2]),
            Some(Cause::Unanswered(EdgeId::from_index(1)))
        );
        assert_eq!(cause(&two_pairs[1..], Side::Red, &[1]), Some(Cause::Safe));
        assert_eq!(cause(&two_pairs[1..], Side::Red, &[3]), Some(Cause::Idle));
        let long_way_round = [[0, 1], [0, 2], [2, 3], [3, 1]];
        assert_eq!(
            cause(&long_way_round, Side::Green, &[2]),
            Some(Cause::Doomed)
        );
    }
}
