//! Versus: its pairings and its score.

use bevy_egui::egui::Key;

use super::harness::Harness;
use shannon_core::games::{Kind, Opponent, Outcome, Side};
use shannon_core::level::Seat;
use shannon_core::text::{Message, msg};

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
            .insert_resource(crate::app::data::Seeds(shannon_core::rng::Rng::new(seed)));
        game.set(|settings| settings.versus.fresh_side = Side::Green);
        game.press(msg!("versus"));
        game.press(msg!("source-fresh"));
        game.press(msg!("start"));
        assert_eq!(
            shannon_core::games::value(&game.session().level().start),
            Ok(Outcome::Win(Side::Green))
        );
    }
}

#[test]
fn each_game_and_each_opponent_has_a_score_of_its_own() {
    let mut game = Harness::new();
    game.press(msg!("versus"));
    game.press(msg!("start"));
    game.play_out();
    game.go(crate::app::navigation::Screen::Versus);
    let [other, same] = [Opponent::Random, Opponent::Machine].map(|it| seat(it, Side::Green));
    for [away, back] in [[other, same], [msg!("source-nim"), msg!("source-bridg-it")]] {
        game.press(away);
        assert_eq!(game.store().settings().versus.score(), [0, 0]);
        game.press(back);
        game.wait_for("1 win");
    }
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
