//! The wall and the folded board, on the campaign's boards.

use super::campaign;
use crate::games::Rules;
use crate::games::switching::Position;
use crate::graph::Point;
use crate::graph::crossings::cross;
use crate::graph::geometry::{bounds, distance, distance_to_line, edge_curves};
use crate::graph::wall::Wall;
use crate::rng::Rng;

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

#[test]
fn every_edge_of_a_folded_board_has_room_for_a_finger() {
    let mut rng = Rng::new(1);
    let mut tightest: Vec<(f64, &str)> = Vec::new();
    for (number, start) in boards() {
        let [low, high] = bounds(start.board().drawing().iter().copied());
        let [width, height] = [high[0] - low[0], high[1] - low[1]];
        let scale = (PHONE[0] / width).min(PHONE[1] / height);
        let scale = scale.max((PHONE[1] / width).min(PHONE[0] / height));
        let mut position = start.clone();
        while let Some(edge) = rng.pick(&position.moves()) {
            if rng.below(6) == 0 {
                let routes = position.folded_up().routes;
                let room = |edge: usize| {
                    let clearance = |&spot: &Point| {
                        let others = (0..routes.len()).filter(|&it| it != edge);
                        let to_others = others.map(|it| distance_to_line(spot, &routes[it]));
                        let ends = [routes[edge][0], routes[edge][routes[edge].len() - 1]];
                        to_others
                            .chain(ends.map(|it| distance(it, spot)))
                            .fold(f64::MAX, f64::min)
                    };
                    routes[edge].iter().map(clearance).fold(0.0, f64::max)
                };
                let least = (0..routes.len()).map(room).fold(f64::MAX, f64::min);
                tightest.push((scale * least, number));
            }
            position.play(edge).unwrap();
        }
    }
    tightest.sort_by(|one, other| one.0.total_cmp(&other.0));
    assert!(
        tightest.len() > 100 && tightest[0].0 > 12.0,
        "{:.1?}",
        &tightest[..12]
    );
}
