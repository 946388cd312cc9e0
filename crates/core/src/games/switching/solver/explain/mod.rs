//! Proofs for players: cut down to the part that matters, with the answer to every attack.

mod cells;
mod cover;
mod explanation;
mod flaw;
mod folding;
mod green;
mod held;
mod lapse;
mod marks;
#[cfg(test)]
mod marks_tests;
mod picture;
pub mod reason;
#[cfg(test)]
mod reason_tests;
mod red;
mod simplest;
#[cfg(test)]
mod tests;

pub use explanation::Explanation;
pub use flaw::Flaw;
pub use folding::Folding;
pub use held::{Held, News, Story};
pub use lapse::{Cause, Lapse, lapse};
pub use marks::{Marks, Tree};
pub use picture::{Picture, Tally};
pub use reason::{Idea, Reason};
pub use simplest::{Outline, outline, reason};

use super::{winner, winning_moves};
use crate::games::Side;
use crate::games::switching::{EdgeId, Position, Reduced};
use crate::graph::Network;
use crate::graph::adjacency::Adjacency;
use crate::rng::Rng;

/// Edges packed, over all the tries at a smaller proof.
const WORK: usize = 200_000;
/// Tries at each opening, where the work lasts.
const ROUNDS: usize = 12;
/// Edges read, over all the tries. Each reads the whole board, however little of it is packed.
const READING: usize = 3_000_000;

/// On a board with more edges, each position gets a proof of its own, and any sure answer will do.
const MOST_FOLLOWED: usize = 200;

/// A position after the winner's opening, if the winner has one.
struct Opened {
    winner: Side,
    opening: Option<EdgeId>,
    position: Position,
    reduced: Reduced,
}

impl Opened {
    fn new(position: &Position, winner: Side, opening: Option<EdgeId>) -> Self {
        let position = position.after_any(opening);
        Self {
            winner,
            opening,
            reduced: position.reduced(),
            position,
        }
    }
}

/// A proof on a reduced network.
struct Trimmed {
    sets: [Vec<usize>; 2],
    /// For each vertex, the vertex that stands for it in the proof.
    points: Vec<u32>,
}

/// Explains the win by `opening`. Without one, or given a move that does not win, it takes the
/// winning move with the smallest proof that it finds.
pub fn explain(position: &Position, opening: Option<EdgeId>) -> Explanation {
    let winner = winner(position);
    let openings = openings(position, opening);
    let (mut work, mut rng) = (WORK, Rng::new(0));
    let mut attempt = |opening: Option<EdgeId>, work: &mut usize| {
        let opened = Opened::new(position, winner, opening);
        let network = &opened.reduced.network;
        let trimmed = match winner {
            Side::Red => red::trim(network, &mut rng, work),
            Side::Green => green::trim(network, &mut rng, work),
        };
        Explanation::new(&opened, &trimmed)
    };
    let mut best = attempt(openings[0], &mut work);
    let affordable = READING / position.board().edge_count().max(1);
    let tries = affordable.min(ROUNDS * openings.len());
    for &opening in openings.iter().cycle().take(tries).skip(1) {
        if work == 0 || best.size() == 0 {
            break;
        }
        best = std::cmp::min_by_key(best, attempt(opening, &mut work), Explanation::size);
    }
    best
}

/// Never empty. Those on short A–B paths come first, since the work may not last for all.
fn openings(position: &Position, asked: Option<EdgeId>) -> Vec<Option<EdgeId>> {
    let mut winning = winning_moves(position);
    if winning.is_empty() {
        return vec![None];
    }
    if asked.is_some_and(|edge| winning.contains(&edge)) {
        return vec![asked];
    }
    let reduced = position.reduced();
    let detours = detours(&reduced.network);
    winning.sort_by_cached_key(|edge| reduced.edge_ids.binary_search(edge).map(|it| detours[it]));
    winning.into_iter().map(Some).collect()
}

/// For each edge, the length of a shortest A–B walk through it.
fn detours(network: &Network) -> Vec<u64> {
    let adjacency = Adjacency::of(network);
    let [from_a, from_b] = network
        .terminals
        .map(|it| adjacency.distances(it, |_| true));
    let via =
        |from: u32, to: u32| u64::from(from_a[from as usize]) + 1 + u64::from(from_b[to as usize]);
    let shortest = |&[from, to]: &[u32; 2]| via(from, to).min(via(to, from));
    network.edges.iter().map(shortest).collect()
}

/// Charges for one pass over a network.
fn spend(work: &mut usize, network: &Network) {
    *work = work.saturating_sub(network.edges.len() + network.size);
}
