//! Finds small ties for either side, with no drawing, from the vectors that `Cover` gives the edges.
//!
//! Every knot of up to six spots can be grown from one edge by adding, again and again, a spot that
//! has two edges or more into the part so far. It is complete when a spot comes with three.

use rustc_hash::FxHashSet;

use crate::games::switching::EdgeId;
use crate::games::switching::ties::{Cover, Tie};

type FreeEdge = (EdgeId, u64);

/// Ties all that it can with up to `size` spots, the smallest first, and stops once that wins.
pub(super) fn tie_all_up_to(size: usize, cover: &mut Cover, work: &mut usize) -> Vec<Tie> {
    let mut ties = Vec::new();
    while !cover.has_won() {
        let free = cover.free_edges();
        let sizes = [2].into_iter().chain(4..=size);
        let Some(tie) = sizes
            .into_iter()
            .find_map(|size| tie_of_size(size, &free, work))
        else {
            break;
        };
        cover.hold(tie.edges());
        ties.push(tie);
    }
    ties
}

/// There must be no smaller one.
fn tie_of_size(size: usize, free: &[FreeEdge], work: &mut usize) -> Option<Tie> {
    let mut growth = Growth {
        free,
        part: Vec::new(),
        seen: FxHashSet::default(),
        work,
    };
    let outside = Vec::from_iter(free.iter().map(|it| it.1).zip(0..));
    growth.grow(outside, size - 1).then_some(())?;
    let edges = growth.part.iter().take(2 * size - 2).map(|&it| free[it]);
    two_trees(&Vec::from_iter(edges))
}

struct Growth<'a> {
    free: &'a [FreeEdge],
    /// Its edges, by their places among the free ones.
    part: Vec<usize>,
    seen: FxHashSet<u64>,
    work: &'a mut usize,
}

impl Growth<'_> {
    /// `outside` has the other edges' vectors, as they are once the part counts as one spot. Equal
    /// ones then lead to the same neighbour.
    fn grow(&mut self, mut outside: Vec<(u64, usize)>, spots_to_add: usize) -> bool {
        *self.work = self.work.saturating_sub(outside.len());
        outside.sort_unstable();
        let least = if self.part.is_empty() { 1 } else { 2 };
        let neighbours = outside.chunk_by(|one, other| one.0 == other.0);
        for neighbour in neighbours.filter(|edges| edges.len() >= least) {
            let count = self.part.len();
            self.part.extend(neighbour.iter().map(|it| it.1));
            let is_found = match spots_to_add {
                1 => neighbour.len() > least,
                _ if *self.work == 0 || !self.is_new() => false,
                _ => self.grow(joined(&outside, neighbour[0].0), spots_to_add - 1),
            };
            if is_found {
                return true;
            }
            self.part.truncate(count);
        }
        false
    }

    fn is_new(&mut self) -> bool {
        let vectors = self.part.iter().map(|&edge| self.free[edge].1);
        self.seen.insert(vectors.fold(0, u64::wrapping_add))
    }
}

/// The other edges, once the one with this vector is held.
fn joined<T: Copy>(edges: &[(u64, T)], held: u64) -> Vec<(u64, T)> {
    let others = edges.iter().filter(|it| it.0 != held);
    others
        .map(|&(vector, edge)| (reduced(vector, held), edge))
        .collect()
}

/// The same for a vector and for its xor with `held`.
fn reduced(vector: u64, held: u64) -> u64 {
    vector.min(vector ^ held)
}

/// By trying every way to halve the edges.
fn two_trees(edges: &[FreeEdge]) -> Option<Tie> {
    let is_forest = |half: &Vec<FreeEdge>| {
        let mut held: Vec<u64> = Vec::new();
        for &(_, vector) in half {
            held.push(held.iter().copied().fold(vector, reduced));
        }
        !held.contains(&0)
    };
    let halved = |choice: u32| {
        [1, 0].map(|bit| {
            let chosen = edges
                .iter()
                .enumerate()
                .filter(|it| (choice >> it.0) & 1 == bit);
            Vec::from_iter(chosen.map(|it| *it.1))
        })
    };
    let choices =
        (0..1_u32 << edges.len()).filter(|it| 2 * it.count_ones() as usize == edges.len());
    let trees = choices
        .map(halved)
        .find(|halves| halves.iter().all(is_forest))?;
    Some(Tie::new(
        trees.map(|tree| tree.iter().map(|it| it.0).collect()),
    ))
}
