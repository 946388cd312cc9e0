//! What every layout promises, on boards of awkward shapes.

use super::*;
use crate::graph::crossings::cross;
use crate::graph::geometry::{distance_to_segment, edge_curves};
use crate::graph::testing::{grid, network};

#[test]
fn terminals_are_outermost_and_nothing_touches() {
    let complete = (0..6).flat_map(|to| (0..to).map(move |from| [from, to]));
    let mut path = network(14, (1..14).map(|it| [it - 1, it]));
    path.terminals = [0, 5];
    for board in [
        network(2, []),
        network(2, [[0, 1], [0, 1], [0, 0]]),
        network(3, [[0, 1], [0, 2], [2, 1]]),
        network(6, complete),
        network(9, (2..9).flat_map(|it| [[0, it], [it, 1]])),
        network(12, [[0, 2], [1, 3], [4, 5], [5, 6], [6, 4]]),
        path,
        grid(20),
    ] {
        let points = layout(&board);
        assert_eq!(points, layout(&board));
        let [a, b] = board.terminals.map(|it| points[it as usize][0]);
        let between = points.iter().filter(|it| a < it[0] && it[0] < b);
        assert_eq!(between.count(), board.size - 2, "{board:?}");
        let [low, high] = bounds(points.iter().copied());
        assert!(high[0] - low[0] > high[1] - low[1], "{board:?}");
        for (vertex, &point) in (0..).zip(&points) {
            let close = points.iter().filter(|&&it| distance(it, point) < 0.2);
            assert_eq!(close.count(), 1, "{board:?}");
            for edge in board.edges.iter().filter(|it| !it.contains(&vertex)) {
                let [from, to] = edge.map(|it| points[it as usize]);
                assert!(distance_to_segment(point, from, to) > 0.08, "{board:?}");
            }
        }
    }
}

#[test]
fn a_grid_has_no_crossings() {
    for board in [grid(4), grid(8), grid(25)] {
        let points = layout(&board);
        let lines = || {
            board
                .edges
                .iter()
                .map(|edge| edge.map(|it| points[it as usize]))
        };
        assert!(!lines().any(|one| lines().any(|other| cross(&one, &other))));
    }
}

#[test]
fn parallel_edges_bow_apart_and_loops_close() {
    let points = [[0.0, 0.0], [1.0, 0.0]];
    let curves = edge_curves(&[[0, 1], [0, 1], [1, 0], [0, 0]], &points);
    let middle = |edge: usize| curves[edge][curves[edge].len() / 2];
    assert_eq!(curves[1], points);
    assert!(middle(0)[1] < -0.1 && middle(2)[1] > 0.1);
    assert_eq!(
        (curves[2][0], curves[3].last()),
        (points[1], Some(&points[0]))
    );
    assert!(middle(3)[0] < -0.2, "the loop keeps away from the edges");
}
