//! The map of the campaign, and the pictures that proofs earn.

use egui::{Color32, Key, Shape};

use super::harness::{Harness, attempt};
use crate::app::navigation::Screen;
use crate::app::theme::{Palette, Themed};
use crate::app::words::numbered;
use shannon_core::campaign::campaign;
use shannon_core::text::{Message, msg};

/// The pyramid's sand, in `assets/pictures/paints.ron`.
const DUNE_BY_DAY: Color32 = Color32::from_rgb(0xEF, 0xD4, 0x9A);
const DUNE_BY_NIGHT: Color32 = Color32::from_rgb(0x7C, 0x6C, 0x62);

fn name_of(id_or_number: &str) -> Message {
    let entry = campaign().find(id_or_number).unwrap();
    numbered(entry.number.as_str(), &entry.title)
}

fn has_paint(game: &mut Harness, colour: Color32) -> bool {
    game.until(|it| !it.is_awake);
    let is_it = |shape: &Shape| matches!(shape, Shape::Path(it) if it.fill == colour);
    game.shapes.iter().any(is_it)
}

fn red_ways(game: &mut Harness) -> usize {
    use egui::epaint::ColorMode;
    game.go(Screen::Campaign);
    game.until(|it| !it.is_awake);
    let red = ColorMode::Solid(Palette::LIGHT.red);
    let is_way = |shape: &&Shape| matches!(shape, Shape::Path(it) if it.stroke.color == red);
    game.shapes.iter().filter(is_way).count()
}

#[test]
fn a_proof_earns_the_picture_and_it_stays_on_the_map_by_day_and_by_night() {
    let mut game = Harness::playing(attempt("pyramid"));
    game.set(|settings| settings.unlock_everything = true);
    game.play_out();
    assert!(!has_paint(&mut game, DUNE_BY_DAY), "a bare win");
    game.go(Screen::Campaign);
    assert!(!has_paint(&mut game, DUNE_BY_DAY));

    game.start("pyramid");
    game.keys(&[Key::T]);
    for number in [14, 14, 3, 4, 2, 7, 8, 11] {
        game.type_edge(number);
    }
    game.keys(&[Key::V]);
    game.play_out();
    assert!(has_paint(&mut game, DUNE_BY_DAY));
    game.keys(&[Key::R]);
    assert!(!has_paint(&mut game, DUNE_BY_DAY), "a new game");

    let mut game = game.restarted();
    game.go(Screen::Campaign);
    game.reach(&name_of("pyramid"));
    assert!(has_paint(&mut game, DUNE_BY_DAY));
    game.set(|settings| settings.dark = Some(true));
    game.frames(2);
    assert!(has_paint(&mut game, DUNE_BY_NIGHT) && !has_paint(&mut game, DUNE_BY_DAY));
}

#[test]
fn each_win_turns_one_more_stretch_of_the_trail_red() {
    let mut game = Harness::new();
    assert_eq!(red_ways(&mut game), 0);
    for (wins, number) in (1..).zip(["1.1", "1.2"]) {
        game.press(name_of(number));
        game.play_out();
        assert_eq!(red_ways(&mut game), wins);
    }
    assert!(game.shows("Play 1.3"));
}

#[test]
fn the_keys_walk_along_the_trail_and_open_a_level() {
    let mut game = Harness::new();
    game.set(|settings| settings.unlock_everything = true);
    game.go(Screen::Campaign);
    game.keys(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft, Key::Enter]);
    assert_eq!(game.session().entry().unwrap().number, "1.2");
}

#[test]
fn nim_is_one_tap_away_from_the_far_end_of_the_map() {
    let last = campaign().chapters.last().unwrap().entries.last().unwrap();
    let mut game = Harness::playing(attempt(&last.id));
    game.set(|settings| settings.unlock_everything = true);
    game.resize(390.0, 780.0);
    game.go(Screen::Campaign);
    assert!(!game.texts().contains(&"B1".to_owned()));
    game.tap_on(msg!("map-nim"));
    game.frames(3);
    game.tap(game.find(&name_of("B1").to_string()).unwrap());
    assert_eq!(game.session().entry().unwrap().number, "B1");
}

#[test]
fn a_won_level_tells_its_stars_and_leads_to_its_games() {
    let mut game = Harness::playing(attempt("1.1"));
    game.play_out();
    game.go(Screen::Campaign);
    let stars = game.store().progress().stars("first-link");
    game.press(msg!("games-of", level = name_of("1.1"), count = stars));
    game.press(msg!("watch-best"));
    assert_eq!(game.screen(), Screen::Replay);
}

#[test]
fn the_notebook_opens_at_the_chapter_in_sight() {
    let mut game = Harness::playing(attempt("igloo"));
    game.set(|settings| settings.unlock_everything = true);
    game.resize(390.0, 780.0);
    game.go(Screen::Campaign);
    game.tap_on(msg!("notebook"));
    game.wait_for(&game.context.say(&msg!("page-knots-title")));

    game.go(Screen::Campaign);
    game.tap_on(msg!("map-nim"));
    game.frames(3);
    game.tap_on(msg!("notebook"));
    let beside_nim = ["page-paths-title", "page-pairs-title"].map(|it| game.context.say(&msg!(it)));
    assert!(beside_nim.iter().any(|title| game.shows(title)));
}
