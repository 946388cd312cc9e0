//! A run of Endless, and its three lives.

use egui::Key;

use super::harness::Harness;
use super::puzzles::{prove_who_wins, take_side};
use crate::app::navigation::{OpenReplay, Screen};
use shannon_core::campaign::campaign;
use shannon_core::games::{Rules, judge};
use shannon_core::puzzles::Endless;
use shannon_core::session::Stars;
use shannon_core::text::msg;
use shannon_core::versus::Origin;

fn at_endless(mut game: Harness) -> Harness {
    game.press(msg!("puzzles"));
    game.press(msg!("endless"));
    game
}

fn run(game: &mut Harness) -> Endless {
    game.store().progress().endless()
}

/// The board that the run has reached, as the side that wins it.
pub fn begin(game: &mut Harness) {
    game.press(msg!("play"));
    take_side(game, true);
    game.await_reply();
}

pub fn throw_away_the_win(game: &mut Harness) {
    game.await_reply();
    while judge(game.session().state()).unwrap().winning_moves == game.session().state().moves() {
        game.play_a_move();
    }
    game.blunder();
}

pub fn lose(game: &mut Harness) {
    throw_away_the_win(game);
    game.play_out();
}

#[test]
fn a_board_counts_once_whether_it_is_won_or_proved() {
    let mut game = at_endless(Harness::new());
    game.press(msg!("play"));
    for _ in 0..2 {
        take_side(&mut game, true);
        game.play_out();
        game.keys(&[Key::R]);
    }
    assert!(game.shows("only for practice"));
    game.go(Screen::Endless);
    game.wait_for("Board 2");
    game.press(msg!("play"));
    prove_who_wins(&mut game);
    game.press(msg!("next"));
    game.wait_for("Board 3");
    assert_eq!(run(&mut game).halves_left(), 6);
}

#[test]
fn help_costs_half_a_life_and_a_loss_a_whole_one_until_the_run_is_over() {
    let mut game = at_endless(Harness::new());
    game.set(|settings| settings.coach = true);
    begin(&mut game);
    game.play_a_move();
    let moves = game.session().moves().to_vec();
    game.keys(&[Key::R, Key::U]);
    assert!(run(&mut game).halves_left() == 6 && game.session().moves() == moves);
    game.take_hints(2);
    assert_eq!(run(&mut game).halves_left(), 5);
    game.play_out();

    let mut boards = Vec::new();
    for halves_left in [3, 1] {
        game.go(Screen::Endless);
        game.press(msg!("play"));
        assert!(!boards.contains(&game.session().level().start));
        boards.push(game.session().level().start.clone());
        if halves_left == 3 {
            take_side(&mut game, false);
            game.play_out();
            // The loss stands, however the board is played again.
            game.keys(&[Key::R]);
            take_side(&mut game, true);
            game.play_out();
        } else {
            game.choose(msg!("give-up"));
            game.press(msg!("give-up-board"));
        }
        assert_eq!(
            (run(&mut game).halves_left(), run(&mut game).won),
            (halves_left, 1)
        );
    }

    begin(&mut game);
    game.take_hints(1);
    game.play_out();
    game.press(msg!("next"));
    game.wait_for("The run is over, with 2 won");
    let mut game = at_endless(game.restarted());
    game.press(msg!("endless-anew"));
    let run = run(&mut game);
    assert_eq!((run.halves_left(), run.won, run.best), (6, 0, 2));
}

#[test]
fn watching_the_open_board_in_a_review_is_help_too() {
    let mut game = at_endless(Harness::new());
    begin(&mut game);
    game.play_a_move();
    game.trigger(OpenReplay::new(game.session().clone(), Origin::Elsewhere));
    assert_eq!(run(&mut game).halves_left(), 6);
    game.press(msg!("review-anyway"));
    game.go(Screen::Endless);
    game.press(msg!("continue"));
    assert_eq!(run(&mut game).halves_left(), 5);
}

#[test]
fn a_finisher_starts_higher_and_keeps_their_best_run() {
    let mut game = Harness::new();
    let stars = Stars {
        no_hint: true,
        proved: true,
    };
    game.store().change_progress(|progress| {
        progress.change_endless(|run| run.best = 9);
        for entry in campaign().entries() {
            progress.note_game(&entry.id, "game", Some(stars));
        }
    });
    at_endless(game).wait_for("Difficulty 3 of 5 · your best run is 9");
}

#[test]
fn a_run_is_not_given_up_without_asking() {
    let mut game = at_endless(Harness::new());
    game.store()
        .change_progress(|progress| progress.change_endless(Endless::advance));
    for (answer, won) in [("cancel", 1), ("endless-give-up", 0)] {
        game.press(msg!("endless-anew"));
        game.press(msg!(answer));
        assert_eq!((run(&mut game).won, run(&mut game).best), (won, 1));
    }
}

#[test]
fn a_game_that_was_left_is_resumed_and_its_win_counts() {
    for way_back in [
        &["puzzles", "endless", "continue"][..],
        &["my-games", "resume"],
    ] {
        let mut game = at_endless(Harness::new());
        begin(&mut game);
        game.play_a_move();
        let left = game.session().moves().to_vec();
        game.store()
            .change_progress(|progress| progress.unfinished.set(None));
        let mut game = game.restarted();
        for &key in way_back {
            game.press(msg!(key));
        }
        assert_eq!(game.session().moves(), left);
        game.play_out();
        assert_eq!(run(&mut game).won, 1);
    }
}

#[test]
fn deleting_the_open_game_says_that_it_costs_a_life_and_does() {
    let mut game = at_endless(Harness::new());
    begin(&mut game);
    game.play_a_move();
    game.go(crate::app::navigation::Screen::MyGames);
    game.press(msg!("delete"));
    game.wait_for("costs a life");
    game.press(msg!("delete-for-good"));
    assert_eq!(run(&mut game).halves_left(), 4);
}
