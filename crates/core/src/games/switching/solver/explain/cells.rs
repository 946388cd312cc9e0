//! Green's knot as seen from the wall, where its two sets are two trees of cells.

use super::Reason;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::graph::faces::dual;
use crate::graph::groups;

/// Looking for crossings among more edges could take longer than all the rest.
const MOST_EDGES: usize = 20_000;

/// The knot's edges round each cell that it touches, the two shores first. Cells that cuts or
/// series join count as one. `None` where the board's own drawing has no shores.
pub(super) fn cells(position: &Position, reason: &Reason) -> Option<Vec<Vec<EdgeId>>> {
    let board = position.board();
    let points = board
        .points()
        .filter(|_| board.edge_count() <= MOST_EDGES)?;
    let wall = dual(board.network(), points)?;
    let cuts = (position.edges_of(Colour::Green))
        .chain(reason.proof.opening)
        .chain(reason.steps.iter().flat_map(|step| step.edges()));
    let joined = groups(wall.size, cuts.map(|edge| wall.edges[edge.index()]));
    let mut knot = reason.knot.concat();
    knot.sort_unstable();
    let mut sides = vec![Vec::new(); wall.size];
    for edge in knot {
        for cell in wall.edges[edge.index()] {
            sides[joined.find(cell) as usize].push(edge);
        }
    }
    let shores = (wall.terminals).map(|it| std::mem::take(&mut sides[joined.find(it) as usize]));
    sides.retain(|edges| !edges.is_empty());
    sides.sort_unstable();
    Some(shores.into_iter().chain(sides).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::Board;
    use crate::games::switching::solver::reason;
    use crate::games::switching::solver::{Idea, winner, winning_moves};
    use crate::games::{Outcome, Rules, Side};
    use crate::graph::{Network, Point};
    use crate::rng::Rng;

    /// A grid with diagonals and a few edges missing, doubled or coloured. A and B are corners.
    fn random_flat_position(rng: &mut Rng) -> Position {
        let (width, height) = (2 + rng.below(4) as u32, 2 + rng.below(4) as u32);
        let size = width * height;
        let mut edges = Vec::new();
        for vertex in 0..size {
            let (right, up) = (vertex % width + 1 < width, vertex + width < size);
            let ways = [(right, 1), (up, width), (right && up, width + 1)];
            for (_, step) in ways.into_iter().filter(|way| way.0) {
                let count = [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2][rng.below(12)];
                edges.extend(std::iter::repeat_n([vertex, vertex + step], count));
            }
        }
        let point = |vertex: u32| -> Point { [vertex % width, vertex / width].map(f64::from) };
        let colour = |_| [Colour::Red, Colour::Green].get(rng.below(20)).copied();
        let colours = edges.iter().map(colour).map(Option::unwrap_or_default);
        let colours = colours.collect();
        let network = Network {
            size: size as usize,
            edges,
            terminals: [0, size - 1],
        };
        let board = Board::lettered(&network, Some((0..size).map(point).collect()));
        Position::coloured(board, colours, Side::BOTH[rng.below(2)])
    }

    /// The same game on the dual, where Green has Red's part.
    fn on_the_wall(position: &Position) -> Option<Position> {
        let board = position.board();
        let wall = dual(board.network(), board.points()?)?;
        let swapped = position.colours().iter().map(|colour| match colour {
            Colour::Black => Colour::Black,
            Colour::Red => Colour::Green,
            Colour::Green => Colour::Red,
        });
        let (board, to_move) = (Board::lettered(&wall, None), position.to_move().other());
        Some(Position::coloured(board, swapped.collect(), to_move))
    }

    #[test]
    fn the_wall_has_the_solvers_verdict_and_winning_moves() {
        let mut rng = Rng::new(1);
        let mut walls = 0;
        for _ in 0..600 {
            let position = random_flat_position(&mut rng);
            let Some(wall) = on_the_wall(&position) else {
                continue;
            };
            let has_cut = position.outcome() == Some(Outcome::Win(Side::Green));
            assert_eq!(wall.red_has_joined(), has_cut);
            assert_eq!(winner(&wall), winner(&position).other(), "{position:?}");
            assert_eq!(winning_moves(&wall), winning_moves(&position));
            walls += 1;
        }
        assert!(walls > 400, "{walls}");
    }

    #[test]
    fn each_of_greens_sets_is_a_tree_on_the_cells() {
        let mut rng = Rng::new(2);
        let mut knots = 0;
        for _ in 0..1500 {
            let position = random_flat_position(&mut rng);
            let reason = reason(&position);
            if reason.idea != Idea::Cells {
                assert!(reason.idea != Idea::Islands || on_the_wall(&position).is_none());
                continue;
            }
            let beside = |edge: &EdgeId| {
                let cells = (0..).zip(&reason.cells).filter(|it| it.1.contains(edge));
                <[u32; 2]>::try_from(Vec::from_iter(cells.map(|it| it.0))).unwrap()
            };
            let count = reason.cells.len();
            for set in &reason.knot {
                let tree = groups(count, set.iter().map(beside));
                assert_eq!(set.len(), count - 1);
                assert!((0..count as u32).all(|cell| tree.equiv(cell, 0)));
            }
            knots += 1;
        }
        assert!(knots > 10, "{knots}");
    }
}
