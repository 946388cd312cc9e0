//! Chapters 9 to 11 need the theorem. These tests play whole games, apart from the stored estimates.

use super::*;
use crate::games::switching::EdgeId;
use crate::games::switching::opponents::{adept, novice};
use crate::games::switching::solver::can_fold;
use crate::graph::faces::dual;

/// What came of playing until the player had lost the win, or could fold.
struct Struggle {
    is_won: bool,
    /// The player's turns at which no winning move folded.
    knotted_turns: usize,
}

type Player = fn(&Position, &mut Rng) -> Option<EdgeId>;

fn struggle(entry: &Entry, player: Player, rng: &mut Rng) -> Struggle {
    let mut position = start(entry).clone();
    let mut knotted_turns = 0;
    while winner(&position) == human(entry) {
        let edge = if position.to_move() != human(entry) {
            Opponent::Perfect.choose_edge(&position, rng.seed(), &Control::default())
        } else if can_fold(&position, &winning_moves(&position)) {
            break;
        } else {
            knotted_turns += 1;
            player(&position, rng)
        };
        position.play(edge.unwrap()).unwrap();
    }
    Struggle {
        is_won: winner(&position) == human(entry),
        knotted_turns,
    }
}

fn share_won(chapters: RangeInclusive<usize>, player: Player, games: usize) -> f64 {
    let rng = &mut Rng::new(1);
    let entries = boards_of(chapters).flat_map(|entry| std::iter::repeat_n(entry, games));
    let results: Vec<Struggle> = entries.map(|it| struggle(it, player, rng)).collect();
    results.iter().filter(|it| it.is_won).count() as f64 / results.len() as f64
}

#[test]
fn the_adept_seldom_wins_and_ever_less() {
    let adept: Player = |position, rng| novice::draw(&adept::odds(position), rng);
    let played = [9, 10, 11].map(|it| share_won(it..=it, adept, 30));
    let chance = |entry: &Entry| (-entry.adept.unwrap()).exp2();
    let stored = [9, 10, 11].map(|it| boards_of(it..=it).map(chance).sum::<f64>() / 7.0);
    println!("played {played:.3?}, stored {stored:.3?}");
    for shares in [played, stored] {
        assert!(shares.iter().sum::<f64>() / 3.0 <= 0.1 && shares[2] <= 0.02);
    }
    // So few games are won that only the stored figures can tell the chapters apart.
    assert!(stored.is_sorted_by(|easier, harder| easier > harder));
}

#[test]
fn following_the_strongest_current_until_the_board_folds_does_no_better() {
    let machine: Player = |position, rng| rng.pick(&machine::favourites(position));
    let share = share_won(9..=11, machine, 6);
    assert!(share <= 0.1, "{share}");
}

#[test]
fn the_last_fourteen_have_three_turns_at_which_no_winning_move_folds() {
    let flawless: Player = |position, rng| rng.pick(&winning_moves(position));
    let rng = &mut Rng::new(1);
    for entry in boards_of(10..=11) {
        let games = (0..6).map(|_| struggle(entry, flawless, rng).knotted_turns);
        let turns: usize = games.sum();
        assert!(turns >= 3 * 6, "{}: {turns} in 6 games", entry.id);
    }
}

#[test]
fn the_simplest_reason_needs_most_of_every_board() {
    for entry in boards_of(9..=11) {
        let (reason, edges) = (reason(start(entry)), start(entry).board().edge_count());
        let needed = reason.proof.sets.concat().len() + reason.proof.opening.iter().len();
        assert!(!reason.folds() && 5 * needed >= 4 * edges, "{}", entry.id);
    }
}

#[test]
fn every_board_is_small_and_has_a_wall_and_a_third_are_green() {
    for entry in boards_of(9..=11) {
        let board = start(entry).board();
        let wall = dual(board.network(), board.points().unwrap());
        assert!(wall.is_some() && board.edge_count() <= 45, "{}", entry.id);
    }
    let green = boards_of(9..=11).filter(|it| human(it) == Side::Green);
    assert!(green.count() >= 7);
}

#[test]
fn every_board_is_clear_on_a_phone() {
    for entry in boards_of(9..=11) {
        let drawing = drawn_in(entry, [366.0, 400.0]);
        let is_clear = drawing.vertex_gap >= 42.0 && drawing.edge_gap >= 30.0;
        assert!(
            is_clear && drawing.target >= 12.0,
            "{}: {drawing:?}",
            entry.id
        );
    }
}
