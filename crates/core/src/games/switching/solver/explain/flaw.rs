//! Why two edges are neither a pair nor a series, with a way on the board that shows it.

use crate::games::switching::{EdgeId, Position};
use crate::graph::adjacency::Adjacency;
use crate::graph::{Network, membership};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The steps so far have decided the game.
    Decided,
    SameEdge,
    /// It is coloured, in an earlier step, or not on the board.
    NotFree(EdgeId),
    /// Its ends are in one group already.
    Inside(EdgeId),
    /// They join different groups, and this A–B path runs through `edge` but not the other.
    Path {
        edge: EdgeId,
        way: Vec<EdgeId>,
    },
    /// The same with a ring, where no such path was met.
    Ring {
        edge: EdgeId,
        way: Vec<EdgeId>,
    },
}

/// A path or a ring through one of two black edges that avoids the other. A series has none.
pub fn way_round(position: &Position, edges: [EdgeId; 2]) -> Option<Flaw> {
    let board = position.board();
    let (mut rest, mut edge_ids) = position.open_network();
    edge_ids.retain(|edge| !edges.contains(edge));
    rest.edges = edge_ids.iter().map(|&edge| board.ends(edge)).collect();
    let linked = Adjacency::new(rest.size, rest.linked_edges().into_iter().enumerate());
    let link = rest.edges.len();
    let flaws = edges.into_iter().filter_map(|edge| {
        let [from, to] = board.ends(edge);
        let others = (to_terminals(&rest, [from, to]))
            .or_else(|| to_terminals(&rest, [to, from]))
            .map_or_else(
                || linked.shortest_path([from, to]),
                |it| [it, vec![link]].concat(),
            );
        let real = others.iter().filter_map(|&it| edge_ids.get(it).copied());
        let mut way: Vec<EdgeId> = real.chain([edge]).collect();
        way.sort_unstable();
        match others.contains(&link) {
            true => Some(Flaw::Path { edge, way }),
            false => (!others.is_empty()).then_some(Flaw::Ring { edge, way }),
        }
    });
    flaws.min_by_key(|flaw| matches!(flaw, Flaw::Ring { .. }))
}

/// A shortest way from the first vertex to A, and then one from the second to B that keeps off it.
fn to_terminals(network: &Network, [first, second]: [u32; 2]) -> Option<Vec<usize>> {
    let [a, b] = network.terminals;
    let way = |ends: [u32; 2], closed: &[u32]| {
        let is_closed = membership(network.size, closed.iter().map(|&it| it as usize));
        let is_clear = |ends: [u32; 2]| ends.iter().all(|&end| !is_closed[end as usize]);
        let edges = network.edges.iter().copied().enumerate();
        let way =
            Adjacency::new(network.size, edges.filter(|it| is_clear(it.1))).shortest_path(ends);
        (is_clear(ends) && (ends[0] == ends[1] || !way.is_empty())).then_some(way)
    };
    let to_a = way([first, a], &[second, b])?;
    let used = to_a.iter().flat_map(|&edge| network.edges[edge]).chain([a]);
    let to_b = way([second, b], &Vec::from_iter(used))?;
    Some([to_a, to_b].concat())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rules;
    use crate::games::switching::solver::oracle::random_position;
    use crate::rng::Rng;

    #[test]
    fn the_way_shown_is_a_path_or_a_ring_through_just_one_of_the_edges() {
        let mut rng = Rng::new(1);
        let mut paths = 0;
        for _ in 0..1000 {
            let position = random_position(&mut rng, 10);
            let mut moves = position.moves();
            rng.shuffle(&mut moves);
            let Some(&edges) = moves.first_chunk() else {
                continue;
            };
            let mut cycle = position.board().network().clone();
            let (edge, way, link) = match way_round(&position, edges) {
                Some(Flaw::Path { edge, way }) => (edge, way, Some(cycle.terminals)),
                Some(Flaw::Ring { edge, way }) => (edge, way, None),
                _ => continue,
            };
            assert_eq!(
                edges.map(|it| way.contains(&it)),
                edges.map(|it| it == edge)
            );
            cycle.edges =
                Vec::from_iter(way.iter().map(|&it| position.board().ends(it)).chain(link));
            assert!(cycle.degrees().iter().all(|it| [0, 2].contains(it)));
            paths += usize::from(link.is_some());
        }
        assert!(paths > 400, "{paths}");
    }
}
