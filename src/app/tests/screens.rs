//! What must hold on every screen and in every dialog.

use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{Event, Key, Shape};

use super::harness::{BRIDGE, Harness, against_lehman};
use crate::app::gui::Open;
use crate::app::play::{Intent, Start};
use crate::app::screen::Screen;
use crate::app::services::Notices;
use crate::app::theme::Palette;
use crate::level::SavedGame;
use crate::level::campaign::campaign;
use crate::rules::Side;
use crate::session::{BoardSource, Origin, Session};
use crate::text::{Language, msg};

/// Visits everything that can be on show, and runs `check` on each.
fn tour(game: &mut Harness, mut check: impl FnMut(&mut Harness, &str)) {
    let mut visit = |game: &mut Harness, name: &str| {
        game.frames(3);
        check(game, name);
    };
    game.set(|settings| settings.unlock_everything = true);
    for number in ["1.1", "1.7", "B1", "B6", "B7"] {
        let session = Session::attempt(campaign().find(number).unwrap(), 0);
        game.ask(Intent::Begin(Box::new(Start::new(
            session,
            Origin::Campaign,
        ))));
        game.go(Screen::Play);
        game.await_reply();
        visit(game, number);
        game.keys(&[Key::H; 4]);
        visit(game, "a hint");
        game.play_out();
        visit(game, "a result");
        for tab in ["theory-tree", "theory-strategies"]
            .into_iter()
            .filter(|_| number.starts_with('B'))
        {
            game.press(msg!(tab));
            visit(game, tab);
        }
        game.keys(&[Key::W, Key::End]);
        visit(game, "a replay");
    }
    for source in [
        BoardSource::Shipped,
        BoardSource::Fresh,
        BoardSource::Nim,
        BoardSource::BridgIt,
    ] {
        game.set(|settings| settings.versus.source = source);
        game.go(Screen::Versus);
        visit(game, "Versus");
    }
    for screen in [
        Screen::Campaign,
        Screen::Replays,
        Screen::MyLevels,
        Screen::Endless,
        Screen::Editor,
        Screen::Ending,
        Screen::Title,
    ] {
        game.go(screen);
        visit(game, &format!("{screen:?}"));
    }
    let level = SavedGame::from_ron(BRIDGE).unwrap();
    let dialogs = [
        Open::Settings,
        Open::HowToPlay,
        Open::Keys,
        Open::Paste(level.share_code()),
        Open::Paste("x y\ny z\nz x\nz x".into()),
        Open::Paste("graph { A -- }".into()),
        Open::Share(Box::new(level)),
    ];
    for (index, dialog) in dialogs.into_iter().enumerate() {
        game.open(dialog);
        visit(game, &format!("dialog {index}"));
        game.keys(&[Key::Escape]);
    }
    let warning = msg!(
        "store-cannot-save",
        path = "data",
        cause = msg!("disk-full")
    );
    game.app.world_mut().resource_mut::<Notices>().warn(warning);
    visit(game, "a warning");
    game.keys(&[Key::Escape]);
    game.go(Screen::Replays);
    game.press(msg!("delete"));
    visit(game, "a question");
}

#[test]
fn every_screen_survives_one_pixel_and_comes_back() {
    tour(&mut Harness::new(), |game, name| {
        for (width, height) in [(1.0, 1.0), (330.0, 250.0), (3000.0, 20.0), (1280.0, 800.0)] {
            game.resize(width, height);
        }
        assert!(game.texts().len() > 3, "{name}");
    });
}

#[test]
fn in_both_languages_every_control_has_a_name_and_no_text_is_cut_short() {
    let mut cut_short = Vec::new();
    for language in Language::ALL {
        let mut game = Harness::new();
        game.set(|settings| settings.language = Some(language));
        game.resize(800.0, 600.0);
        tour(&mut game, |game, name| {
            let controls = game
                .nodes
                .iter()
                .filter(|it| it.supports_action(Action::Focus) && it.role() != Role::ScrollBar);
            let nameless: Vec<_> = controls
                .filter(|it| it.label().is_none_or(str::is_empty))
                .collect();
            assert!(nameless.is_empty(), "{name}: {nameless:?}");
            for shape in &game.shapes {
                if let Shape::Text(text) = shape
                    && text.galley.elided
                {
                    cut_short.push(format!("{name}: {}", text.galley.text()));
                }
            }
        });
    }
    assert!(cut_short.is_empty(), "{cut_short:#?}");
}

#[test]
fn in_both_languages_no_text_is_drawn_over_other_text() {
    let mut overlaps = Vec::new();
    for language in Language::ALL {
        let mut game = Harness::new();
        game.set(|settings| (settings.language, settings.reduced_motion) = (Some(language), true));
        game.resize(800.0, 600.0);
        tour(&mut game, |game, name| {
            let pairs = game.overlapping_texts();
            overlaps.extend(pairs.iter().map(|pair| format!("{name}: {pair:?}")));
        });
    }
    assert!(overlaps.is_empty(), "{overlaps:#?}");
}

#[test]
fn an_untouched_screen_asks_for_no_frames() {
    let mut game = Harness::new();
    game.set(|settings| settings.reduced_motion = true);
    tour(&mut game, |game, _| {
        game.until(|it| !it.context.has_requested_repaint())
    });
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
    let mut session = against_lehman(BRIDGE, Side::Red);
    [3, 1]
        .into_iter()
        .for_each(|number| session.play(super::harness::edge(number)).unwrap());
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
