//! The path rule: Green cuts the most A–B paths, and Red keeps the most alive after Green's best cut.
//!
//! Both come to one choice, the black edge on the most paths: that is Green's best cut, and Red
//! can make it worse only by taking it away.

use crate::cancel::Control;
use crate::games::switching::solver::finishing_moves;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::games::{Rules, Side};
use crate::graph::adjacency::Adjacency;
use crate::graph::paths::visit_paths;
use crate::graph::{Network, groups};
use crate::rng::Rng;

/// Edges looked at before counting gives way to sampling.
const COUNTING_WORK: usize = 3_000_000;
/// Edges shuffled for all the samples together.
const SAMPLING_WORK: usize = 300_000;

pub fn choose(position: &Position, rng: &mut Rng, control: &Control) -> Option<EdgeId> {
    // No cut comes after an edge that completes Red's line.
    let finishing = match position.to_move() {
        Side::Red => finishing_moves(position, Side::Red),
        Side::Green => Vec::new(),
    };
    if let Some(edge) = rng.pick(&finishing) {
        return Some(edge);
    }
    let (network, edge_ids) = position.open_network();
    let paths = count(&network).or_else(|| sample(&network, rng, control))?;
    let edges = edge_ids.into_iter().zip(paths);
    let black = edges.filter(|&(edge, _)| position.colour(edge) == Colour::Black);
    let most = black.clone().map(|(_, paths)| paths).max()?;
    let best: Vec<EdgeId> = black.filter(|it| it.1 == most).map(|it| it.0).collect();
    rng.pick(&best)
}

/// How many paths pass through each edge; `None` where there are too many to count.
fn count(network: &Network) -> Option<Vec<u32>> {
    let mut paths = vec![0; network.edges.len()];
    let is_complete = visit_paths(network, COUNTING_WORK, |path| {
        path.iter().for_each(|step| paths[step.edge as usize] += 1);
        true
    });
    is_complete.then_some(paths)
}

/// The same for the A–B paths of random spanning trees; `None` once cancelled.
fn sample(network: &Network, rng: &mut Rng, control: &Control) -> Option<Vec<u32>> {
    let mut paths = vec![0; network.edges.len()];
    let mut edges: Vec<(usize, [u32; 2])> = network.edges.iter().copied().enumerate().collect();
    for _ in 0..=SAMPLING_WORK / (edges.len() + network.size) {
        if control.is_cancelled() {
            return None;
        }
        rng.shuffle(&mut edges);
        let mut joined = groups(network.size, []);
        let mut tree = edges.clone();
        tree.retain(|&(_, [from, to])| joined.union(from, to));
        let tree = Adjacency::new(network.size, tree.into_iter());
        for edge in tree.shortest_path(network.terminals) {
            paths[edge] += 1;
        }
    }
    Some(paths)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::Board;
    use crate::games::switching::solver::oracle::random_position;
    use crate::graph::paths::count_paths;
    use crate::graph::testing::network;

    /// The rule word for word: the paths left after this move, and after Green's best cut if it is Red's.
    fn paths_left(position: &Position, edge: EdgeId) -> u64 {
        let next = position.after(edge).unwrap();
        match position.to_move() {
            Side::Green => count_paths(&next.open_network().0, u64::MAX).count,
            Side::Red => next
                .moves()
                .into_iter()
                .map(|cut| paths_left(&next, cut))
                .min()
                .unwrap_or(u64::MAX),
        }
    }

    #[test]
    fn it_follows_the_path_rule() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let position = random_position(&mut rng, 8);
            let left = position
                .moves()
                .into_iter()
                .map(|edge| paths_left(&position, edge));
            let best = if position.to_move() == Side::Red {
                left.max()
            } else {
                left.min()
            };
            if let Some(best) = best {
                let choice = choose(&position, &mut rng, &Control::default()).unwrap();
                assert_eq!(paths_left(&position, choice), best, "{position:?}");
            }
        }
    }

    #[test]
    fn it_finds_the_bottleneck_among_too_many_paths_to_count() {
        let mut edges: Vec<[u32; 2]> = (1..30)
            .flat_map(|high| (1..high).map(move |low| [low, high]))
            .collect();
        edges.push([0, 29]);
        let network = network(30, edges);
        assert_eq!(count(&network), None);
        let position = Position::new(Board::lettered(&network, None), Side::Green);
        let choice = choose(&position, &mut Rng::new(1), &Control::default()).unwrap();
        assert_eq!(position.board().ends(choice), [0, 29]);
    }
}
