//! Picks, of many boards, the one that promises to be hardest, for less than measuring one costs.

use super::Request;
use super::grades::Grader;
use super::search::Search;
use crate::games::switching::Position;
use crate::games::switching::opponents::novice;
use crate::games::switching::solver::winning_moves;
use crate::games::{Rules, Side};
use crate::graph::currents::currents;
use crate::rng::Rng;

/// On a board with more edges a shortlist costs much, and being too easy is seldom the trouble.
pub(super) const MOST_SHORTLISTED: usize = 120;
/// The boards that are tried on each scaffold. A longer climb ends on the same few boards.
const STEPS: usize = 10;
/// What trying one costs for each of its edges, in the unit of the grader's budget.
const WORK_AN_EDGE: usize = 3;
/// Each doubling of the resistance makes a board about this many bits harder for Red, and as many
/// easier for Green.
const BITS_A_DOUBLING: f64 = 5.0;
/// What it is worth to have no move to spare.
const BITS_OF_TIGHTNESS: f64 = 2.0;

/// A search, and the edges of its scaffold that a board keeps.
type Draft<'a> = (Search<'a>, Vec<bool>);

/// Whether most boards of the size are too easy for the grade. The drawings are longer than broad,
/// which makes Green's the easier side.
pub(super) fn is_demanding(request: &Request) -> bool {
    let most_edges = match (request.difficulty, request.side) {
        (1 | 2, _) => 0,
        (3, Side::Red) => 22,
        (3, Side::Green) | (4, Side::Red) => 38,
        (4, Side::Green) => 66,
        _ => MOST_SHORTLISTED,
    };
    request.edges <= most_edges
}

pub(super) fn hardest_of<'a>(
    candidates: usize,
    draft: impl Fn(&mut Rng) -> Option<Draft<'a>>,
    grader: &mut Grader,
    rng: &mut Rng,
) -> Option<Draft<'a>> {
    let hardest_of_a_scaffold = |_| {
        let (search, kept) = draft(rng)?;
        grader.spend(STEPS * WORK_AN_EDGE * search.size);
        // Every board counts as too easy, so the climb takes all its steps.
        let hardest = search.climb(kept, STEPS, rng, |it| Some(-ease(it, search.side)))?;
        Some((search, hardest))
    };
    let (search, hardest) = (0..candidates)
        .filter_map(hardest_of_a_scaffold)
        .max_by(|left, right| left.1.miss.total_cmp(&right.1.miss))?;
    Some((search, hardest.kept))
}

/// Above zero, and less on a board that promises to be harder for `side`. It only ranks boards of
/// about one size.
fn ease(start: &Position, side: Side) -> f64 {
    let shape = match side {
        Side::Red => conductance(start),
        Side::Green => 1.0 / conductance(start),
    };
    let opening = if start.to_move() == side {
        chance_of_opening(start) / libm::exp2(BITS_OF_TIGHTNESS)
    } else {
        1.0
    };
    libm::pow(shape, BITS_A_DOUBLING) * opening
}

/// From A to B: high on a short, broad board.
fn conductance(start: &Position) -> f64 {
    let network = start.board().network();
    let edges = network.edges.iter().zip(currents(network));
    let at_a = edges.filter(|(ends, _)| ends.contains(&network.terminals[0]));
    at_a.map(|(_, current)| current.abs()).sum()
}

/// That the novice's first move wins.
fn chance_of_opening(start: &Position) -> f64 {
    let winning = winning_moves(start);
    let odds = novice::odds(start).into_iter();
    let good = odds.filter(|(edge, _)| winning.binary_search(edge).is_ok());
    good.map(|(_, chance)| chance).sum()
}
