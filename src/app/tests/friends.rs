//! Two people, each at their own game, who play through codes alone.

use egui::Key;

use super::harness::{BRIDGE, Harness};
use crate::app::navigation::{Invite, Screen};
use shannon_core::level::SavedGame;
use shannon_core::link_play::StoredLinkGame;
use shannon_core::store::Shelf;
use shannon_core::text::{Message, msg};

fn send(game: &mut Harness) -> String {
    game.keys(&[Key::S]);
    game.copy_code()
}

fn paste(game: &mut Harness, code: &str) {
    game.go(Screen::Title);
    game.import(&format!("your move! {code}"));
}

fn receive(game: &mut Harness, code: &str) {
    paste(game, code);
    game.until(|it| it.screen() == Screen::Play);
    game.frames(4);
}

/// Ann has opened on the bridge in the fair way, and Bob has taken Green and answered.
pub fn begun(
    [ann, bob]: [&mut Harness; 2],
    visit: &mut dyn FnMut(&mut Harness, &str),
) -> [String; 2] {
    ann.trigger(Invite(SavedGame::from_ron(BRIDGE).unwrap().level));
    ann.reach(&msg!("fair-way"));
    visit(ann, "an invitation");
    ann.type_into(msg!("your-name"), "Ann");
    ann.press(msg!("invite-start"));
    ann.click_edge(1);
    ann.keys(&[Key::U]);
    ann.click_edge(3);
    visit(ann, "a move to send");
    let first = send(ann);
    paste(bob, &first);
    bob.type_into(msg!("your-name"), "Bob");
    visit(bob, "being invited");
    bob.press(msg!("friend-join"));
    visit(bob, "picking a side");
    bob.press(msg!("friend-play-as", side = msg!("side-green")));
    bob.click_edge(1);
    [first, send(bob)]
}

fn moves(game: &Harness) -> Vec<u32> {
    let edges = game.session().moves().iter().filter_map(|it| it.edge());
    edges.map(|it| it.number()).collect()
}

#[test]
fn a_game_is_played_to_its_end_with_no_help_and_a_rematch_follows() {
    let (mut ann, mut bob) = (Harness::new(), Harness::new());
    let [_, reply] = begun([&mut ann, &mut bob], &mut |_, _| {});
    ann.click_edge(2);
    ann.keys(&[Key::U, Key::H, Key::R]);
    assert_eq!(
        moves(&ann),
        [3],
        "a sent move stands, and Bob's is not hers to make"
    );
    assert!(
        !ann.shows("Hint") && ann.find("Review").is_none() && ann.stored(Shelf::Games).is_empty()
    );
    let mut ann = ann.restarted();
    for (game, standing) in [(&mut ann, "Your friend’s turn"), (&mut bob, "Ann’s turn")] {
        game.go(Screen::Friends);
        game.wait_for(standing);
    }
    receive(&mut ann, &reply);
    ann.go(Screen::Friends);
    ann.wait_for("Your turn");
    ann.press(Message::verbatim("Bob · Bridge".into()));
    ann.click_edge(2);
    receive(&mut bob, &send(&mut ann));
    bob.click_edge(4);
    receive(&mut ann, &send(&mut bob));
    ann.click_edge(5);
    receive(&mut bob, &send(&mut ann));
    assert!(ann.shows("You won") && bob.shows("Ann has won"));
    bob.press(msg!("review"));
    assert!(bob.screen() == Screen::Replay && bob.shows("Ann against Bob"));
    bob.keys(&[Key::Escape]);

    bob.press(msg!("friend-rematch"));
    bob.click_edge(3);
    receive(&mut ann, &send(&mut bob));
    assert!(moves(&ann) == [3] && ann.shows("Ann picks a side"));
    ann.choose(msg!("resign"));
    ann.press(msg!("resign-for-good"));
    receive(&mut bob, &send(&mut ann));
    assert!(bob.shows("Ann has resigned") && bob.find("Review").is_some());
    assert_eq!(bob.store().records::<StoredLinkGame>().len(), 2);
}

#[test]
fn a_link_that_is_old_cut_or_rewritten_changes_nothing_unasked() {
    let (mut ann, mut bob) = (Harness::new(), Harness::new());
    let [first, reply] = begun([&mut ann, &mut bob], &mut |_, _| {});
    receive(&mut ann, &reply);
    let stored = |game: &mut Harness| game.store().records::<StoredLinkGame>();
    let before = stored(&mut ann);
    receive(&mut ann, &first);
    paste(&mut ann, &reply[..reply.len() - 4]);
    ann.wait_for("damaged");

    // Bob opens the first link elsewhere, and answers it otherwise.
    let mut cheat = Harness::new();
    paste(&mut cheat, &first);
    cheat.type_into(msg!("your-name"), "Bob");
    cheat.press(msg!("friend-join"));
    cheat.press(msg!("friend-play-as", side = msg!("side-green")));
    cheat.click_edge(5);
    let rewritten = send(&mut cheat);
    for (answer, expected) in [("friend-keep-mine", [3, 1]), ("friend-take-theirs", [3, 5])] {
        paste(&mut ann, &rewritten);
        ann.wait_for("changes the game’s history at move 2");
        assert_eq!(stored(&mut ann), before);
        ann.press(msg!(answer));
        ann.frames(4);
        assert_eq!(moves(&ann), expected);
    }
}

#[test]
fn a_game_goes_on_from_a_device_that_has_never_seen_it() {
    let [_, reply] = begun([&mut Harness::new(), &mut Harness::new()], &mut |_, _| {});
    let mut phone = Harness::new();
    paste(&mut phone, &reply);
    phone.press(msg!("friend-i-am", name = "Ann"));
    phone.click_edge(2);
    assert_eq!(moves(&phone), [3, 1, 2]);
}

#[test]
fn a_stored_game_of_version_one_opens_where_it_stood() {
    let mut game = Harness::new();
    let fixture = include_str!("../../../tests/fixtures/v2/correspondence.ron");
    game.put("friends/1798000000000-bridge.ron", fixture);
    game.go(Screen::Friends);
    game.press(Message::verbatim("Bob · Bridge".into()));
    assert!(moves(&game) == [3, 1] && game.shows("Your turn"));
}

#[test]
fn a_link_counts_as_sent_only_once_it_is_copied() {
    let (mut ann, mut bob) = (Harness::new(), Harness::new());
    let [_, reply] = begun([&mut ann, &mut bob], &mut |_, _| {});
    receive(&mut ann, &reply);
    ann.click_edge(2);
    ann.keys(&[Key::S]);
    ann.keys(&[Key::Escape]);
    let mut ann = ann.restarted();
    ann.go(Screen::Friends);
    ann.wait_for("Send your link");
    ann.press(Message::verbatim("Bob · Bridge".into()));
    send(&mut ann);
    ann.wait_for("Bob’s turn");
}

#[test]
fn a_resignation_that_crosses_your_move_is_your_win_on_both_sides() {
    let (mut ann, mut bob) = (Harness::new(), Harness::new());
    let [_, reply] = begun([&mut ann, &mut bob], &mut |_, _| {});
    receive(&mut ann, &reply);
    ann.click_edge(2);
    bob.choose(msg!("resign"));
    bob.press(msg!("resign-for-good"));
    let [moved, resigned] = [send(&mut ann), send(&mut bob)];
    receive(&mut ann, &resigned);
    receive(&mut bob, &moved);
    assert!(ann.shows("You won") && bob.shows("Bob has resigned"));
    assert_eq!(moves(&ann), moves(&bob));
}

#[test]
fn a_guest_cannot_join_under_the_hosts_name() {
    let [first, _] = begun([&mut Harness::new(), &mut Harness::new()], &mut |_, _| {});
    let mut guest = Harness::new();
    paste(&mut guest, &first);
    guest.type_into(msg!("your-name"), "ann");
    guest.wait_for("choose another name");
    assert_eq!(guest.find("Join the game"), None);
}
