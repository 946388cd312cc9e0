//! Versus and Endless.

use bevy_egui::egui::Key;

use super::harness::Harness;
use crate::ai::Opponent;
use crate::app::play::Intent;
use crate::level::Seat;
use crate::rules::{Game, Kind, Outcome, Side};
use crate::solver::judge;
use crate::text::{Message, msg};

fn seat(opponent: Opponent, side: Side) -> Message {
    msg!(
        "seat-title",
        name = opponent.label(),
        side = Kind::Switching.side_label(side)
    )
}

#[test]
fn a_series_keeps_its_score_through_a_rematch_and_a_restart() {
    let mut game = Harness::new();
    game.press(msg!("versus"));
    game.press(seat(Opponent::Perfect, Side::Green));
    assert!(!game.shows("Red wins with best play"));
    game.press(msg!("reveal-winner"));
    game.wait_for("Red wins with best play");
    game.press(msg!("start"));
    game.play_out();
    game.keys(&[Key::U]);
    game.play_out();
    assert!(game.shows("You 1 : 0 Lehman"));
    game.press(msg!("rematch"));
    assert_eq!(game.session().lone_human(), Some(Side::Green));
    game.play_out();
    let mut game = game.restarted();
    let versus = &game.store().settings().versus;
    assert_eq!(
        (versus.score(), versus.seats(Kind::Switching)),
        ([1, 1], [Seat::Computer(Opponent::Perfect), Seat::Human])
    );
}

#[test]
fn two_opponents_play_while_the_person_watches() {
    let mut game = Harness::new();
    game.press(msg!("versus"));
    game.press(seat(Opponent::Perfect, Side::Red));
    game.press(msg!("start"));
    game.await_reply();
    assert_eq!(game.session().outcome(), Some(Outcome::Win(Side::Red)));
}

#[test]
fn a_fresh_board_is_a_win_for_the_side_asked_for() {
    for seed in 0..6 {
        let mut game = Harness::new();
        game.app
            .insert_resource(crate::app::data::Seeds(crate::work::Rng::new(seed)));
        game.set(|settings| settings.versus.fresh_side = Side::Green);
        game.press(msg!("versus"));
        game.press(msg!("source-fresh"));
        game.press(msg!("start"));
        assert_eq!(
            crate::solver::value(&game.session().level().start),
            Ok(Outcome::Win(Side::Green))
        );
    }
}

#[test]
fn endless_moves_on_once_for_each_board_won() {
    let mut game = Harness::new();
    game.press(msg!("endless"));
    game.press(msg!("play"));
    let first = game.session().level().start.moves().len();
    for _ in 0..2 {
        game.keys(&[Key::R]);
        game.play_out();
    }
    game.press(msg!("next"));
    game.wait_for("Board 2");
    game.store()
        .change_progress(|progress| progress.endless.won = 9);
    game.press(msg!("play"));
    assert!(game.session().level().start.moves().len() > first);
}

#[test]
fn a_run_of_endless_is_not_given_up_without_asking() {
    let mut game = Harness::new();
    game.press(msg!("endless"));
    game.store()
        .change_progress(|progress| progress.endless.advance());
    // The search for a board has a Cancel of its own.
    game.frames(2);
    game.until(|it| it.find("Play").is_some());
    for (answer, won) in [("cancel", 1), ("endless-give-up", 0)] {
        game.press(msg!("endless-anew"));
        game.press(msg!(answer));
        let run = game.store().progress().endless;
        assert_eq!((run.won, run.best), (won, 1));
    }
}

#[test]
fn an_endless_game_that_was_left_is_resumed_and_its_win_counts() {
    for way_back in [["endless", "continue"], ["my-games", "resume"]] {
        let mut game = Harness::new();
        game.press(msg!("endless"));
        game.press(msg!("play"));
        game.await_reply();
        game.ask(Intent::Move(
            judge(game.session().state()).unwrap().winning_moves[0],
        ));
        game.await_reply();
        let left = game.session().moves().to_vec();
        game.store()
            .change_progress(|progress| progress.unfinished = None);
        let mut game = game.restarted();
        for key in way_back {
            game.press(msg!(key));
        }
        assert_eq!(game.session().moves(), left);
        game.play_out();
        assert_eq!(game.store().progress().endless.won, 1);
    }
}

#[test]
fn another_game_starts_another_score() {
    let mut game = Harness::new();
    game.set(|settings| settings.versus.count(Outcome::Win(Side::Red)));
    game.press(msg!("versus"));
    assert!(game.shows("1 win"));
    game.press(msg!("source-nim"));
    assert_eq!(game.store().settings().versus.score(), [0, 0]);
}

#[test]
fn versus_suggests_the_next_opponent_to_beat() {
    let suggestion = |opponent: Opponent| msg!("next-to-beat", name = opponent.label());
    let mut game = Harness::new();
    game.press(msg!("versus"));
    game.press(suggestion(Opponent::Random));
    game.press(msg!("start"));
    assert_eq!(
        game.session().seat(Side::Green),
        Seat::Computer(Opponent::Random)
    );
    game.play_out();
    assert!(game.shows("Next to beat: Pathfinder"));
    let mut game = game.restarted();
    game.press(msg!("versus"));
    game.press(suggestion(Opponent::Paths));
    game.press(msg!("start"));
    assert_eq!(
        game.session().seat(Side::Green),
        Seat::Computer(Opponent::Paths)
    );
}
