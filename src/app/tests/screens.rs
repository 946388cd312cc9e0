//! What must hold on every screen and in every dialog.

use std::collections::BTreeSet;

use egui::accesskit::{Action, Role};
use egui::epaint::TextShape;
use egui::{Event, Key, Pos2, Rect, Shape};

use super::harness::{BRIDGE, Harness, after_edges, against_lehman};
use super::tour::tour;
use crate::app::theme::{Palette, size};
use shannon_core::campaign::campaign;
use shannon_core::games::Side;
use shannon_core::level::Aid;
use shannon_core::text::{Language, msg};

fn breaks_a_word(text: &TextShape) -> bool {
    let rows = &text.galley.rows;
    let ends_mid_word = |row: &egui::epaint::text::PlacedRow| {
        !row.ends_with_newline && row.glyphs.last().is_some_and(|it| it.chr.is_alphanumeric())
    };
    rows[..rows.len() - 1].iter().any(ends_mid_word)
}

/// What a person would call wrong with the page.
fn faults(game: &Harness) -> Vec<String> {
    let window = Rect::from_min_size(Pos2::ZERO, game.window).expand(0.5);
    let is_bar = |node: &&egui::accesskit::Node| node.role() == Role::ScrollBar;
    let bars: Vec<Rect> = game
        .nodes
        .iter()
        .filter(is_bar)
        .filter_map(Harness::bounds)
        .collect();
    let mut faults = Vec::new();
    for (text, clip) in game.text_shapes() {
        let place = text.visual_bounding_rect();
        let room = clip.intersect(window).expand(1.0);
        // What a scroll bar can bring into sight is not cut off.
        let scrolls = |upright: bool| {
            bars.iter().any(|bar| {
                (bar.height() > bar.width()) == upright && bar.intersects(room.expand(12.0))
            })
        };
        let is_cut_off = (!room.x_range().contains(place.left())
            || !room.x_range().contains(place.right()))
            && !scrolls(false)
            || (!room.y_range().contains(place.top()) || !room.y_range().contains(place.bottom()))
                && !scrolls(true);
        // A painting zooms in on its knot, and may leave a terminal half in sight.
        let is_left_aside =
            game.proof().painting.is_some() && ["A", "B"].contains(&text.galley.text());
        let sections = &text.galley.job.sections;
        let is_small = sections.iter().any(|it| it.format.font_id.size < 14.0);
        for (is_wrong, fault) in [
            (text.galley.elided, "cut short"),
            (is_cut_off && !is_left_aside, "cut off"),
            (breaks_a_word(text), "broken mid-word"),
            (is_small, "too small"),
        ] {
            if is_wrong {
                faults.push(format!("{:?} is {fault}", text.galley.text()));
            }
        }
    }
    for pair in game.overlapping_texts() {
        faults.push(format!("{pair:?} overlap"));
    }
    for node in game
        .nodes
        .iter()
        .filter(|it| it.supports_action(Action::Focus) && !is_bar(it))
    {
        let extent = Harness::bounds(node).unwrap().size();
        match node.label() {
            None | Some("") => faults.push(format!("{node:?} has no name")),
            Some(name) if extent.min_elem() < 43.9 => faults.push(format!("{name:?} is {extent}")),
            Some(_) => {}
        }
    }
    faults
}

fn assert_fits(width: f32, height: f32) {
    let mut found = BTreeSet::new();
    for language in Language::ALL {
        let mut game = Harness::new();
        game.set(|settings| {
            (settings.language, settings.reduced_motion) = (Some(language), Some(true))
        });
        game.resize(width, height);
        assert_eq!(game.context.zoom_factor(), 1.0, "nothing shrinks to fit");
        tour(&mut game, &mut |game, name| {
            found.extend(faults(game).iter().map(|fault| format!("{name}: {fault}")));
        });
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn every_screen_fits_the_smallest_upright_page() {
    assert_fits(360.0, 640.0);
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    assert_fits(780.0, 390.0);
}

#[test]
fn every_screen_fits_a_desktop() {
    assert_fits(1280.0, 800.0);
}

#[test]
fn every_screen_fits_the_smallest_roomy_page() {
    assert_fits(size::ROOMY_PAGE.x, size::ROOMY_PAGE.y);
}

#[test]
fn every_lesson_leaves_its_board_room_on_the_smallest_page() {
    let mut found = Vec::new();
    for language in Language::ALL {
        let mut game = Harness::new();
        game.set(|settings| {
            (settings.language, settings.reduced_motion) = (Some(language), Some(true))
        });
        game.set(|settings| settings.unlock_everything = true);
        game.resize(360.0, 640.0);
        for entry in campaign().entries() {
            game.start(&entry.number);
            let lesson = entry.lesson.as_ref().map(|it| it.said_in(language));
            let has_own_words = entry.level.aids.contains(&Aid::Tutorial);
            if !has_own_words && lesson.is_some_and(|it| !game.shows(&it)) {
                found.push(format!("{}: the lesson is not shown", entry.number));
            }
            assert!(game.viewport().rect.height() > 230.0, "{}", entry.number);
            for fault in faults(&game) {
                found.push(format!("{}: {fault}", entry.number));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_survives_one_pixel_and_comes_back() {
    tour(&mut Harness::new(), &mut |game, name| {
        for (width, height) in [(1.0, 1.0), (330.0, 250.0), (3000.0, 20.0), (1920.0, 1080.0)] {
            game.resize(width, height);
        }
        assert!(game.texts().len() > 3, "{name}");
    });
}

#[test]
fn an_untouched_screen_asks_for_no_frames() {
    let mut game = Harness::new();
    game.resize(390.0, 780.0);
    tour(&mut game, &mut |game, _| game.until(|it| !it.is_awake));
}

#[test]
fn words_name_only_what_the_board_labels() {
    let leafy = BRIDGE.replace(r#""B": (2, 0)"#, r#""B": (2, 0), "leaf": (3, 0)"#);
    let mut game = Harness::playing(against_lehman(
        &leafy.replace(r#"("d", "B")"#, r#"("d", "B"), ("B", "leaf")"#),
        Side::Red,
    ));
    assert!(game.shows("not regular") && game.texts().contains(&"leaf".to_owned()));
    let names_no_edge = |game: &Harness| {
        let names_one = |text: &String| text.contains("dge ") && text.contains(char::is_numeric);
        assert!(!game.texts().iter().any(names_one), "{:?}", game.texts());
    };
    game.take_hints(3);
    game.wait_for("the ticked edge");
    names_no_edge(&game);
    game.play_out();
    game.keys(&[Key::W]);
    game.wait_for("After the ticked move");
    names_no_edge(&game);
}

#[test]
fn a_newcomer_makes_a_move_within_two_clicks() {
    let mut game = Harness::new();
    game.press(msg!("play"));
    game.click_edge(1);
    assert!(!game.session().moves().is_empty());
}

#[test]
fn the_language_switches_live_and_a_question_mark_lists_the_keys() {
    let mut game = Harness::new();
    game.press(msg!("settings"));
    game.press(msg!("language-ru"));
    assert!(game.shows("Настройки"));
    let mut game = game.restarted();
    game.frame(vec![Event::Text("?".into())]);
    game.wait_for("Следующая подсказка");
}

#[test]
fn the_three_states_of_an_edge_differ_in_shape() {
    let session = after_edges(against_lehman(BRIDGE, Side::Red), &[3, 1]);
    let mut game = Harness::playing(session);
    let [green, black, red] = [1, 2, 3].map(|number| {
        let curve = game.curve(number);
        let strokes = game.shapes.iter().filter_map(|shape| match shape {
            Shape::LineSegment { points, stroke } if *points == curve.0[..] && stroke.color != Palette::LIGHT.wash(Palette::LIGHT.green, 0.15) => Some(stroke.width),
            _ => None,
        });
        let dots = game.shapes.iter().filter(|it| matches!(it, Shape::Circle(dot) if dot.radius < 3.0 && curve.distance(dot.center) < 1.0));
        (strokes.fold(0.0, f32::max), dots.count())
    });
    assert!(red.0 > 3.0 * black.0 && black.0 > 0.0 && (red.1, black.1) == (0, 0));
    assert!(green.0 == 0.0 && green.1 > 10);
}
