//! Long names stay readable in play.

use egui::Rect;

use crate::app::tests::harness::{BRIDGE, Harness, two_people};

const WINDOWS: [[f32; 2]; 2] = [[1280.0, 800.0], [390.0, 780.0]];

/// Where a text is drawn whole.
fn rect_of(game: &Harness, words: &str) -> Rect {
    let mut shapes = game.text_shapes().map(|(shape, _)| shape);
    let shape = shapes.find(|it| it.galley.text() == words && !it.galley.elided);
    shape.expect(words).visual_bounding_rect()
}

fn shown(level: &str, [width, height]: [f32; 2]) -> Harness {
    let mut game = Harness::playing(two_people(level));
    game.resize(width, height);
    game.settle();
    game
}

#[test]
fn a_situations_long_name_is_shown_whole() {
    let level = r#"(version: 2, game: Digraph(start: "Начало",
        arcs: {"Начало": ["Развилка", "Ничья"], "Развилка": ["Победа"]},
        results: {"Ничья": Draw, "Победа": B}))"#;
    for window in WINDOWS {
        let game = shown(level, window);
        let [start, fork, end] = ["Начало", "Развилка", "Победа"].map(|it| rect_of(&game, it));
        assert!(start.right() < fork.left() && fork.right() < end.left());
    }
}

#[test]
fn a_terminals_long_name_covers_neither_letter() {
    let names = ["Санкт-Петербург", "Петропавловск-Камчатский"];
    let level = BRIDGE.replace(r#""A""#, &format!("{:?}", names[0]));
    let level = level.replace(r#""B""#, &format!("{:?}", names[1]));
    for window in WINDOWS {
        let game = shown(&level, window);
        for (name, letter) in names.into_iter().zip(["A", "B"]) {
            assert!(!rect_of(&game, name).intersects(rect_of(&game, letter)));
        }
    }
}
