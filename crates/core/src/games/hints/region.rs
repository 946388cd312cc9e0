//! Where to look: a few moves that hold a best one, and a wrong one too where there is any.

use crate::games::nim::{Heaps, Take};
use crate::games::switching::{EdgeId, Position};
use crate::games::{Game, GameState, Move};
use crate::graph::adjacency::Adjacency;
use crate::rng::Rng;
use crate::text::{Message, msg};

/// `choice` is one of the sorted `best`.
pub(super) fn around(state: &GameState, choice: Move, best: &[Move]) -> (Message, Vec<Move>) {
    // Seeded by the position alone, so that asking again narrows nothing down.
    let rng = &mut Rng::new(state.move_count());
    let (text, mut region) = match (state, choice) {
        (GameState::Switching(position), Move::Edge(edge)) => {
            let near = nearest_edges(position, edge, rng);
            let size = (near.len() / 2).clamp(3, 6);
            (msg!("hint-look-edges"), mixed(choice, &near, size, best))
        }
        (GameState::Nim(heaps), Move::Take(take)) => in_heaps(heaps, take, rng),
        (GameState::Switching(_) | GameState::Nim(_) | GameState::Digraph(_), _) => {
            let mut arcs = state.moves();
            rng.shuffle(&mut arcs);
            let size = arcs.len().div_ceil(2).clamp(2, 6);
            (msg!("hint-look-arcs"), mixed(choice, &arcs, size, best))
        }
    };
    region.sort_unstable();
    (text, region)
}

/// `choice`, the first wrong move of `others`, and the first of the rest, up to `size` in all.
fn mixed(choice: Move, others: &[Move], size: usize, best: &[Move]) -> Vec<Move> {
    let wrong = others.iter().find(|it| best.binary_search(it).is_err());
    let rest = others
        .iter()
        .filter(|&it| *it != choice && Some(it) != wrong);
    let all = [&choice].into_iter().chain(wrong).chain(rest);
    all.copied().take(size).collect()
}

/// The black edges, outwards from one end of `edge`, so that it is not the middle of the region.
fn nearest_edges(position: &Position, edge: EdgeId, rng: &mut Rng) -> Vec<Move> {
    let board = position.board();
    let centre = board.ends(edge)[rng.below(2)];
    let steps = Adjacency::of(&board.network()).distances(centre, |_| true);
    let mut edges = position.moves();
    rng.shuffle(&mut edges);
    let distance = |end: u32| u64::from(steps[end as usize]);
    edges.sort_by_key(|&it| board.ends(it).map(distance).iter().sum::<u64>());
    edges.into_iter().map(Move::Edge).collect()
}

fn in_heaps(heaps: &Heaps, take: Take, rng: &mut Rng) -> (Message, Vec<Move>) {
    const COUNTS: u32 = 12;
    let rules = heaps.rules();
    let options = |heap: u32| rules.counts_up_to(heaps.sizes()[heap as usize]);
    let takes = |heap: u32, first: u32| {
        let counts = (first..options(heap))
            .take(COUNTS as usize)
            .map(|it| rules.count(it));
        counts.map(move |count| Move::Take(Take { heap, count }))
    };
    let rank = rules.counts_up_to(take.count) - 1;
    let first = rank.saturating_sub(rng.below(COUNTS as usize) as u32);
    let first = first.min(options(take.heap).saturating_sub(COUNTS));
    let mut region: Vec<Move> = takes(take.heap, first).collect();
    let others = heaps.live().map(|it| it.0).filter(|&it| it != take.heap);
    let others: Vec<u32> = others.collect();
    let text = match rng.pick(&others) {
        None => msg!("hint-look-end"),
        Some(_) if others.len() == 1 && region.len() > 1 => {
            msg!("hint-look-heap", heap = take.heap + 1)
        }
        Some(other) => {
            region.extend(takes(other, 0));
            let (one, another) = (other.min(take.heap) + 1, other.max(take.heap) + 1);
            msg!("hint-look-heaps", one = one, another = another)
        }
    };
    (text, region)
}
