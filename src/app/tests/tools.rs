//! Fold, Pair, Wall and Pencil, through the mouse, the keys and a finger.

use bevy_egui::egui::Key;

use super::harness::{BRIDGE, Harness, against_lehman, attempt, edge, key, marked, two_people};
use crate::app::play::Playing;
use shannon_core::games::switching::EdgeId;
use shannon_core::games::switching::solver::Picture;
use shannon_core::games::switching::solver::reason;
use shannon_core::games::{Move, Outcome, Rules, Side};
use shannon_core::level::Aspect;
use shannon_core::session::Tool;
use shannon_core::text::msg;

const PROVED: &str = "You have proved the win";

/// Of the player's own marks.
fn own_picture(game: &Harness) -> &Picture {
    game.resource::<Playing>().picture().unwrap()
}

fn numbers(edges: &[EdgeId]) -> Vec<u32> {
    edges.iter().map(|edge| edge.number()).collect()
}

fn assert_plays_out_to_three_stars(game: &mut Harness, side: Side) {
    game.press(msg!("play-out"));
    game.until(|it| it.session().outcome().is_some());
    assert_eq!(game.session().outcome(), Some(Outcome::Win(side)));
    assert_eq!(game.session().stars().unwrap().count(), 3);
}

fn pyramid_with_pairs() -> Harness {
    let mut game = Harness::playing(attempt("pyramid"));
    game.press(msg!("tool-pair"));
    game.click_edges(&[3, 4, 2, 7]);
    assert!(!game.shows(PROVED));
    game.click_edges(&[8, 11]);
    game
}

#[test]
fn pair_proves_the_pyramid() {
    let mut game = pyramid_with_pairs();
    assert!(game.shows(PROVED) && game.session().moves().is_empty());
    assert_eq!(marked!(game, Ticked), [edge(14)]);
    assert_plays_out_to_three_stars(&mut game, Side::Red);
}

#[test]
fn the_wall_proves_the_leaf_under_a_finger() {
    let mut game = Harness::playing(attempt("leaf"));
    game.set(|settings| settings.unlock_everything = true);
    game.resize(390.0, 780.0);
    let tap_links = |game: &mut Harness, numbers: &[u32]| {
        for &number in numbers {
            game.frames(8);
            let at = game.on_link(number);
            game.tap(at);
        }
    };
    game.tap_on(msg!("tool-wall"));
    game.tap_on(msg!("tool-pair"));
    tap_links(&mut game, &[3, 3, 1, 4, 8, 11, 16, 17, 10, 14]);
    assert_eq!(own_picture(&game).steps.len(), 4);
    game.tap_on(msg!("tool-pencil"));
    tap_links(&mut game, &[2, 6, 7, 13]);
    game.tap_on(msg!("pencil-pieces", colour = "gold", count = 5));
    tap_links(&mut game, &[5, 9, 12]);
    assert!(!game.shows(PROVED));
    tap_links(&mut game, &[15]);
    game.wait_for(PROVED);
    assert_plays_out_to_three_stars(&mut game, Side::Green);
}

#[test]
fn the_pencil_proves_the_acorn_by_keys_and_its_colours_never_change() {
    let mut game = Harness::playing(attempt("acorn"));
    game.await_reply();
    let reason = reason(game.session().state().switching().unwrap());
    let [mut blue, gold] = reason.proof.sets.each_ref().map(|set| numbers(set));
    blue.extend(reason.proof.opening.map(EdgeId::number));
    for (key, tree) in [(Key::B, blue), (Key::G, gold)] {
        assert!(!game.shows(PROVED));
        game.keys(&[key]);
        tree.into_iter().for_each(|number| game.type_edge(number));
    }
    assert!(game.shows(PROVED) && game.shows("Blue\n1 piece"));
    let painted = own_picture(&game).trees.clone();
    game.press(msg!("play-by-hand"));
    while game.session().outcome().is_none() {
        for (now, before) in own_picture(&game).trees.iter().zip(&painted) {
            assert!(now.iter().all(|edge| before.contains(edge)));
        }
        let answer = marked!(game, Ticked)[0].edge().unwrap();
        game.type_edge(answer.number());
        game.await_reply();
    }
    assert_eq!(game.session().stars().unwrap().count(), 3);
    game.keys(&[Key::W, Key::ArrowRight]);
    game.until(|it| it.proof().has_trees());
    let replayed = &game.picture().trees;
    for (now, before) in replayed.iter().zip(&painted) {
        assert!(now.iter().all(|edge| before.contains(edge)));
    }
}

#[test]
fn a_dragged_pencil_paints_what_it_passes_and_rubs_nothing_out() {
    let mut game = Harness::playing(two_people(BRIDGE));
    game.keys(&[Key::B]);
    let [one, two] = [1, 2].map(|number| game.curve(number).middle());
    for _ in 0..2 {
        game.drag(one, two);
        assert_eq!(numbers(&game.session().marks().trees[0]), [1, 2]);
    }
    game.keys(&[Key::G]);
    let along = game.curve(3).0;
    game.swipe(along[0].lerp(along[1], 0.3), along[0].lerp(along[1], 0.8));
    assert_eq!(numbers(&game.session().marks().trees[1]), [3]);
    assert!(game.session().moves().is_empty());
}

#[test]
fn keys_in_one_slow_frame_act_in_their_order() {
    let mut game = Harness::playing(two_people(BRIDGE));
    use Key::*;
    let typed = [B, Num1, Enter, G, Num2, Enter, V, Num3, Enter];
    let events = typed.map(|it| [key(it, true), key(it, false)]);
    game.frame(events.concat());
    game.settle();
    game.settle();
    let [blue, gold] = &game.session().marks().trees;
    assert_eq!([numbers(blue), numbers(gold)], [[1], [2]]);
    assert_eq!(game.session().moves(), [edge(3)]);
}

#[test]
fn a_ticked_edge_shows_its_number_beside_the_tick() {
    let mut game = pyramid_with_pairs();
    game.keys(&[Key::Num1]);
    assert!(game.place_of("14").distance(game.place_of("✓")) > 20.0);
}

#[test]
fn a_wrong_guess_shakes_and_shows_a_path_through_just_one_edge() {
    let mut game = Harness::playing(attempt("pyramid"));
    game.keys(&[Key::A]);
    game.click_edges(&[2, 8]);
    assert!(game.shows("uses only one of them") && game.session().marks().is_empty());
    assert_eq!(numbers(&marked!(game, Shaken)), [2, 8]);
    let path = numbers(&marked!(game, OnPath));
    assert!(path.contains(&2) != path.contains(&8));
}

#[test]
fn a_supposed_move_makes_pairs_and_may_turn_out_to_lose() {
    let mut game = Harness::playing(against_lehman(BRIDGE, Side::Red));
    game.keys(&[Key::A]);
    game.click_edges(&[1, 2]);
    assert!(game.session().marks().is_empty());
    game.click_edges(&[3, 3, 1, 2, 4, 5]);
    assert!(game.shows(PROVED));

    let mut game = Harness::playing(attempt("pyramid"));
    game.keys(&[Key::A]);
    game.click_edges(&[5, 5]);
    assert!(game.texts().contains(&"if".to_owned()));
    game.click_edge(5);
    assert!(game.session().marks().is_empty());
}

#[test]
fn marks_are_free_to_undo_and_are_saved_with_the_game() {
    let mut game = pyramid_with_pairs();
    let marks = game.session().marks().clone();
    game.press(msg!("undo"));
    assert!(own_picture(&game).steps.len() == 2 && !game.shows(PROVED));
    game.keys(&[Key::Y]);
    game.click_edge(3);
    assert!(
        game.session().marks().is_empty(),
        "the rest stood on the first"
    );
    game.keys(&[Key::U]);
    game.press(msg!("clear-marks"));
    game.keys(&[Key::U, Key::F]);
    assert!(!game.session().record().used_undo);
    let mut game = game.restarted();
    game.keys(&[Key::Enter]);
    assert_eq!(game.session().marks(), &marks);
    assert!(game.session().aspect() == Aspect::Folded && game.shows(PROVED));
    assert_eq!(game.session().tool_state().tool(), Tool::Move);
}

#[test]
fn a_move_that_breaks_the_proof_is_called_so_and_an_undo_mends_it() {
    let mut game = pyramid_with_pairs();
    game.press(msg!("play-by-hand"));
    game.click_edge(5);
    game.await_reply();
    assert!(game.shows("That move broke the proof") && !game.shows(PROVED));
    game.press(msg!("take-back"));
    assert!(game.shows(PROVED));
}

#[test]
fn a_folded_board_can_be_played_with_every_edge_under_its_own_middle() {
    for (number, moves) in [("pyramid", 0), ("heart", 3), ("rose-window", 4)] {
        let mut game = Harness::playing(attempt(number));
        game.resize(390.0, 780.0);
        (0..moves).for_each(|_| game.play_a_move());
        let position = game.position();
        let red = position.edges_of(Side::Red.into()).next().unwrap().number();
        let drawn = game.curve(red).length();
        game.tap_on(msg!("tool-fold"));
        game.until(|it| it.curve(red).length() == 0.0);
        game.tap_on(msg!("tool-pair"));
        for edge in position.moves() {
            let at = game.curve(edge.number()).middle();
            game.tap(at);
            assert_eq!(game.session().tool_state().held(), Some(edge), "{number}");
            game.keys(&[Key::U]);
        }
        game.keys(&[Key::V]);
        let (last, count) = (position.moves()[0], game.session().moves().len());
        let at = game.curve(last.number()).middle();
        game.tap(at);
        assert_eq!(game.session().moves()[count], Move::Edge(last));
        game.keys(&[Key::U, Key::F]);
        game.until(|it| (it.curve(red).length() - drawn).abs() < 0.01);
    }
}

#[test]
fn folding_is_one_smooth_motion() {
    let mut game = Harness::playing(attempt("pyramid"));
    let mut lengths = vec![game.curve(6).length()];
    game.frame(vec![key(Key::F, true)]);
    game.until(|it| it.curve(6).length() < lengths[0]);
    while lengths[lengths.len() - 1] > 0.0 {
        lengths.push(game.curve(6).length());
        game.frames(1);
    }
    let shrinks_gently = |it: &[f32]| (0.0..0.2 * lengths[0]).contains(&(it[0] - it[1]));
    assert!(lengths.windows(2).all(shrinks_gently), "{lengths:?}");
}

#[test]
fn a_tool_appears_with_its_chapter_and_the_wall_needs_shores() {
    let offered = |number: &str| {
        let game = Harness::playing(attempt(number));
        ["Pair", "Fold", "Wall", "Pencil"].map(|name| game.find(name).is_some())
    };
    assert_eq!(offered("kite"), [false; 4]);
    assert_eq!(offered("2.1"), [true, true, false, false]);
    assert_eq!(offered("3.1"), [true, true, true, false]);
    assert_eq!(offered("acorn"), [true; 4]);
    assert!(
        Harness::playing(two_people(BRIDGE))
            .find("Pencil")
            .is_some()
    );
    let mut game = Harness::playing(attempt("cube"));
    game.press(msg!("tool-wall"));
    assert!(game.shows("without crossings") && game.session().aspect() == Aspect::Drawn);
}
