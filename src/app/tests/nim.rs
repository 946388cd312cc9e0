//! Nim and the digraph game in the window, and the three views of them.

use egui::{Key, Shape};

use super::harness::{Harness, attempt};
use crate::app::games::nim::Taken;
use crate::app::theme::Palette;
use shannon_core::games::nim::Take;
use shannon_core::games::{Move, Side};
use shannon_core::text::msg;

fn bonus(number: &str) -> Harness {
    Harness::playing(attempt(number))
}

#[test]
fn matches_are_taken_by_mouse_and_by_key() {
    let mut game = bonus("B1");
    assert!(game.shows("The last match loses"));
    let heads = game.shapes.iter().filter_map(|shape| match shape {
        Shape::Ellipse(head) if head.fill == Palette::LIGHT.red => Some(head.center),
        _ => None,
    });
    let mut heads: Vec<_> = heads.collect();
    heads.sort_by(|one, other| one.x.total_cmp(&other.x));
    game.click(heads[17]);
    game.await_reply();
    game.keys(&[Key::Num2]);
    game.await_reply();
    let take = |count| Move::Take(Take { heap: 0, count });
    let moves = game.session().moves();
    assert_eq!([moves[0], moves[2]], [take(3), take(2)]);
    let takes = moves.iter().filter_map(|it| it.take());
    let taken: u32 = takes.map(|it| it.count).sum();
    let world = game.app.world_mut();
    let mut matches = world.query::<&Taken>();
    let shown = matches.iter(world).filter(|it| it.0).count();
    assert_eq!(shown, taken as usize);
}

#[test]
fn arrow_keys_choose_a_heap_and_a_count() {
    let mut game = bonus("B6");
    game.keys(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft, Key::Enter]);
    assert_eq!(
        game.session().moves()[0],
        Move::Take(Take { heap: 1, count: 2 })
    );
}

#[test]
fn the_token_moves_to_the_situation_that_is_clicked() {
    let mut game = bonus("B7");
    game.click(game.place_of("d"));
    assert_eq!(game.session().saved().state_after(1).label(), "d");
}

#[test]
fn at_twenty_five_the_person_chooses_who_starts() {
    let mut game = bonus("B2");
    assert_eq!(game.session().moves(), []);
    game.press(msg!("choose-first"));
    game.take_hints(2);
    game.wait_for("Try the other side");
    game.play_out();
    assert!(game.shows("You lose"));
    game.keys(&[Key::R]);
    game.press(msg!("choose-second"));
    game.play_out();
    assert!(game.shows("You win") && game.session().lone_human() == Some(Side::B));
}

#[test]
fn the_views_stay_hidden_until_a_hint_asks_for_them_or_the_level_is_won() {
    let mut game = bonus("B1");
    game.keys(&[Key::V]);
    game.take_hints(4);
    game.wait_for("To win, take");
    assert!(!game.shows("Situations"));
    game.take_hints(1);
    game.wait_for("The player to move loses");
    game.keys(&[Key::R]);
    assert!(!game.shows("Situations"));
    game.play_out();
    game.wait_for("The player to move loses");
}

#[test]
fn a_teacher_opens_the_views_at_once_and_can_enlarge_them() {
    let mut game = bonus("B6");
    game.keys(&[Key::V]);
    game.wait_for("open when you win");
    game.set(|settings| settings.unlock_everything = true);
    game.keys(&[Key::V]);
    assert!(game.shows("cost a star") && !game.session().record().used_hint);
    game.keys(&[Key::J]);
    game.wait_for("The player to move loses");
    assert!(game.shows("12 matches left"));
    game.press(msg!("theory-larger"));
    assert!(!game.shows("12 matches left"));
}

#[test]
fn the_take_buttons_keep_their_places_as_the_heap_runs_out() {
    let mut game = bonus("B1");
    let place = game.find("Take 1");
    while game.session().outcome().is_none() {
        assert_eq!(game.find("Take 1"), place);
        game.click(place.unwrap());
        game.await_reply();
        game.frames(2);
    }
}

#[test]
fn strategies_are_played_tested_and_written_by_the_player() {
    let mut game = bonus("B1");
    game.play_out();
    game.press(msg!("theory-strategies"));
    game.wait_for("one play of 20 moves. A wins");
    game.press(msg!("test-strategy"));
    game.wait_for("Losing");
    game.press(msg!("strategy-complement"));
    game.press(msg!("test-strategy"));
    game.wait_for("Winning");
    game.press(msg!("strategy-own"));
    game.press(msg!("own-strategy-move", situation = "20", choice = "−1"));
    game.wait_for("one play of 19 moves. B wins");
}
