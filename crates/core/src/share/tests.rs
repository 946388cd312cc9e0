//! A share code carries its game through a chat, and damage never passes for another game.

use crate::campaign::campaign;
use crate::import::{LoadError, Loaded, ReadOptions, read};
use crate::level::SavedGame;
use crate::level::goal::Goal;
use crate::level::samples::{FIXTURES, PUZZLE, random_game};
use crate::rng::Rng;

pub(super) fn loaded(text: &str) -> Result<Loaded, LoadError> {
    read(text.as_bytes(), "", &ReadOptions::default())
}

fn decoded(text: &str) -> Result<SavedGame, LoadError> {
    Ok(loaded(text)?.games.remove(0))
}

/// The code with another letter at this place, and the code cut off there.
pub(super) fn spoilt(code: &str, at: usize) -> [String; 2] {
    let (head, tail) = code.split_at(at);
    let other = if tail.starts_with('Q') { 'R' } else { 'Q' };
    [format!("{head}{other}{}", &tail[1..]), head.to_owned()]
}

fn packed(text: &str) -> Vec<u8> {
    super::pack::pack(&SavedGame::from_ron(text).unwrap(), "")
}

#[test]
fn version_1_codes_still_give_their_games() {
    let codes = include_str!("../../../../tests/fixtures/v1/share-codes.txt");
    let games = loaded(codes).unwrap().games;
    let carried = |it: SavedGame| {
        (
            it.level.title,
            it.level.start,
            it.moves,
            it.level.human,
            it.level.opponent,
        )
    };
    let expected = FIXTURES.map(|text| carried(SavedGame::from_ron(text).unwrap()));
    assert_eq!(games.into_iter().map(carried).collect::<Vec<_>>(), expected);
}

#[test]
fn codes_survive_wrapping_quoting_and_chatter() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let mut game = random_game(&mut rng);
        game.level.goal = Goal::ALL.get(rng.below(8)).copied();
        game.level.no_crossing = game.level.goal == Some(Goal::MissingEdge);
        let code = game.share_code();
        let (head, tail) = code.split_at(rng.below(code.len()));
        for text in [
            format!("  `{code}`\r\n"),
            format!("> {head}\n> {tail}"),
            format!("{head}\u{200b}{tail}"),
            format!("Try this one: {code} Good luck!"),
        ] {
            assert_eq!(decoded(&text).as_ref(), Ok(&game), "{text}");
        }
    }
}

#[test]
fn a_changed_or_cut_code_is_refused() {
    let code = SavedGame::from_ron(FIXTURES[0]).unwrap().share_code();
    for at in "shannon2-".len()..code.len() {
        assert!(spoilt(&code, at).iter().all(|it| decoded(it).is_err()));
    }
    let newer = decoded(&code.replace("shannon2", "shannon3"));
    assert!(newer.unwrap_err().fault.is_newer_version());
    let relabelled = decoded(&code.replace("shannon2", "shannon1"));
    assert!(relabelled.unwrap_err().to_string().contains("damaged"));
}

#[test]
fn a_stored_code_of_a_puzzle_still_gives_it() {
    let code = include_str!("../../../../tests/fixtures/v2/puzzle-code.txt");
    assert_eq!(decoded(code), Ok(SavedGame::from_ron(PUZZLE).unwrap()));
}

#[test]
fn a_code_carries_a_written_task_but_no_shipped_lesson() {
    let shipped = SavedGame::from(campaign().find("1.2").unwrap().level.clone());
    assert_eq!(decoded(&shipped.share_code()).unwrap().level.lesson, "");

    let mut game = SavedGame::from_ron(PUZZLE).unwrap();
    game.level.lesson = "Найдите <b>ход</b>\nand say why 🙂".into();
    let stored = include_str!("../../../../tests/fixtures/v2/task-code.txt");
    for text in [stored, &game.link("https://example.org/").unwrap()] {
        let opened = decoded(text).unwrap().level;
        assert_eq!(opened.lesson, game.level.lesson);
        assert_eq!(opened.goal, game.level.goal);
    }
}

#[test]
fn an_unknown_tag_or_goal_is_refused_as_newer() {
    let payload = packed(PUZZLE);
    for tag_or_goal in [1, 2] {
        let mut payload = payload.clone();
        payload[tag_or_goal] = 99;
        let refusal = decoded(&super::seal(&payload)).unwrap_err();
        assert!(refusal.fault.is_newer_version(), "{refusal}");
    }
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_is_a_sound_level() {
    let mut rng = Rng::new(3);
    for text in [&FIXTURES[..], &[PUZZLE]].concat().repeat(500) {
        let mut payload = packed(text);
        let at = rng.below(payload.len());
        payload[at] = rng.seed() as u8 >> rng.below(8);
        if let Ok(game) = decoded(&super::seal(&payload)) {
            assert_eq!(SavedGame::from_ron(&game.to_ron()), Ok(game));
        }
    }
}

#[test]
fn every_code_in_a_text_is_found_whatever_surrounds_it() {
    let mut rng = Rng::new(10);
    let mail = "Dear all, Shannon 3-2 to me; see shannon1-final.ron.\n".repeat(100);
    let surroundings = [
        ["1) ", "\n"],
        ["Аня: ", " "],
        [&mail, "\n"],
        ["(Ann: ", ")"],
        ["{\"text\": \"", "\"}\n"],
        ["<html><a href=\"index.html#", "\">play</a></html>"],
        ["Bo,", ",7\n"],
        ["", ""],
    ];
    for _ in 0..200 {
        let games: Vec<SavedGame> = (0..=rng.below(4)).map(|_| random_game(&mut rng)).collect();
        let mut text = String::new();
        for game in &games {
            let [before, after] = rng.pick(&surroundings).unwrap();
            let dash = rng.pick(&["-", "–", "—", "\u{2011}", "-\n> "]).unwrap();
            text.extend([before, &game.share_code().replace('-', dash), after]);
        }
        let loaded = loaded(&text).unwrap();
        assert_eq!(loaded.games, games, "{text}");
        assert!(loaded.refused.is_empty(), "{text}");
    }
}

#[test]
fn a_damaged_code_among_others_is_reported_in_its_place() {
    let code = SavedGame::from_ron(FIXTURES[0]).unwrap().share_code();
    let text = format!("Ann {code}\nBo {}\nCy {code}", &code[..40]);
    let loaded = loaded(&text).unwrap();
    let [(number, error)] = &loaded.refused[..] else {
        panic!("{:?}", loaded.refused)
    };
    assert_eq!((loaded.games.len(), *number), (2, 2));
    assert!(error.to_string().contains("damaged"));
}

#[test]
fn a_code_in_small_letters_is_refused_as_damaged() {
    let code = SavedGame::from_ron(FIXTURES[0]).unwrap().share_code();
    let refusal = decoded(&code.to_lowercase()).unwrap_err();
    assert!(refusal.to_string().contains("damaged"), "{refusal}");
}

#[test]
fn a_level_that_mentions_a_code_is_still_that_level() {
    let mut game = SavedGame::from_ron(FIXTURES[2]).unwrap();
    game.level.lesson = SavedGame::from_ron(FIXTURES[0]).unwrap().share_code();
    assert_eq!(decoded(&game.to_ron()), Ok(game));
}
