//! The wall and the collapsed board, on the campaign's boards.

use super::campaign;
use crate::games::Side;
use crate::games::switching::Position;
use crate::games::switching::ties::{Collapsed, Ground, simplest_proof};
use crate::graph::Point;
use crate::graph::crossings::cross;
use crate::graph::geometry::{bounds, distance, distance_to_line, edge_curves};
use crate::graph::wall::Wall;

/// What a phone of 390×780 gives a board, in points.
const PHONE: Point = [310.0, 400.0];

fn boards() -> impl Iterator<Item = (&'static str, &'static Position)> {
    let entries = campaign().entries();
    entries.filter_map(|entry| Some((entry.id.as_str(), entry.level.start.switching()?)))
}

fn meet(one: &[Point], other: &[Point]) -> bool {
    let meets = |piece: &[Point]| other.windows(2).any(|it| cross(piece, it));
    one.windows(2).any(meets)
}

#[test]
fn each_link_of_a_wall_crosses_no_edge_but_its_own() {
    let (mut without, mut strays) = (Vec::new(), Vec::new());
    for (number, position) in boards() {
        let (network, points) = (position.board().network(), position.board().drawing());
        let Some(wall) = Wall::of(network, &points) else {
            without.push(number);
            continue;
        };
        for (edge, curve) in edge_curves(&network.edges, &points).iter().enumerate() {
            let links = wall.links.iter().enumerate().filter(|it| it.0 != edge);
            let mut lines = (links.map(|it| &it.1[..])).chain(wall.shores.iter().map(|it| &it[..]));
            if lines.any(|line| meet(line, curve)) {
                strays.push((number, edge + 1));
            }
        }
    }
    assert_eq!(strays, []);
    assert_eq!(without, ["three-wells", "cube", "petersen", "durer"]);
}

/// The view leaves a margin of a twelfth round a board, and cuts off whatever goes beyond it.
#[test]
fn a_board_that_red_collapses_stays_in_sight() {
    for (id, position) in boards() {
        let (board, whole) = (position.board(), simplest_proof(position));
        let [low, high] = bounds(edge_curves(&board.network().edges, &board.drawing()).concat());
        let margin = (high[0] - low[0]).min(high[1] - low[1]) / 12.0;
        for count in (1..whole.step_count()).filter(|_| whole.side == Side::Red) {
            let lines = Collapsed::of(position, &whole.first_steps(count)).lines;
            let [least, most] = bounds(lines.concat());
            let beyond = |axis: usize| (low[axis] - least[axis]).max(most[axis] - high[axis]);
            assert!(beyond(0).max(beyond(1)) < margin, "{id}, step {count}");
        }
    }
}

/// At each step of the simplest proof.
#[test]
fn every_edge_of_a_collapsed_board_has_room_for_a_finger() {
    let mut tightest: Vec<(f64, &str)> = Vec::new();
    for (number, position) in boards() {
        let (board, points) = (position.board(), position.board().drawing());
        let [low, high] = bounds(points.iter().copied());
        let [width, height] = [high[0] - low[0], high[1] - low[1]];
        let scale = (PHONE[0] / width).min(PHONE[1] / height);
        let scale = scale.max((PHONE[1] / width).min(PHONE[0] / height));
        let wall = Wall::of(board.network(), &points).map(|it| it.network);
        let whole = simplest_proof(position);
        for proof in (1..whole.step_count()).map(|count| whole.first_steps(count)) {
            let lines = Collapsed::of(position, &proof).lines;
            let ground = Ground::of(position, &proof, wall.as_ref());
            let lines = Vec::from_iter(ground.free_edges().filter_map(|it| lines.get(it.index())));
            let room = |(index, line): (usize, &&Vec<Point>)| {
                let others = lines.iter().enumerate().filter(|it| it.0 != index);
                let clearance = |&spot: &Point| {
                    let to_others = others.clone().map(|it| distance_to_line(spot, it.1));
                    let to_ends = [line[0], line[line.len() - 1]].map(|it| distance(it, spot));
                    to_others.chain(to_ends).fold(f64::MAX, f64::min)
                };
                line.iter().map(clearance).fold(0.0, f64::max)
            };
            let least = lines.iter().enumerate().map(room).fold(f64::MAX, f64::min);
            tightest.push((scale * least, number));
        }
    }
    tightest.sort_by(|one, other| one.0.total_cmp(&other.0));
    assert!(
        tightest.len() > 100 && tightest[0].0 > 11.0,
        "{:.1?}",
        &tightest[..12]
    );
}
