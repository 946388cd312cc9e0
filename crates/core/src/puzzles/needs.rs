//! The ties into which two trees fall: how many, how large, and which knots wait on others.

use crate::games::Side;
use crate::graph::Network;
use crate::graph::adjacency::Adjacency;
use crate::graph::cycles::signatures;

/// Vertices and edges are bits of one number.
pub(super) const MOST_VERTICES: usize = 64;

/// A set of the trees' edges, by their places in the first tree and then the second.
type Edges = u128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Needs {
    pub(super) pairs: usize,
    pub(super) knots: usize,
    /// The vertices or cells of the largest knot, or 0.
    pub(super) largest: usize,
    /// The knots that are no ties until another knot is tied.
    pub(super) waiting: usize,
}

impl Needs {
    /// What the win of `side` rests on, among two trees that prove it. `None` if they do not.
    pub(super) fn of_win(network: &Network, side: Side, trees: &[Vec<usize>; 2]) -> Option<Self> {
        let vectors = vectors(network, side);
        let mut supports = supports(&vectors, trees, Some(network.edges.len()))?;
        let needed = supports.pop()?;
        Some(Self::among(&supports, needed))
    }

    /// All of Red's ties in two forests that join the same vertices.
    pub(super) fn of_trees(network: &Network, trees: &[Vec<usize>; 2]) -> Option<Self> {
        let supports = supports(&vectors(network, Side::Red), trees, None)?;
        Some(Self::among(&supports, Edges::MAX))
    }

    /// Edges that rest on each other make one tie, so they have the same supports.
    fn among(supports: &[Edges], needed: Edges) -> Self {
        let mut supports = supports.to_vec();
        let mut places = 0..;
        supports.retain(|_| places.next().is_some_and(|it| needed >> it & 1 == 1));
        supports.sort_unstable();
        let (mut needs, mut knots) = (Self::default(), Vec::<Edges>::new());
        for tie in supports.chunk_by(Edges::eq) {
            if tie.len() <= 2 {
                needs.pairs += 1;
                continue;
            }
            needs.knots += 1;
            needs.largest = needs.largest.max(tie.len() / 2 + 1);
            needs.waiting += usize::from(knots.iter().any(|it| it & !tie[0] == 0));
            knots.push(tie[0]);
        }
        needs
    }
}

/// For each edge and then the link from A to B. Some edges can stand in for another exactly when
/// the xor of their numbers is its own.
fn vectors(network: &Network, side: Side) -> Vec<u64> {
    let edges = network.linked_edges();
    match side {
        Side::Red => Vec::from_iter(edges.iter().map(|[from, to]| (1 << from) ^ (1 << to))),
        Side::Green => {
            let adjacency = Adjacency::new(network.size, edges.iter().copied().enumerate());
            signatures(&adjacency, &edges, |_| true)
        }
    }
}

/// For each edge of the trees, and then the link: all the edges that it rests on, however remotely.
fn supports(vectors: &[u64], trees: &[Vec<usize>; 2], link: Option<usize>) -> Option<Vec<Edges>> {
    let spans = [
        Span::of(vectors, &trees[0], 0),
        Span::of(vectors, &trees[1], trees[0].len()),
    ];
    let mut supports = Vec::new();
    for (tree, other) in trees.iter().zip(spans.iter().rev()) {
        for &edge in tree {
            supports.push(other.stand_ins(vectors[edge])? | 1 << supports.len());
        }
    }
    let count = supports.len();
    if let Some(link) = link {
        supports.push(spans[0].stand_ins(vectors[link])? | spans[1].stand_ins(vectors[link])?);
    }
    for through in 0..count {
        let further = supports[through];
        for own in &mut supports {
            if *own >> through & 1 == 1 {
                *own |= further;
            }
        }
    }
    Some(supports)
}

/// A tree's vectors after Gaussian elimination, each with the edges whose xor it is.
struct Span(Vec<(u64, Edges)>);

impl Span {
    fn of(vectors: &[u64], tree: &[usize], first_place: usize) -> Self {
        let mut span = Self(Vec::with_capacity(tree.len()));
        for (place, &edge) in (first_place..).zip(tree) {
            let (rest, edges) = span.reduced(vectors[edge]);
            span.0.push((rest, edges | 1 << place));
        }
        span
    }

    fn reduced(&self, mut vector: u64) -> (u64, Edges) {
        let mut edges = 0;
        for &(row, its_edges) in &self.0 {
            if vector ^ row < vector {
                (vector, edges) = (vector ^ row, edges ^ its_edges);
            }
        }
        (vector, edges)
    }

    fn stand_ins(&self, vector: u64) -> Option<Edges> {
        let (rest, edges) = self.reduced(vector);
        (rest == 0).then_some(edges)
    }
}
