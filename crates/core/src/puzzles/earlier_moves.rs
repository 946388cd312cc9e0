//! Whether the moves before a puzzle are ones that people might make.

use crate::games::Rules;
use crate::games::switching::{EdgeId, Position};
use crate::graph::adjacency::Adjacency;

/// The position after the moves, and how many of them look odd. `None` if the game ends on the way.
pub(super) fn played_out(mut position: Position, moves: &[EdgeId]) -> Option<(Position, usize)> {
    let mut odd = 0;
    for &edge in moves {
        odd += usize::from(!is_natural(&position, edge)?);
        position.play(edge).ok()?;
    }
    position.outcome().is_none().then_some((position, odd))
}

/// A natural move lies on a shortest way from A to B, or on one that is an edge longer. When a single
/// edge would join them, no other move is natural.
fn is_natural(position: &Position, edge: EdgeId) -> Option<bool> {
    let reduced = position.reduced();
    let (network, adjacency) = (&reduced.network, Adjacency::of(&reduced.network));
    let [from_a, from_b] = (network.terminals).map(|it| adjacency.distances(it, |_| true));
    let shortest = from_a[network.terminals[1] as usize];
    let [from, to] = network.edges[*reduced.indices(&[edge]).first()?].map(|it| it as usize);
    let via = |from: usize, to: usize| from_a[from].saturating_add(from_b[to]).saturating_add(1);
    let longest = shortest.checked_add(u32::from(shortest > 1))?;
    Some(from != to && via(from, to).min(via(to, from)) <= longest)
}
