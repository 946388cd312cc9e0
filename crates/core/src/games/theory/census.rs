//! A quick lower bound on a game's situations, so that one with too many is refused at once.

use crate::games::nim::Heaps;
use crate::games::switching::Position;
use crate::games::{Game, GameState};
use crate::graph::adjacency::Adjacency;

/// This many situations or more lie within `depth` moves of the start, the start included.
pub(super) fn situations_at_least(start: &GameState, depth: usize) -> u64 {
    if depth == 0 || start.outcome().is_some() {
        return 1;
    }
    let further = match start {
        GameState::Switching(position) => colourings(idle_edges(position), depth),
        GameState::Nim(heaps) => by_smallest_takes(heaps, depth),
        GameState::Digraph(_) => 1,
    };
    further.max(1 + start.move_count())
}

/// The black edges that are neither at one terminal nor on one A–B path. However they are
/// coloured, the game goes on.
fn idle_edges(position: &Position) -> u64 {
    let network = position.reduced().network;
    let path = Adjacency::of(&network).shortest_path(network.terminals);
    let degrees = network.degrees();
    let [at_a, at_b] = network.terminals.map(|it| degrees[it as usize] as usize);
    // The path has one edge at each terminal.
    (network.edges.len() + 1).saturating_sub(path.len() + at_a.min(at_b)) as u64
}

/// The ways in which up to `depth` alternating moves can colour so many edges.
fn colourings(edges: u64, depth: usize) -> u64 {
    let (mut total, mut ways) = (1u64, 1u64);
    for made in 0..edges.min(depth as u64) {
        let movers_edges = made / 2 + 1;
        let Some(in_order) = ways.checked_mul(edges - made) else {
            break;
        };
        ways = in_order / movers_edges;
        total = total.saturating_add(ways);
    }
    total
}

/// The situations that the smallest take alone reaches, on as many heaps as `depth` can empty.
fn by_smallest_takes(heaps: &Heaps, depth: usize) -> u64 {
    let smallest = heaps.rules().count(0);
    let (mut total, mut moves_left) = (1u64, depth as u64);
    for &size in heaps.sizes() {
        let takes = u64::from(size / smallest).min(moves_left);
        moves_left -= takes;
        total = total.saturating_mul(takes + 1);
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::{random_digraph, random_nim, random_switching};
    use crate::games::theory::situations::Situations;
    use crate::rng::Rng;

    #[test]
    fn it_never_counts_more_than_there_are() {
        let rng = &mut Rng::new(1);
        for _ in 0..100 {
            for start in [random_nim(rng), random_digraph(rng), random_switching(rng)] {
                for depth in [0, 1, 2, 3, usize::MAX] {
                    let all = Situations::within(&start, depth, usize::MAX).unwrap();
                    let bound = situations_at_least(&start, depth);
                    assert!(bound <= all.vertices().len() as u64, "{start:?} {depth}");
                }
            }
        }
    }

    #[test]
    fn colourings_are_counted_once_whatever_their_order() {
        // Of four edges: none, 4 with one red, 12 with one of each, 12 with two red, and 6 full.
        let counts = [0, 1, 2, 3, 4, 9].map(|depth| colourings(4, depth));
        assert_eq!(counts, [1, 5, 17, 29, 35, 35]);
        assert!(colourings(1_000_000, usize::MAX) > 1_000_000_000);
    }
}
