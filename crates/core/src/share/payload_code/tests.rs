//! Payloads come back whole from their codes, or are refused.

use super::pack;
use crate::cancel::Control;
use crate::homework::tests::{mixed_set, random_submission};
use crate::homework::{Submission, tables};
use crate::level::code::seal;
use crate::link_play::tests::random_stages;
use crate::rng::Rng;
use crate::share::SharePayload;
use crate::share::tests::{loaded, spoilt};

fn decoded(text: &str) -> Result<SharePayload, String> {
    let mut payloads = loaded(text).map_err(|it| it.to_string())?.payloads;
    Ok(payloads.pop().ok_or("no payload")?.payload)
}

#[test]
fn a_set_and_its_submissions_come_back() {
    let (set, rng) = (mixed_set(), &mut Rng::new(1));
    let payload = SharePayload::Set(set.clone());
    let link = payload.link("https://example.org/shannon/").unwrap();
    assert_eq!(decoded(&link), Ok(payload));
    for _ in 0..20 {
        let sent = random_submission("Zoë «Ёж»", &set, rng);
        let Ok(SharePayload::Submission(came)) =
            decoded(&SharePayload::Submission(sent.clone()).share_code())
        else {
            panic!();
        };
        assert_eq!(came.player(), sent.player());
        assert!((0..7).all(|board| came.attempt(board) == sent.attempt(board)));
        let table = |it: Submission| tables(std::slice::from_ref(&set), &[it], &Control::default());
        assert_eq!(table(came), table(sent));
    }
}

#[test]
fn a_game_with_a_friend_comes_back_at_every_stage() {
    let rng = &mut Rng::new(4);
    for (_, game) in (0..60).flat_map(|_| random_stages(rng)) {
        let payload = SharePayload::LinkGame(Box::new(game));
        assert_eq!(decoded(&payload.share_code()), Ok(payload));
    }
}

#[test]
fn a_changed_or_cut_submission_is_refused_as_damaged() {
    let rng = &mut Rng::new(2);
    let code = SharePayload::Submission(random_submission("Ann", &mixed_set(), rng)).share_code();
    for at in (24..code.len()).step_by(3) {
        for text in spoilt(&code, at) {
            assert!(decoded(&text).unwrap_err().contains("damaged or cut short"));
        }
    }
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_can_be_marked() {
    let (set, rng) = (mixed_set(), &mut Rng::new(3));
    let submission = SharePayload::Submission(random_submission("Ann", &set, rng));
    let link_game = SharePayload::LinkGame(Box::new(random_stages(rng).pop().unwrap().1));
    for payload in [SharePayload::Set(set), submission, link_game] {
        for _ in 0..400 {
            let mut bytes = pack(&payload);
            let at = rng.below(bytes.len());
            bytes[at] = rng.seed() as u8 >> rng.below(8);
            if let Ok(SharePayload::Submission(it)) = decoded(&seal(&bytes)) {
                tables(&[], &[it], &Control::default()).unwrap();
            }
        }
    }
}
