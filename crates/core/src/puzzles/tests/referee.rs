//! Who wins, by Nash-Williams' count of edges, with nothing in common with the solver.

use crate::games::switching::Position;
use crate::games::{Rules, Side};
use crate::graph::Network;

/// Red wins moving second exactly when A and B have no room for another edge, and moving first is
/// worth one such edge.
pub(super) fn winner(position: &Position) -> Side {
    let network = position.reduced().network;
    let mut pebbles = Pebbles::of(&network);
    if position.to_move() == Side::Red {
        pebbles.offer(network.terminals);
    }
    if pebbles.offer(network.terminals) {
        Side::Green
    } else {
        Side::Red
    }
}

/// Every set of k vertices with 2k − 2 edges, found by counting. These are the ties of a board
/// without pairs, and it is checked that no set has more.
pub(super) fn ties(network: &Network) -> Vec<Vec<u32>> {
    let mut around = vec![0_usize; network.size];
    for &[from, to] in &network.edges {
        around[from as usize] |= 1 << to;
        around[to as usize] |= 1 << from;
    }
    let (mut edges, mut ties) = (vec![0; 1 << network.size], Vec::new());
    for set in 1..edges.len() {
        let (first, size) = (set.trailing_zeros() as usize, set.count_ones());
        edges[set] = edges[set & (set - 1)] + (around[first] & set).count_ones();
        assert!(edges[set] <= 2 * size - 2);
        if size > 1 && edges[set] == 2 * size - 2 {
            ties.push(Vec::from_iter(
                (0..network.size as u32).filter(|it| set >> it & 1 == 1),
            ));
        }
    }
    ties
}

/// The pebble game of Lee and Streinu. It takes an edge unless some k vertices would then have more
/// than 2k − 2 edges.
struct Pebbles {
    /// For each vertex, the far ends of the edges on which its two pebbles lie.
    spent: Vec<Vec<usize>>,
}

impl Pebbles {
    fn of(network: &Network) -> Self {
        let spent = vec![Vec::new(); network.size];
        let mut pebbles = Self { spent };
        for &ends in &network.edges {
            pebbles.offer(ends);
        }
        pebbles
    }

    fn offer(&mut self, ends: [u32; 2]) -> bool {
        let [u, v] = ends.map(|it| it as usize);
        if u == v {
            return false;
        }
        while self.spent[u].len() + self.spent[v].len() > 1 {
            let mut is_seen = vec![false; self.spent.len()];
            (is_seen[u], is_seen[v]) = (true, true);
            if !self.fetch(u, &mut is_seen) && !self.fetch(v, &mut is_seen) {
                return false;
            }
        }
        self.spent[u].push(v);
        true
    }

    /// Frees a pebble of the vertex by turning round a path that leads to a free one.
    fn fetch(&mut self, vertex: usize, is_seen: &mut [bool]) -> bool {
        for place in 0..self.spent[vertex].len() {
            let next = self.spent[vertex][place];
            if !std::mem::replace(&mut is_seen[next], true)
                && (self.spent[next].len() < 2 || self.fetch(next, is_seen))
            {
                self.spent[vertex].swap_remove(place);
                self.spent[next].push(vertex);
                return true;
            }
        }
        false
    }
}

#[test]
fn it_agrees_with_minimax() {
    use crate::games::switching::solver::oracle::{Minimax, random_position};
    let mut rng = crate::rng::Rng::new(1);
    for _ in 0..300 {
        let position = random_position(&mut rng, 6);
        let truth = Minimax::default().winner(&position);
        assert_eq!(winner(&position), truth, "{position:?}");
    }
}
