//! Close boards, for a player who has to choose a side.
//!
//! The search finds two boards that look alike, one won by Red and one by Green, and a coin picks
//! between them. So nothing that they share can tell the winner: who starts, and their `Looks`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::scaffold::{Order, Shape, Slots, is_sound};
use crate::cancel::Control;
use crate::games::switching::solver::{Class, class, simplest_proof};
use crate::games::switching::{Board, Position};
use crate::games::{Rules, Side};
use crate::graph::adjacency::Adjacency;
use crate::graph::{Network, Point};
use crate::rng::Rng;

/// The vertices of a board of each size, from 1.
const VERTICES: [RangeInclusive<usize>; 6] = [9..=11, 12..=13, 14..=15, 16..=17, 18..=19, 21..=25];
/// From this size on, pairs or series alone never show who wins.
const KNOTTED_FROM: u8 = 3;
/// How many boards are tried in one way of joining a drawing's vertices.
const THINNINGS: usize = 32;
/// Symmetric boards are few, so after this many drawings any board will do.
const SYMMETRIC_DRAWINGS: usize = 150;
/// A player who has seen nearly every board of a size gets one again after this many.
const UNSEEN_DRAWINGS: usize = 1_000;

/// What shows at a glance. The vertices fix the number of edges too.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Looks {
    places: Vec<[u64; 2]>,
    edges_at_terminals: [u32; 2],
    vertices_with_two_edges: usize,
    /// Edges between two of those.
    chains: usize,
    distance: u32,
}

/// The boards that have been met so far: Red's wins and Green's.
type Met = BTreeMap<Looks, [Vec<Network>; 2]>;

/// The same request always gives the same board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CloseRequest {
    /// From 1 to `LARGEST`.
    pub size: u8,
    pub seed: u64,
    /// The `fingerprint`s of boards to avoid.
    pub seen: BTreeSet<u32>,
}

impl CloseRequest {
    pub const LARGEST: u8 = VERTICES.len() as u8;

    /// `None` once cancelled.
    pub fn board(&self, control: &Control) -> Option<Position> {
        let rng = &mut Rng::new(self.seed);
        let [first, winner] = [(); 2].map(|()| Side::BOTH[rng.below(2)]);
        let mut met = Met::new();
        let mut drawings = (0..).take_while(|_| !control.is_cancelled());
        let rivals =
            drawings.find_map(|drawing| self.look_alikes(drawing, first, &mut met, rng))?;
        Some(rivals[winner as usize].clone())
    }

    fn slots(&self, rng: &mut Rng) -> Option<Slots> {
        let range = &VERTICES[usize::from(self.size.clamp(1, Self::LARGEST)) - 1];
        let shape = match range.start() + rng.below(range.clone().count()) {
            few @ ..=Shape::MOST_SMALL => Shape::small(few, false, rng),
            many => Shape::large(many, 0.5 + 0.5 * rng.fraction(), false, rng),
        };
        Some(Slots::of(shape)).filter(|it| range.contains(&it.points.len()))
    }

    /// Adds the boards of one more drawing, until there is one for Red and one like it for Green.
    fn look_alikes(
        &self,
        drawing: usize,
        first: Side,
        met: &mut Met,
        rng: &mut Rng,
    ) -> Option<[Position; 2]> {
        let slots = self.slots(rng)?;
        let symmetries = slots.symmetries();
        let symmetry = symmetries.get(rng.below(symmetries.len()));
        let symmetry = symmetry.filter(|_| drawing < SYMMETRIC_DRAWINGS);
        let groups = slots.fill(Order::MostlyShortFirst, symmetry, rng);
        // One short of what Red needs for the whole board, so that it wins only within a part.
        let edges = 2 * slots.points.len() - 3 - usize::from(first == Side::Red);
        let thinnings = (0..THINNINGS).filter_map(|_| thinned(&slots, &groups, edges, rng));
        let start_on = |network: &Network| {
            Position::new(Board::lettered(network, Some(slots.points.clone())), first)
        };
        let is_fit = |network: &Network| {
            let is_seen = drawing < UNSEEN_DRAWINGS && self.seen.contains(&fingerprint(network));
            !is_seen && self.is_in_doubt(&start_on(network))
        };
        for kept in BTreeSet::from_iter(thinnings) {
            let network = slots.network(kept);
            if !is_sound(&network) {
                continue;
            }
            let rivals = met.entry(Looks::of(&network, &slots.points)).or_default();
            rivals[Class::of(&network).winner(first) as usize].push(network);
            // Judging a board is slow, so it waits until the board has a rival.
            while let [Some(red), Some(green)] = rivals.each_ref().map(|it| it.last()) {
                match [red, green].iter().position(|it| !is_fit(it)) {
                    Some(unfit) => _ = rivals[unfit].pop(),
                    None => return Some([red, green].map(start_on)),
                }
            }
        }
        None
    }

    /// It is close, and the winner's simplest proof takes in half of the board or more.
    fn is_in_doubt(&self, start: &Position) -> bool {
        is_close(start) && {
            let proof = simplest_proof(start);
            2 * (proof.edges().count() + 1) >= start.board().edge_count()
                && (self.size < KNOTTED_FROM || !proof.is_all_pairs())
        }
    }
}

/// Takes groups of slots away at random until just so many edges are left. The rim stays.
fn thinned(
    slots: &Slots,
    groups: &[Vec<usize>],
    edges: usize,
    rng: &mut Rng,
) -> Option<Vec<usize>> {
    let mut kept = groups.concat();
    let mut inner = Vec::from_iter(groups.iter().filter(|it| !slots.all[it[0]].is_rim));
    rng.shuffle(&mut inner);
    for group in inner {
        if kept.len() >= edges + group.len() {
            kept.retain(|slot| !group.contains(slot));
        }
    }
    kept.sort_unstable();
    (kept.len() == edges).then_some(kept)
}

impl Looks {
    fn of(network: &Network, points: &[Point]) -> Self {
        let (degrees, [a, b]) = (network.degrees(), network.terminals);
        let has_two = |vertex: &u32| degrees[*vertex as usize] == 2;
        Self {
            places: points.iter().map(|it| it.map(f64::to_bits)).collect(),
            edges_at_terminals: [a, b].map(|it| degrees[it as usize]),
            vertices_with_two_edges: degrees.iter().filter(|&&it| it == 2).count(),
            chains: (network.edges.iter().filter(|ends| ends.iter().all(has_two))).count(),
            distance: Adjacency::of(network).distances(a, |_| true)[b as usize],
        }
    }
}

/// Whether one more move at the start would win it for the side that loses.
fn is_close(start: &Position) -> bool {
    let is_level_after = |edge| start.after(edge).is_ok_and(|it| class(&it) == Class::First);
    match class(start) {
        Class::First => true,
        class => {
            class.winner(start.to_move()) != start.to_move()
                && start.moves().into_iter().any(is_level_after)
        }
    }
}

/// The same for a board however it is drawn, turned or numbered, and seldom for two boards.
pub fn fingerprint(network: &Network) -> u32 {
    let (adjacency, degrees) = (Adjacency::of(network), network.degrees());
    let [from_a, from_b] = (network.terminals).map(|it| adjacency.distances(it, |_| true));
    let described = |one: &[u32], other: &[u32]| {
        let vertex = |it: u32| [&degrees[..], one, other].map(|facts| facts[it as usize]);
        let edges = network.edges.iter().map(|ends| ends.map(vertex));
        let mut edges = Vec::from_iter(edges.map(|[from, to]| [from.min(to), from.max(to)]));
        edges.sort_unstable();
        edges
    };
    let edges = described(&from_a, &from_b).min(described(&from_b, &from_a));
    let numbers = edges.as_flattened().as_flattened().iter();
    crc32fast::hash(&Vec::from_iter(numbers.flat_map(|it| it.to_le_bytes())))
}

/// For tests: the board of this size and seed, for a player who has seen none.
#[cfg(test)]
pub(crate) fn close_board(size: u8, seed: u64) -> Position {
    let seen = BTreeSet::new();
    let request = CloseRequest { size, seed, seen };
    request.board(&Control::default()).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::solver::winner;
    use crate::generator::legibility::Legibility;

    #[test]
    fn a_board_is_regular_and_clear_and_one_more_move_would_turn_it() {
        for (size, vertices) in (1..).zip(VERTICES) {
            for start in (0..4).map(|seed| close_board(size, 10 * u64::from(size) + seed)) {
                let board = start.board();
                assert!(vertices.contains(&board.vertex_count()));
                assert_eq!(board.irregularities(), []);
                let drawing = Legibility::of(board.network(), board.points().unwrap());
                assert!(
                    drawing.crossings == 0 && drawing.vertex_gap > 0.7 && drawing.edge_gap > 0.4
                );

                let loser = winner(&start).other();
                let turns_it = |edge| {
                    let ahead = start.clone().with_to_move(loser).after(edge).unwrap();
                    winner(&ahead.with_to_move(start.to_move())) == loser
                };
                assert!(start.moves().into_iter().any(turns_it), "{start:?}");
            }
        }
    }

    #[test]
    fn neither_who_starts_nor_a_count_nor_the_last_board_tells_the_winner() {
        let boards = Vec::from_iter((0..120).map(|seed| close_board(1, seed)));
        let is_reds = |it: &Position| winner(it) == Side::Red;
        let is_enough = |it: &Position| {
            let edges = it.board().edge_count() + usize::from(it.to_move() == Side::Red);
            edges >= 2 * it.board().vertex_count() - 2
        };
        let with_two_edges = |it: &Position| {
            let degrees = it.board().network().degrees();
            degrees.into_iter().filter(|&it| it == 2).count()
        };
        type Cue<'a> = &'a dyn Fn(&[Position]) -> bool;
        let cues: [Cue; 5] = [
            &|_| true,
            &|it| it[1].to_move() == Side::Red,
            &|it| is_enough(&it[1]),
            &|it| with_two_edges(&it[1]) > 3,
            &|it| is_reds(&it[0]),
        ];
        for cue in cues {
            let right = boards.windows(2).filter(|it| cue(it) == is_reds(&it[1]));
            assert!((45..=74).contains(&right.count()));
        }
    }

    #[test]
    fn a_board_that_was_seen_does_not_come_again_even_from_its_own_seed() {
        let (size, seed, seen) = (1, 7, BTreeSet::new());
        let mut request = CloseRequest { size, seed, seen };
        for _ in 0..20 {
            let start = request.board(&Control::default()).unwrap();
            assert!(request.seen.insert(fingerprint(start.board().network())));
        }
    }

    #[test]
    fn a_fingerprint_is_the_same_for_a_board_that_is_numbered_anew_and_turned_round() {
        let network = close_board(3, 1).board().network().clone();
        let mut numbers = Vec::from_iter(0..network.size as u32);
        Rng::new(1).shuffle(&mut numbers);
        let renumbered = |[from, to]: [u32; 2]| [numbers[to as usize], numbers[from as usize]];
        let turned = Network {
            edges: network
                .edges
                .iter()
                .copied()
                .rev()
                .map(renumbered)
                .collect(),
            terminals: renumbered(network.terminals),
            ..network
        };
        assert_eq!(fingerprint(&turned), fingerprint(&network));
    }
}
