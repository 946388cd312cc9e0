//! A share code carries its game through a chat, and damage never passes for another game.

use crate::level::samples::{FIXTURES, random_level};
use crate::level::{Level, LoadError, ReadOptions, read};
use crate::work::Rng;

fn decoded(text: &str) -> Result<Level, LoadError> {
    Ok(read(text.as_bytes(), "", &ReadOptions::default())?
        .levels
        .remove(0))
}

#[test]
fn version_1_codes_still_give_their_games() {
    let codes = include_bytes!("../../../tests/fixtures/v1/share-codes.txt");
    let levels = read(codes, "", &ReadOptions::default()).unwrap().levels;
    let carried = |it: Level| (it.title, it.start, it.moves, it.human, it.opponent);
    let expected = FIXTURES.map(|text| carried(Level::from_ron(text).unwrap()));
    assert_eq!(
        levels.into_iter().map(carried).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn codes_survive_wrapping_quoting_and_chatter() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let level = random_level(&mut rng);
        let code = level.share_code();
        let (head, tail) = code.split_at(rng.below(code.len()));
        for text in [
            format!("  `{code}`\r\n"),
            format!("> {head}\n> {tail}"),
            format!("{head}\u{200b}{tail}"),
            format!("Try this one: {code} Good luck!"),
        ] {
            assert_eq!(decoded(&text).as_ref(), Ok(&level), "{text}");
        }
    }
}

#[test]
fn a_changed_or_cut_code_is_refused() {
    let code = Level::from_ron(FIXTURES[0]).unwrap().share_code();
    for at in "shannon1-".len()..code.len() {
        let other = if code[at..].starts_with('Q') {
            'R'
        } else {
            'Q'
        };
        assert!(decoded(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err());
        assert!(decoded(&code[..at]).is_err());
    }
    let newer = decoded(&code.replace("shannon1", "shannon2"));
    assert!(newer.unwrap_err().is_newer_version());
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_is_a_sound_level() {
    let mut rng = Rng::new(3);
    for text in FIXTURES.repeat(500) {
        let mut payload = super::pack::pack(&Level::from_ron(text).unwrap());
        let at = rng.below(payload.len());
        payload[at] = rng.seed() as u8 >> rng.below(8);
        if let Ok(level) = decoded(&super::seal(&payload)) {
            assert_eq!(Level::from_ron(&level.to_ron()), Ok(level));
        }
    }
}
