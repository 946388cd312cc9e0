//! One board under other numbers. Boards that are merely alike come from the generator.

use super::{Board, Position};
use crate::games::interface::Variants;
use crate::games::{GameState, Rules};
use crate::rng::Rng;

impl Variants for Position {
    fn disguised(&self, rng: &mut Rng) -> GameState {
        let (old, mut network) = (self.board(), self.board().network().clone());
        let mut order: Vec<_> = old.edge_ids().collect();
        rng.shuffle(&mut order);
        network.edges = order.iter().map(|&edge| old.ends(edge)).collect();
        let names = (0..network.size as u32).map(|vertex| old.name(vertex));
        let board = Board::named(&network, names, old.points().map(<[_]>::to_vec));
        let colours = order.iter().map(|&edge| self.colour(edge)).collect();
        Position::coloured(board, colours, self.to_move()).into()
    }

    fn may_equal(&self, other: &GameState) -> bool {
        other
            .switching()
            .is_some_and(|other| profile(self) == profile(other))
    }
}

/// Each edge's colour, with the degrees of its ends and whether they are terminals.
fn profile(position: &Position) -> Vec<(u8, Vec<(u32, bool)>)> {
    let network = position.board().network();
    let degrees = network.degrees();
    let end = |vertex: u32| {
        (
            degrees[vertex as usize],
            network.terminals.contains(&vertex),
        )
    };
    let edges = position.colours().iter().zip(&network.edges);
    let edges = edges.map(|(&colour, ends)| (colour as u8, sorted(ends.map(end).to_vec())));
    sorted(edges.collect())
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items
}
