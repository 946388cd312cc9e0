//! What the campaign promises of its boards, one test a promise.

mod figures;
mod part_two;

use std::ops::RangeInclusive;

use petgraph::algo::is_isomorphic;
use petgraph::graph::UnGraph;

use super::*;
use crate::games::switching::opponents::machine;
use crate::games::switching::solver::oracle::play_out;
use crate::games::switching::solver::{reason, winner, winning_moves};
use crate::games::switching::{Colour, Position};
use crate::games::{Opponent, Rules, Side};
use crate::generator::legibility::Legibility;
use crate::graph::Point;
use crate::level::Aid;
use crate::rng::Rng;
use crate::text::Language;

fn boards() -> impl Iterator<Item = &'static Entry> {
    campaign().chapters.iter().flat_map(|it| &it.entries)
}

fn boards_of(chapters: RangeInclusive<usize>) -> impl Iterator<Item = &'static Entry> {
    let is_among = move |it: &&Entry| it.chapter.is_some_and(|it| chapters.contains(&it));
    campaign().entries().filter(is_among)
}

fn start(entry: &Entry) -> &Position {
    entry.level.start.switching().unwrap()
}

fn human(entry: &Entry) -> Side {
    entry.level.human.unwrap()
}

/// In pixels. A terminal's radius is kept free all round.
fn drawn_in(entry: &Entry, room: [f64; 2]) -> Legibility {
    let board = start(entry).board();
    let points = board.points().unwrap();
    let fit = |axis: usize| {
        let spans = points
            .iter()
            .flat_map(|one| points.iter().map(move |other| one[axis] - other[axis]));
        (room[axis] - 36.0) / spans.fold(0.0, f64::max)
    };
    let scale = fit(0).min(fit(1));
    let pixels: Vec<Point> = points.iter().map(|it| it.map(|it| it * scale)).collect();
    Legibility::of(board.network(), &pixels)
}

/// Whether `player` wins on the human's side, and in how many moves of its own.
fn game(entry: &Entry, player: Opponent, seed: u64) -> (bool, usize) {
    let (mut rng, mut own_moves) = (Rng::new(seed), 0);
    let opponent = entry.level.opponent.unwrap();
    let (winner, _) = play_out(start(entry), |position| {
        let is_human = position.to_move() == human(entry);
        own_moves += usize::from(is_human);
        let mover = if is_human { player } else { opponent };
        mover.choose_edge(position, rng.seed(), &Control::default())
    });
    (winner == human(entry), own_moves)
}

#[test]
fn eleven_chapters_of_seven_are_found_by_id_and_by_number() {
    let sizes: Vec<_> = campaign()
        .chapters
        .iter()
        .map(|it| it.entries.len())
        .collect();
    assert_eq!(sizes, [7; 11]);
    for entry in campaign().entries() {
        for name in [&entry.id, &entry.number] {
            assert!(
                std::ptr::eq(campaign().find(name).unwrap(), entry),
                "{name}"
            );
        }
    }
}

#[test]
fn every_text_is_translated_and_fits() {
    let fits = |message: &Message, most| {
        for language in Language::ALL {
            let text = message.said_in(language);
            assert!((1..=most).contains(&text.chars().count()), "{text}");
        }
    };
    for chapter in &campaign().chapters {
        fits(&chapter.title, 16);
        fits(&chapter.motto, 28);
        fits(&msg!(format!("idea-{}-title", chapter.number)), 28);
        fits(&msg!(format!("idea-{}", chapter.number)), 420);
    }
    for entry in boards() {
        assert_eq!(entry.title.to_string(), entry.level.title);
        assert_eq!(entry.lesson.to_string(), entry.level.lesson);
        fits(&entry.title, 24);
        fits(&entry.lesson, 135);
    }
}

#[test]
fn every_board_is_regular_and_a_win_for_the_human() {
    for entry in boards() {
        assert_eq!(start(entry).board().irregularities(), [], "{}", entry.id);
        assert!(start(entry).outcome().is_none());
        assert_eq!(winner(start(entry)), human(entry), "{}", entry.id);
    }
}

#[test]
fn the_opponent_is_perfect_except_in_lessons_about_the_machine() {
    for entry in boards() {
        let shows_currents = entry.level.aids.contains(&Aid::Currents);
        let allowed = match entry.level.opponent {
            Some(Opponent::Machine) => shows_currents,
            opponent => opponent == Some(Opponent::Perfect),
        };
        assert!(allowed, "{}", entry.id);
    }
}

#[test]
fn the_human_is_green_in_a_third_of_the_levels_and_once_in_the_first_chapter() {
    let green: Vec<_> = boards().filter(|it| human(it) == Side::Green).collect();
    assert!(3 * green.len() >= boards().count());
    assert_eq!(green[0].chapter, Some(1));
}

#[test]
fn lessons_that_speak_of_the_opening_are_true() {
    let mut puzzles = 0;
    for entry in boards() {
        let (position, lesson) = (start(entry), entry.level.lesson.to_lowercase());
        let winning = winning_moves(position);
        let is_mid_game = position.colours().iter().any(|&it| it != Colour::Black);
        puzzles += usize::from(is_mid_game && winning.len() == 1);
        let by_paths = |seed| Opponent::Paths.choose_edge(position, seed, &Control::default());
        let misleads = |edge| !winning.is_empty() && !winning.contains(&edge);
        let losing = position.moves().len() - winning.len();
        let claims: [(&str, &dyn Fn() -> bool); 8] = [
            ("most openings lose", &|| losing > winning.len()),
            ("half of the openings lose", &|| losing == winning.len()),
            ("only one move wins", &|| winning.len() == 1),
            ("any opening wins", &|| winning == position.moves()),
            ("red begins", &|| position.to_move() == Side::Red),
            ("green begins", &|| position.to_move() == Side::Green),
            ("most paths", &|| (0..8).filter_map(by_paths).all(misleads)),
            ("strongest current", &|| {
                machine::favourites(position).into_iter().all(misleads)
            }),
        ];
        for (words, holds) in claims {
            assert!(!lesson.contains(words) || holds(), "{}: {words}", entry.id);
        }
    }
    assert!(puzzles >= 4);
}

#[test]
fn no_two_boards_are_isomorphic() {
    // With a vertex on each edge, so that parallel edges count.
    let subdivided = |entry: &Entry| {
        let network = start(entry).board().network();
        let halves = (network.size as u32..).zip(&network.edges);
        UnGraph::<(), ()>::from_edges(
            halves.flat_map(|(middle, ends)| ends.map(|end| (middle, end))),
        )
    };
    let graphs: Vec<_> = boards().map(|it| (&it.id, subdivided(it))).collect();
    for (place, (id, graph)) in graphs.iter().enumerate() {
        for (other_id, other) in &graphs[..place] {
            assert!(!is_isomorphic(graph, other), "{id} and {other_id}");
        }
    }
}

#[test]
fn every_board_is_clear_and_easy_to_hit_in_a_small_window() {
    let mut with_crossings = 0;
    for entry in boards() {
        // The room for a board at 800×600.
        let drawing = drawn_in(entry, [500.0, 440.0]);
        let is_clear =
            drawing.vertex_gap >= 48.0 && drawing.edge_gap >= 28.0 && drawing.target >= 12.0;
        assert!(is_clear, "{}: {drawing:?}", entry.id);
        with_crossings += usize::from(drawing.crossings > 0);
    }
    assert!(with_crossings <= 3);
}

#[test]
fn best_play_wins_every_level_and_nearly_all_in_under_fifteen_moves() {
    let mut lengths = Vec::new();
    for entry in boards() {
        let (won, moves) = game(entry, Opponent::Perfect, 1);
        assert!(won, "{}", entry.id);
        lengths.push(moves);
    }
    assert!(
        lengths.iter().filter(|&&it| it >= 15).count() <= 3,
        "{lengths:?}"
    );
}

#[test]
fn on_the_archipelago_the_answer_is_the_cut_that_ends_the_game() {
    let position = start(campaign().find("3.2").unwrap());
    let proof = reason(position).proof;
    let opened = position.after(proof.opening.unwrap()).unwrap();
    let ends = |&&attack: &&_| {
        let attacked = opened.after(attack).unwrap();
        let answered = attacked.after(proof.answer(attack).unwrap()).unwrap();
        answered.outcome().is_some()
    };
    // Red delays the end only by taking the last bridge that every path crosses.
    assert_eq!(proof.sets.concat().iter().filter(ends).count(), 3);
}
