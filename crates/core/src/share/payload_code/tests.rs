//! Parcels come back whole from their codes, or are refused.

use super::pack;
use crate::cancel::Control;
use crate::homework::tests::{mixed_set, random_return};
use crate::homework::{Return, tables};
use crate::import::{ReadOptions, read};
use crate::level::code::{VERSION, seal};
use crate::link_play::tests::random_stages;
use crate::rng::Rng;
use crate::share::Parcel;

fn decoded(text: &str) -> Result<Parcel, String> {
    let loaded = read(text.as_bytes(), "", &ReadOptions::default());
    let mut parcels = loaded.map_err(|it| it.to_string())?.parcels;
    Ok(parcels.pop().ok_or("no parcel")?.parcel)
}

#[test]
fn a_set_and_its_returns_come_back() {
    let (set, rng) = (mixed_set(), &mut Rng::new(1));
    let parcel = Parcel::Set(set.clone());
    let link = parcel.link("https://example.org/shannon/").unwrap();
    assert_eq!(decoded(&link), Ok(parcel));
    for _ in 0..20 {
        let sent = random_return("Zoë «Ёж»", &set, rng);
        let Ok(Parcel::Return(came)) = decoded(&Parcel::Return(sent.clone()).share_code()) else {
            panic!();
        };
        assert_eq!(came.player(), sent.player());
        assert!((0..7).all(|board| came.attempt(board) == sent.attempt(board)));
        let table = |it: Return| tables(std::slice::from_ref(&set), &[it], &Control::default());
        assert_eq!(table(came), table(sent));
    }
}

#[test]
fn a_game_with_a_friend_comes_back_at_every_stage() {
    let rng = &mut Rng::new(4);
    for (_, game) in (0..60).flat_map(|_| random_stages(rng)) {
        let parcel = Parcel::Friendly(Box::new(game));
        assert_eq!(decoded(&parcel.share_code()), Ok(parcel));
    }
}

#[test]
fn a_changed_or_cut_return_is_refused_as_damaged() {
    let rng = &mut Rng::new(2);
    let code = Parcel::Return(random_return("Ann", &mixed_set(), rng)).share_code();
    for at in (24..code.len()).step_by(3) {
        let other = if code[at..].starts_with('x') {
            "y"
        } else {
            "x"
        };
        for text in [
            format!("{}{other}{}", &code[..at], &code[at + 1..]),
            code[..at].to_owned(),
        ] {
            assert!(decoded(&text).unwrap_err().contains("damaged or cut short"));
        }
    }
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_can_be_marked() {
    let (set, rng) = (mixed_set(), &mut Rng::new(3));
    let returned = Parcel::Return(random_return("Ann", &set, rng));
    let friendly = Parcel::Friendly(Box::new(random_stages(rng).pop().unwrap().1));
    for parcel in [Parcel::Set(set), returned, friendly] {
        for _ in 0..400 {
            let mut payload = pack(&parcel);
            let at = rng.below(payload.len());
            payload[at] = rng.seed() as u8 >> rng.below(8);
            if let Ok(Parcel::Return(it)) = decoded(&seal(VERSION, &payload)) {
                tables(&[], &[it], &Control::default()).unwrap();
            }
        }
    }
}
