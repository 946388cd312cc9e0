//! The level file reads back exactly, and every fault in it has a place and a cause.

use crate::encoding::limits::{MAX_EDGES, scale_within_limits};
use crate::games::switching::{Board, Position};
use crate::games::{GameState, Rules};
use crate::level::SavedGame;
use crate::level::samples::{FIXTURES, random_game};
use crate::rng::Rng;
use crate::text::Language;

#[test]
fn version_1_files_are_written_as_version_2_and_lose_nothing() {
    for text in FIXTURES {
        let game = SavedGame::from_ron(text).unwrap();
        assert!(game.to_ron().contains("version: 3,"));
        assert_eq!(SavedGame::from_ron(&game.to_ron()), Ok(game));
    }
}

#[test]
fn random_games_read_back_exactly() {
    let mut rng = Rng::new(1);
    for _ in 0..500 {
        let game = random_game(&mut rng);
        assert_eq!(SavedGame::from_ron(&game.to_ron()), Ok(game));
    }
}

#[test]
fn whatever_is_written_loads_again() {
    let mut rng = Rng::new(2);
    let extremes = [
        0.0,
        0.5,
        -1.2e12,
        3e11,
        1e-300,
        f64::MAX,
        f64::INFINITY,
        f64::NAN,
    ];
    for _ in 0..500 {
        let mut game = random_game(&mut rng);
        let start = game.level.start.switching().unwrap();
        let points = (0..start.board().vertex_count()).map(|_| [0.0, rng.pick(&extremes).unwrap()]);
        let board = Board::clone(start.board()).with_points(points.collect());
        let network = board.network().clone();
        let redrawn = Position::coloured(board, start.colours().to_vec(), start.to_move());
        game.level.start = GameState::from(redrawn);
        let codes = (0..8).map(|_| rng.below(0x11_0000) as u32 >> rng.below(21));
        game.level.title = codes.filter_map(char::from_u32).collect();

        let loaded = SavedGame::from_ron(&game.to_ron()).unwrap();
        assert_eq!(
            loaded.level.start.switching().unwrap().board().network(),
            &network
        );
        assert_eq!(
            (loaded.level.title, loaded.moves),
            (game.level.title, game.moves)
        );
    }
}

#[test]
fn a_drawing_grows_only_as_far_as_the_limit_and_keeps_its_shape() {
    let mut points = [[0.0, 0.5], [2.5e11, -0.5]];
    scale_within_limits(&mut points, 2.0);
    assert_eq!(points, [[0.0, 1.0], [5e11, -1.0]]);
    scale_within_limits(&mut points, f64::INFINITY);
    assert_eq!(points, [[0.0, 2.0], [1e12, -2.0]]);
}

#[test]
fn a_file_cut_at_any_byte_is_refused_with_a_place() {
    for text in FIXTURES {
        for end in 0..text.trim_end().len() {
            let error = SavedGame::from_ron(&String::from_utf8_lossy(&text.as_bytes()[..end]));
            let error = error.unwrap_err();
            assert!(
                error.place.is_some() && !error.is_newer_version(),
                "{error}"
            );
        }
    }
}

/// In each edit, `^` stands before the place that the error must point at.
#[test]
fn every_fault_has_its_place_and_cause() {
    for (fixture, old, new, cause) in [
        (0, "moves", "^mvoes", "did you mean “moves”?"),
        (0, "title", "^zzz", "expected one of: version, title"),
        (0, "first: Red", "first: ^Rde", "did you mean “Red”?"),
        (0, "\"perfect", "^\"prefect", "did you mean “perfect”?"),
        (
            0,
            "[3, 1]",
            "[3, /* ], */ ^3]",
            "move 2 is illegal: edge 3 is",
        ),
        (0, "[3, 1]", "[^0]", "move 1 is illegal: there is no edge 0"),
        (0, "[3, 1]", "[3, ^-1]", "whole number"),
        (0, "[3, 1]", "[3 ^1]", "expected `,`"),
        (0, "(1, 0.75)", "(1, ^NaN)", "finite"),
        (0, "\"d\": (", "^\"c\": (", "“c” is listed twice"),
        (0, "(\"c\", \"d\")", "(r#\"c\"#, ^\"ё\")", "no vertex “ё”"),
        (
            0,
            "s: (\"A\", \"B\")",
            "s: (\"A\", ^\"A\")",
            "two different",
        ),
        (0, "first: Red", "first: Red, ^first: Red", "given twice"),
        (0, "version: 1", "shape: [{(1)}], version: ^4", "version 4"),
        (1, "green: [6]", "green: [6, ^3]", "both red and green"),
        (1, "[2, 4]", "[2, ^1]", "move 3 is illegal"),
        (2, "(2, 1)", "^(2, 4)", "move 2 is illegal"),
        (2, "[1, 2, 3]", "^[0]", "1 or more"),
        (3, "\"H0\": [\"H1\"", "^\"H0\": [\"H0\"", "cycle H0 → H0"),
        (3, "[\"H3\"]", "[\"H3\", ^\"H9\"]", "leads to “H9”"),
        (3, "start: \"H0", "start: ^\"X", "the start “X”"),
    ] {
        let marked = FIXTURES[fixture].replacen(old, new, 1);
        let (before, after) = marked.split_once('^').unwrap();
        let error = SavedGame::from_ron(&[before, after].concat()).unwrap_err();
        let column = before.lines().last().unwrap().chars().count() + 1;
        let place = format!("line {}, column {column}: ", before.lines().count());
        let said = error.to_string();
        assert!(
            said.starts_with(&place) && said.contains(cause),
            "{new}: {said}"
        );
        assert_eq!(error.is_newer_version(), cause == "version 4");
        assert_ne!(error.to_message().said_in(Language::Russian), said);
    }
}

#[test]
fn a_text_that_lacks_its_closing_quote_is_blamed_where_it_opens() {
    let said = |title: &str| {
        let text = format!("(version: 1,\ntitle: {title}\nlesson: \"Win\", game: Nim(heaps: [3]))");
        SavedGame::from_ron(&text).unwrap_err().to_string()
    };
    for title in ["\"Heap,", "\"Heap”,", "\"Куча»,", "\"Heap\\\","] {
        let expected = "line 2, column 8: this quotation mark is never closed";
        assert_eq!(said(title), expected, "{title}");
    }
    assert!(said("\"Two\nlines\"").starts_with("line 4, column 1: expected `,`"));
}

#[test]
fn a_closed_text_of_two_lines_is_not_blamed_for_the_fault_that_follows_it() {
    for (rest, cause) in [
        (")", "the field “game” is missing"),
        ("; game: Nim(heaps: [3]))", "expected `,`, found `;`"),
    ] {
        let text = format!("(version: 1, lesson: \"Two\nlines\"{rest}");
        let said = SavedGame::from_ron(&text).unwrap_err().to_string();
        assert_eq!(said, format!("line 2, column 7: {cause}"));
    }
}

#[test]
fn a_board_may_have_as_many_edges_as_the_limit_and_no_more() {
    let board = |count: usize| {
        let edges = r#"("A","B"),"#.repeat(count);
        let game = format!(r#"Switching(terminals: ("A", "B"), edges: [{edges}])"#);
        SavedGame::from_ron(&format!("(version: 1, game: {game})"))
    };
    let largest = board(MAX_EDGES).unwrap();
    assert_eq!(largest.state().move_count(), MAX_EDGES as u64);
    let refusal = board(MAX_EDGES + 1).unwrap_err().to_string();
    assert!(refusal.contains("more edges than the limit"), "{refusal}");
}

#[test]
fn a_puzzle_needs_a_known_kind_and_a_board() {
    let text = crate::level::samples::PUZZLE;
    let game = SavedGame::from_ron(text).unwrap();
    assert_eq!(game.level.goal.map(|it| it.name()), Some("only-move"));
    for (text, cause) in [
        (&*text.replace("OnlyMove", "OnlyMoves"), "OnlyMove”"),
        (
            "(version: 2, puzzle: WhoWins, game: Nim(heaps: [3]))",
            "another game",
        ),
    ] {
        let error = SavedGame::from_ron(text).unwrap_err();
        assert!(
            error.place.is_some() && error.to_string().contains(cause),
            "{error}"
        );
    }
}
