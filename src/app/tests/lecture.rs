//! Finite games as a lecture needs them: trees, strategies, digraphs and their rules.

use egui::{Key, Rect, Shape};

use super::harness::{BRIDGE, Harness, against_lehman, two_people, wheel};
use super::workshop::LONG_ARCS;
use crate::app::navigation::{Dialog, Show};
use crate::app::play::Start;
use crate::app::theme::Themed;
use shannon_core::games::{Kind, Side};
use shannon_core::store::Shelf;
use shannon_core::text::msg;
use shannon_core::versus::Origin;

const EITHER: &str = "digraph { H0 -> {H1 H2}; H1 -> H3\n H2 [result=draw]; H3 [result=B] }";

fn open_view(game: &mut Harness, tab: &'static str) {
    game.set(|it| (it.unlock_everything, it.reduced_motion) = (true, Some(true)));
    game.start("B1");
    game.keys(&[Key::V, Key::J]);
    game.press(msg!(tab));
}

fn twenty_matches(tab: &'static str) -> Harness {
    let mut game = Harness::new();
    open_view(&mut game, tab);
    game
}

/// The names of this tier's vertices, as a screen reader has them.
fn tier(game: &Harness, number: usize) -> Vec<String> {
    let part = format!(", tier {number}.");
    let names = game.nodes.iter().filter_map(|node| node.label());
    let mut names = Vec::from_iter(names.filter(|it| it.contains(&part)).map(str::to_owned));
    names.sort();
    names
}

fn is_in_sight(game: &Harness, words: &str) -> bool {
    let mut named = game.text_shapes().filter(|it| it.0.galley.text() == words);
    named.any(|(text, clip)| clip.contains_rect(text.visual_bounding_rect()))
}

fn test_complement(game: &mut Harness) {
    game.press(msg!("strategy-complement"));
    game.press(msg!("test-strategy"));
    game.wait_for(&game.context.say(&msg!("verdict-winning")));
    game.until(|it| !it.is_awake);
}

/// For the tour of every screen.
pub(super) fn tour(game: &mut Harness, visit: &mut dyn FnMut(&mut Harness, &str)) {
    game.start("B1");
    game.keys(&[Key::V, Key::J]);
    game.press(msg!("theory-strategies"));
    test_complement(game);
    visit(game, "a strategy's tree");
    game.press(msg!("strategy-own"));
    visit(game, "an own strategy");
    game.press(msg!("theory-tree"));
    game.press(msg!("tree-open-tier"));
    visit(game, "two tiers");
    game.press(msg!("theory-situations"));
    if game.context.is_roomy() {
        game.press(msg!("theory-larger"));
        visit(game, "a larger digraph");
    }
    game.trigger(Show(Dialog::HowToPlay));
    visit(game, "how to play Nim");
    game.trigger(Start::new(two_people(LONG_ARCS), Origin::Elsewhere));
    visit(game, "long arcs");
    game.trigger(Start::new(two_people(BRIDGE), Origin::Elsewhere));
    game.play_out();
    game.keys(&[Key::W, Key::Home]);
    game.trigger(Show(Dialog::Menu));
    game.press(msg!("theory-tree"));
    game.trigger(Show(Dialog::Closed));
    visit(game, "a board's tree");
    game.import(EITHER);
    game.wait_for(&game.context.say(&msg!("digraph-question")));
    visit(game, "a board or a game");
    game.trigger(Show(Dialog::Closed));
}

#[test]
fn the_tree_opens_a_tier_at_a_time_with_each_vertex_won_or_lost() {
    let mut game = twenty_matches("theory-tree");
    game.press(msg!("theory-larger"));
    let first = [
        "17, tier 1. The player to move loses",
        "18, tier 1. The player to move wins",
        "19, tier 1. The player to move wins",
    ];
    assert_eq!(
        (tier(&game, 1), tier(&game, 2).len()),
        (first.map(String::from).into(), 0)
    );
    game.press(msg!("tree-open-tier"));
    assert_eq!(tier(&game, 2).len(), 9);
    game.press(msg!("tree-close-tier"));
    let at = game.find(first[0]).unwrap();
    game.click(at);
    assert_eq!(tier(&game, 2).len(), 3);
}

#[test]
fn a_tested_strategy_is_drawn_with_one_arc_of_its_own_and_every_reply() {
    let mut game = twenty_matches("theory-strategies");
    game.resize(1280.0, 1000.0);
    test_complement(&mut game);
    let sizes = |game: &Harness| [1, 2, 3, 4, 5].map(|it| tier(game, it).len());
    assert_eq!(sizes(&game), [1, 3, 3, 9, 1]);
    game.press(msg!("tree-open-tier"));
    assert_eq!(sizes(&game), [1, 3, 3, 9, 9]);
    assert_eq!(tier(&game, 5), ["9, tier 5. The player to move loses"; 9]);
    game.press(msg!("test-strategy"));
    game.until(|it| !it.is_awake);
    assert!(game.shows("Winning"), "a second press tests again");
}

#[test]
fn the_root_and_the_end_of_a_ten_move_play_are_in_view_together() {
    for (width, height) in [
        (1280.0, 800.0),
        (900.0, 600.0),
        (390.0, 780.0),
        (360.0, 640.0),
    ] {
        let mut game = Harness::new();
        game.resize(width, height);
        open_view(&mut game, "theory-strategies");
        test_complement(&mut game);
        for _ in 0..10 {
            game.wait(0.5);
        }
        // Over the choices, the wheel scrolls the view and not the tree in it.
        game.hover(game.place_of("A: f"));
        game.frame(vec![wheel(400.0)]);
        game.frames(12);
        for matches in ["20", "17", "13", "9", "5", "1", "0"] {
            assert!(is_in_sight(&game, matches), "{matches} at {width}");
        }
    }
}

#[test]
fn an_own_strategy_is_there_after_a_restart() {
    let mut game = twenty_matches("theory-strategies");
    let tile = |choice| msg!("own-strategy-move", situation = "20", choice = choice);
    game.press(msg!("strategy-own"));
    game.press(tile("−1"));
    game.press(tile("−2"));
    let mut game = game.restarted();
    open_view(&mut game, "theory-strategies");
    game.reach(&tile("−3"));
    game.press(msg!("test-strategy"));
    game.wait_for("Losing");
    assert_eq!(tier(&game, 1), ["17, tier 1. The player to move loses"]);
    game.start("B4");
    game.press(msg!("theory-strategies"));
    assert!(!game.shows("Your move for"), "another game has none");
}

#[test]
fn enlarging_a_heaps_digraph_enlarges_its_situations() {
    let mut game = twenty_matches("theory-situations");
    let height_of_17 = |game: &Harness| {
        let at = game.place_of("17");
        let rects = game.shapes.iter().filter_map(|shape| match shape {
            Shape::Rect(it) if it.rect.contains(at) => Some(it.rect),
            _ => None,
        });
        rects.map(|it: Rect| it.height()).fold(f32::MAX, f32::min)
    };
    let before = height_of_17(&game);
    game.press(msg!("theory-larger"));
    assert!(height_of_17(&game) > 1.5 * before);
    assert!((0..=20).all(|it| is_in_sight(&game, &it.to_string())));
}

#[test]
fn a_boards_tree_says_who_took_which_edge() {
    let mut game = Harness::playing(against_lehman(BRIDGE, Side::Red));
    game.play_out();
    game.keys(&[Key::W, Key::Home]);
    game.press(msg!("theory-tree"));
    game.wait_for("Red 3: c–d");
    let vertex = "Red 3: c–d, tier 1. The player to move loses";
    game.press(msg!("verbatim", text = vertex));
    assert!(game.shows("Green 1: A–c"));
}

#[test]
fn a_digraph_asks_whether_it_is_a_board_or_a_game() {
    let with_terminals = "digraph { s -> A; s -> t; t -> A; t -> B }";
    for (text, as_board) in [
        (EITHER, "names no terminals"),
        (with_terminals, "4 vertices"),
    ] {
        let mut game = Harness::new();
        game.import(text);
        game.wait_for("a board, or a game");
        assert!(!game.shows("cannot be opened"));
        game.press(msg!("digraph-as-board"));
        game.wait_for(as_board);
        game.reach(&msg!("keep-in-my-levels"));
        game.press(msg!("digraph-as-game"));
        game.until(|it| !it.shows("vertices"));
        game.press(msg!("keep-in-my-levels"));
        let kept = &game.stored(Shelf::Levels)[0];
        assert_eq!(kept.level.start.kind(), Kind::Digraph);
    }
}

#[test]
fn how_to_play_opens_on_the_current_game() {
    let mut game = Harness::new();
    game.press(msg!("how-to-play"));
    assert!(game.shows("Red joins"));
    game.press(msg!("how-nim"));
    assert!(game.shows("Take matches") && !game.shows("Red joins"));
    for (number, heading) in [("1.2", "Red joins"), ("B1", "Take matches")] {
        game.start(number);
        game.trigger(Show(Dialog::HowToPlay));
        assert!(game.shows(heading));
    }
}
