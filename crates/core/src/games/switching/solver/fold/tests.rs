//! Holds the quick search for steps against their definition, tried on every two edges.

use super::*;
use crate::games::switching::solver::oracle::random_position;
use crate::games::switching::{Board, Colour, EdgeId, Position};
use crate::games::{Outcome, Rules};
use crate::rng::Rng;

pub fn is_true(position: &Position, step: Step) -> bool {
    let (board, edges) = (position.board(), step.edges());
    let [one, other] = edges.map(|edge| board.ends(edge));
    let holds = match step {
        Step::Pair(_) => {
            let red = position.edges_of(Colour::Red).map(|it| board.ends(it));
            let red = groups(board.vertex_count(), red);
            let [mut one, mut other] = [one, other].map(|ends| ends.map(|it| red.find(it)));
            one.sort_unstable();
            other.sort_unstable();
            one == other && one[0] != one[1]
        }
        Step::Series(_) => {
            let stays = |it: &EdgeId| position.colour(*it) != Colour::Green && !edges.contains(it);
            let rest = board.edge_ids().filter(stays).map(|it| board.ends(it));
            let rest = groups(board.vertex_count(), rest.chain([board.terminals()]));
            !rest.equiv(one[0], one[1]) && !rest.equiv(other[0], other[1])
        }
    };
    holds && edges[0] != edges[1] && edges.map(|it| position.colour(it)) == [Colour::Black; 2]
}

/// `None` where a step is not what it claims.
pub fn after_steps(position: &Position, steps: &[Step]) -> Option<Position> {
    steps.iter().try_fold(position.clone(), |position, &step| {
        let mut colours = position.colours().to_vec();
        for edge in step.edges() {
            colours[edge.index()] = match step {
                Step::Pair(_) => Colour::Red,
                Step::Series(_) => Colour::Green,
            };
        }
        let next = Position::coloured(position.board().clone(), colours, position.to_move());
        is_true(&position, step).then_some(next)
    })
}

pub fn possible_steps(position: &Position) -> Vec<Step> {
    let black: Vec<EdgeId> = position.edges_of(Colour::Black).collect();
    let couples = (0..black.len()).flat_map(|high| (0..high).map(move |low| [low, high]));
    let couples = couples.map(|couple| couple.map(|it| black[it]));
    let steps = couples.flat_map(|edges| [Step::Pair(edges), Step::Series(edges)]);
    steps.filter(|&step| is_true(position, step)).collect()
}

/// Who has won once steps of both kinds have been made in a random order.
pub fn folds_for(position: &Position, rng: &mut Rng) -> Option<Side> {
    let mut position = position.clone();
    loop {
        if let Some(Outcome::Win(side)) = position.outcome() {
            return Some(side);
        }
        position = after_steps(&position, &[rng.pick(&possible_steps(&position))?])?;
    }
}

#[test]
fn one_sides_steps_win_exactly_when_any_order_of_all_steps_does() {
    let mut rng = Rng::new(1);
    let mut knots = 0;
    for _ in 0..1500 {
        let position = random_position(&mut rng, 10);
        let (reduced, expected) = (position.reduced(), folds_for(&position, &mut rng));
        for side in Side::BOTH {
            let fold = Fold::of(&reduced.network, side);
            assert_eq!(fold.has_won(), expected == Some(side), "{position:?}");
        }
        if expected.is_none() {
            let end = after_steps(&position, &every_step(&reduced)).unwrap();
            assert_eq!(possible_steps(&end), [], "{position:?}");
            knots += 1;
        }
    }
    assert!(knots > 200, "{knots}");
}

#[test]
fn trying_openings_and_taking_them_back_finds_all_that_fold() {
    let mut rng = Rng::new(2);
    for size in [8, 20, 60].into_iter().cycle().take(600) {
        let position = random_position(&mut rng, size);
        let (side, reduced) = (position.to_move(), position.reduced());
        let mut edges: Vec<usize> = (0..position.moves().len()).collect();
        rng.shuffle(&mut edges);
        let found = Fold::of(&reduced.network, side).openings(&edges, usize::MAX);
        edges.retain(|&edge| {
            let opened = position.after(reduced.edge_ids[edge]).unwrap();
            Fold::of(&opened.reduced().network, side).has_won()
        });
        assert_eq!(found, edges, "{position:?}");
    }
}

#[test]
fn series_cut_in_batches_are_true_and_none_that_is_kept_can_be_spared() {
    let mut rng = Rng::new(3);
    let mut wins = 0;
    for _ in 0..60 {
        let mut network = random_position(&mut rng, 40).board().network().clone();
        for edge in 0..network.edges.len() {
            let middle = network.size as u32;
            let end = std::mem::replace(&mut network.edges[edge][1], middle);
            network.edges.push([middle, end]);
            network.size += 1;
        }
        let position = Position::new(Board::lettered(&network, None), Side::Red);
        let (reduced, fold) = (position.reduced(), Fold::of(&network, Side::Green));
        let is_won_by = |couples: &[Couple]| {
            let steps = couples
                .iter()
                .map(|&it| Step::new(Side::Green, &reduced, it));
            after_steps(&position, &Vec::from_iter(steps)).is_some_and(|it| it.outcome().is_some())
        };
        let needed = needed_series(&network, &fold.steps, &[]);
        assert!(fold.has_won() && is_won_by(&fold.steps) && is_won_by(&needed));
        for spared in 0..needed.len() {
            assert!(!is_won_by(
                &[&needed[..spared], &needed[spared + 1..]].concat()
            ));
        }
        wins += usize::from(needed.len() > 1 && network.edges.len() > 40);
    }
    assert!(wins > 10, "{wins}");
}
