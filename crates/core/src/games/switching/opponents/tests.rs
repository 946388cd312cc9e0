//! Guards the order of the opponents with a small round robin, and their care for cancellation.

use crate::cancel::Control;
use crate::games::switching::Position;
use crate::games::switching::solver::oracle::{play_out, random_position};
use crate::games::switching::solver::{Class, class, simplest_proof};
use crate::games::{Kind, Opponent, Rules, Side};
use crate::generator::bridg_it;
use crate::rng::Rng;

fn play(start: &Position, players: [Opponent; 2], rng: &mut Rng) -> Side {
    let (winner, _) = play_out(start, |position| {
        players[position.to_move() as usize].choose_edge(position, rng.seed(), &Control::default())
    });
    winner
}

#[test]
fn each_opponent_scores_above_the_one_below() {
    let ladder = Opponent::for_kind(Kind::Switching);
    let mut rng = Rng::new(1);
    let is_open =
        |it: &Position| class(it) == Class::First && simplest_proof(it).trees().size() > 7;
    let positions = std::iter::repeat_with(|| random_position(&mut rng, 22));
    let boards: Vec<Position> = positions.filter(is_open).take(60).collect();
    let mut scores = vec![0; ladder.len()];
    for board in &boards {
        for red in 0..ladder.len() {
            for green in (0..ladder.len()).filter(|&green| green != red) {
                let winner = play(board, [ladder[red], ladder[green]], &mut rng);
                scores[if winner == Side::Red { red } else { green }] += 1;
            }
        }
    }
    assert!(
        scores.is_sorted_by(|lower, higher| lower < higher),
        "{scores:?}"
    );
}

#[test]
fn the_searching_opponents_stop_when_cancelled() {
    let level = bridg_it(50).unwrap();
    let control = Control::default();
    control.cancel();
    for choose in [super::paths::choose, super::mcts::choose] {
        assert_eq!(
            choose(level.start.switching().unwrap(), &mut Rng::new(1), &control),
            None
        );
    }
}
