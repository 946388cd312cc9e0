//! Holds the judging of whole games against one solve for each position.

use super::*;
use crate::games::Rules;
use crate::games::switching::Colour;
use crate::games::switching::solver::oracle::random_position;
use crate::games::switching::solver::{Class, class, winner, winning_moves};
use crate::rng::Rng;

/// A game to the last edge, and its positions. A player takes a winning move with the chance
/// `care`. Attacks go where an answer is needed, so that the game stays close.
fn game(start: &Position, care: f64, rng: &mut Rng) -> (Vec<EdgeId>, Vec<Position>) {
    let (mut moves, mut positions) = (Vec::new(), vec![start.clone()]);
    loop {
        let position = &positions[moves.len()];
        let black: Vec<EdgeId> = position.edges_of(Colour::Black).collect();
        let mut tries = (0..8).filter_map(|_| rng.pick(&black));
        let is_close = |&edge: &EdgeId| {
            position
                .after(edge)
                .is_ok_and(|it| class(&it) == Class::First)
        };
        let close = tries.find(is_close);
        let careful = rng.pick(&winning_moves(position));
        let careful = careful.filter(|_| rng.fraction() < care);
        let choice = careful.or(close).or(rng.pick(&black));
        let Some((edge, Ok(next))) = choice.map(|edge| (edge, position.after(edge))) else {
            return (moves, positions);
        };
        moves.push(edge);
        positions.push(next);
    }
}

fn close_games(seed: u64) -> impl Iterator<Item = (Vec<EdgeId>, Vec<Position>)> {
    let mut rng = Rng::new(seed);
    let cares = [0.0, 0.5, 0.95, 1.0].into_iter().cycle();
    cares.take(40).map(move |care| {
        loop {
            let start = random_position(&mut rng, 160);
            if class(&start) == Class::First && start.board().edge_count() > FEW_TURNS {
                return game(&start, care, &mut rng);
            }
        }
    })
}

#[test]
fn winners_and_missed_wins_are_those_of_each_position_solved_alone() {
    let mut most_mistakes = 0;
    for (moves, positions) in close_games(1) {
        let winners = winners_along(&positions[0], &moves, &Control::default());
        assert_eq!(winners, Vec::from_iter(positions.iter().map(winner)));

        let turned = |&number: &usize| winners[number] != winners[number - 1];
        let mistakes: Vec<usize> = (1..winners.len()).filter(turned).collect();
        let missed = describe_missed_wins(&positions[0], &moves, &mistakes, |it| it);
        let expected = mistakes.iter().map(|it| winning_moves(&positions[it - 1]));
        assert_eq!(missed, Vec::from_iter(expected));
        most_mistakes = most_mistakes.max(mistakes.len());
    }
    assert!(most_mistakes > 8 * FEW_MISTAKES, "{most_mistakes}");
}

#[test]
fn answers_are_followed_far_and_never_past_a_mistake() {
    let mut longest = [0; 2];
    for (moves, positions) in close_games(2) {
        let winners: Vec<Side> = positions.iter().map(winner).collect();
        for from in (0..moves.len()).step_by(5) {
            let side = winners[from];
            let answered = turns_answered(&Stretch::new(&positions[from], &moves[from..]), side);
            assert!(winners[from..=from + answered].iter().all(|&it| it == side));
            longest[side as usize] = longest[side as usize].max(answered);
        }
    }
    assert!(longest.iter().all(|&turns| turns > 10), "{longest:?}");
}
