//! Bridg-It, the switching game on a grid, which whoever starts wins.

use crate::games::switching::{Board, Position};
use crate::games::{GameState, Side};
use crate::graph::{Network, Point};
use crate::level::Level;
use crate::text::{Message, msg};

/// The largest whose n² + (n − 1)² edges stay within a million.
const LARGEST: u32 = 707;

/// A grid of n rows and n − 1 columns between A and B, with its edges row by row.
pub fn bridg_it(n: u32) -> Result<Level, Message> {
    if !(2..=LARGEST).contains(&n) {
        return Err(msg!("bridg-it-size", largest = LARGEST));
    }
    let vertex = |row: u32, column: u32| match column {
        0 => 0,
        _ if column == n => 1,
        _ => 1 + row * (n - 1) + column,
    };
    let mut edges = Vec::new();
    for row in 0..n {
        if row > 0 {
            edges.extend((1..n).map(|column| [vertex(row - 1, column), vertex(row, column)]));
        }
        edges.extend((0..n).map(|column| [vertex(row, column), vertex(row, column + 1)]));
    }
    // The terminals stand back, so that their edges fan out at angles that can be told apart.
    let (middle, setback) = (f64::from(n - 1) / 2.0, (f64::from(n) / 3.0).max(1.0));
    let mut points: Vec<Point> = vec![
        [1.0 - setback, middle],
        [f64::from(n - 1) + setback, middle],
    ];
    for row in (0..n).rev() {
        points.extend((1..n).map(|column| [f64::from(column), f64::from(row)]));
    }
    let network = Network {
        size: points.len(),
        edges,
        terminals: [0, 1],
    };
    let start = Position::new(Board::lettered(&network, Some(points)), Side::Red);
    Ok(Level::new(format!("Bridg-It {n}"), GameState::from(start)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::solver::winning_moves;

    #[test]
    fn the_first_player_wins_with_any_opening() {
        for n in [2, 3, 4, 9, 30] {
            let level = bridg_it(n).unwrap();
            let position = level.start.switching().unwrap();
            let edges = (n * n + (n - 1) * (n - 1)) as usize;
            assert_eq!(position.board().edge_count(), edges);
            assert_eq!(position.board().irregularities(), []);
            for side in Side::BOTH {
                assert_eq!(
                    winning_moves(&position.clone().with_to_move(side)).len(),
                    edges
                );
            }
        }
    }

    #[test]
    fn sizes_out_of_range_are_refused() {
        for n in [0, 1, LARGEST + 1, u32::MAX] {
            let refusal = bridg_it(n).unwrap_err().to_string();
            assert_eq!(refusal, "the size of Bridg-It must be from 2 to 707");
        }
    }
}
