use super::*;
use crate::campaign::campaign;
use crate::games::switching::Colour::{Green, Red};
use crate::games::testing::{random_digraph, random_nim};
use crate::graph::geometry::between;
use crate::import::{ReadOptions, read};
use crate::level::Level;
use crate::level::samples::random_game;
use crate::paper::Shape;
use crate::paper::frame::Frame;
use crate::rng::Rng;
use crate::text::Language::{English, Russian};

/// Each text with the box of its letters.
fn texts(drawing: &Drawing) -> Vec<(&str, Frame)> {
    let mut found = Vec::new();
    for shape in &drawing.shapes {
        if let Shape::Text([x, y], text, lettering) = shape {
            let half = [lettering.width(text) / 2.0, 0.45 * lettering.size];
            let x = if lettering.is_centred {
                *x
            } else {
                x + half[0]
            };
            let centre = [x, y - 0.3 * lettering.size];
            found.push((text.as_str(), Frame { centre, half }));
        }
    }
    found
}

fn words(drawing: &Drawing) -> String {
    Vec::from_iter(texts(drawing).into_iter().map(|it| it.0)).join(" ")
}

#[test]
fn a_sheet_keeps_its_task_and_mentions_only_the_colours_that_it_has() {
    for entry in campaign().entries().step_by(4) {
        let mut game = SavedGame::from(entry.level.clone());
        game.level.lesson = "Find two trees.\nProve it.".to_owned();
        let has = |colour| {
            (game.level.start.switching()).is_some_and(|it| it.colours().contains(&colour))
        };
        for with_answer in [false, true] {
            let words = words(&drawn(&game, with_answer, English)).to_lowercase();
            assert!(words.contains("find two trees. prove it."), "{words}");
            assert_eq!(words.contains("red edge"), has(Red), "{words}");
            assert_eq!(words.contains("green edge"), has(Green), "{words}");
        }
    }
}

#[test]
fn a_shipped_task_names_no_button_on_paper() {
    for entry in campaign().entries() {
        let task = |language| crate::campaign::words::task(&entry.level, language);
        let both = Language::ALL.map(task).join(" ");
        let buttons = ["ress ", "in Tie", "Suppose"];
        for words in buttons.into_iter().chain(["ажмите", "ключите", "кнопк"]) {
            assert!(!both.contains(words), "{both}");
        }
    }
    let bridges = campaign().entries().find(|it| it.id == "konigsberg");
    let sheet = drawn(&bridges.unwrap().level.clone().into(), true, English);
    assert!(words(&sheet).contains("Mark every pair"));
}

#[test]
fn no_edge_runs_through_a_long_name() {
    let roads = "A,Нижний Новгород\nA,Санкт-Петербург\nНижний Новгород,Санкт-Петербург\n\
        Нижний Новгород,Екатеринбург\nСанкт-Петербург,Екатеринбург\nA,Ростов-на-Дону\n\
        Ростов-на-Дону,Нижний Новгород\nРостов-на-Дону,B\nЕкатеринбург,B\nНижний Новгород,B\n";
    let loaded = read(roads.as_bytes(), "roads.csv", &ReadOptions::default()).unwrap();
    let drawing = drawn(&loaded.games[0], false, English);
    let mut names = texts(&drawing);
    names.retain(|(text, _)| !text.is_ascii());
    assert_eq!(names.len(), 4);
    for shape in &drawing.shapes {
        let Shape::Line(line, _) = shape else {
            continue;
        };
        for (ends, step) in line
            .windows(2)
            .flat_map(|it| (0..200).map(move |step| (it, step)))
        {
            let dot = Frame::square(between(ends[0], ends[1], f64::from(step) / 200.0), 1.0);
            assert!(names.iter().all(|(_, frame)| !frame.overlaps(dot)));
        }
    }
}

#[test]
fn every_word_stays_on_its_page_and_cards_keep_apart() {
    let rng = &mut Rng::new(1);
    let mut games: Vec<SavedGame> = (0..12).map(|_| random_game(rng)).collect();
    for start in [random_nim(rng), random_digraph(rng), random_digraph(rng)] {
        games.push(Level::new("Щ".repeat(300), start).into());
    }
    games[0].level.lesson = "a line\n".repeat(250);
    for entry in campaign().entries().step_by(9) {
        games.push(entry.level.clone().into());
    }
    let handout = Handout {
        games,
        ..Handout::default()
    };
    for (with_answer, language) in [(false, English), (true, Russian)] {
        let pages = pages::of(&handout, with_answer, language);
        assert!(pages.len() < handout.games.len(), "some cards share a page");
        for page in pages {
            let mut earlier: Vec<Frame> = Vec::new();
            for placed in page {
                let on_page = |(_, it): (&str, Frame)| Frame {
                    centre: [0, 1].map(|axis| placed.corner[axis] + it.centre[axis] * placed.scale),
                    half: it.half.map(|half| half * placed.scale),
                };
                let frames: Vec<Frame> = texts(&placed.drawing).into_iter().map(on_page).collect();
                for frame in &frames {
                    for (corner, axis) in frame.corners().into_iter().zip([0, 1, 0, 1]) {
                        assert!((40.0..paper::pdf::PAGE[axis] - 40.0).contains(&corner[axis]));
                    }
                    assert!(!earlier.iter().any(|it| it.overlaps(*frame)));
                }
                earlier.extend(frames);
            }
        }
    }
}

#[test]
fn a_digraph_is_drawn_with_one_arrow_for_each_arc() {
    let text = include_str!("../../../../../tests/fixtures/inputs/long-arcs.ron");
    let drawing = drawn(&SavedGame::from_ron(text).unwrap(), false, English);
    let is_arrowhead = |it: &&Shape| matches!(it, Shape::Polygon(corners, _) if corners.len() == 3);
    assert_eq!(drawing.shapes.iter().filter(is_arrowhead).count(), 11);
    assert!(words(&drawing).contains("H0 H1 H2 H3 H4 H5 = H6 B H7 A"));
}

#[test]
fn letters_that_the_typeface_lacks_are_named() {
    let handout = Handout {
        student: "Zoë 李 Ёлкина".to_owned(),
        ..Handout::default()
    };
    let printed = pdf(&[handout], true, Russian);
    assert_eq!(printed.missing_letters, "李");
}

#[test]
fn a_sheet_of_tasks_has_no_shipped_lesson_and_no_answer() {
    let games = campaign().entries().filter(|it| it.level.goal.is_none());
    for entry in games.step_by(5) {
        let lesson = crate::campaign::words::task(&entry.level, English);
        let sheet = words(&drawn(&entry.level.clone().into(), false, English));
        assert!(lesson.is_empty() || !sheet.contains(&lesson), "{sheet}");
        assert!(!sheet.contains("With best play"), "{sheet}");
    }
}
