//! What leaves the game: links, backups, and work that outlives a sudden end.

use egui::os::OperatingSystem;
use egui::{Event, Key};

use super::harness::{BRIDGE, Harness, attempt};
use crate::app::navigation::{Dialog, Import, Quit, Share, Show};
use crate::app::platform::Host;
use shannon_core::generator::bridg_it;
use shannon_core::level::SavedGame;
use shannon_core::requests::{Bytes, Source};
use shannon_core::store::Shelf;
use shannon_core::text::msg;

const SITE: &str = "https://example.org/shannon/";

fn titles(game: &mut Harness) -> Vec<String> {
    let levels = game.stored(Shelf::Levels).into_iter();
    levels.map(|it| it.level.title).collect()
}

#[test]
fn share_gives_a_link_only_where_the_site_is_known() {
    let (mut game, level) = (Harness::new(), attempt("1.2").saved());
    let has_qr = |game: &Harness| game.find(&msg!("share-qr").to_string()).is_some();
    game.app.world_mut().resource_mut::<Host>().site = None;
    game.trigger(Share(level.clone()));
    assert!(game.shows("Copy the code") && !game.shows("Copy the link") && !has_qr(&game));

    game.app.world_mut().resource_mut::<Host>().site = Some(SITE.into());
    game.trigger(Share(bridg_it(20).unwrap().into()));
    assert!(game.shows("too long for a QR code") && !has_qr(&game));
    game.trigger(Share(level.clone()));
    assert!(has_qr(&game));
    game.press(msg!("copy-link"));
    assert_eq!(game.copied, format!("{SITE}#{}", level.share_code()));

    for link in [game.copied.clone(), format!("{SITE}index.html#bridge")] {
        let mut game = Harness::new();
        game.frame(vec![Event::Paste(link)]);
        game.press(msg!("keep-in-my-levels"));
        assert_eq!(game.stored(Shelf::Levels)[0].level.start, level.level.start);
    }
}

#[test]
fn a_backup_from_the_settings_is_restored_through_any_door() {
    let mut old = Harness::playing(attempt("kite"));
    old.play_out();
    old.keys(&[Key::F2]);
    let file = old.saved_by(msg!("backup-save"));
    let path = old.put(&file.name, &file.bytes);

    for source in [
        Source::File(path),
        Source::Handed(file.name.into(), Bytes(file.bytes.clone().into())),
        Source::Text(String::from_utf8(file.bytes).unwrap()),
    ] {
        let mut new = Harness::new();
        new.trigger(Import(source));
        new.wait_for("3 stars, 1 game and 0 levels");
        new.press(msg!("backup-restore"));
        let mut new = new.restarted();
        assert_eq!(new.store().progress().stars("kite"), 3);
        assert_eq!(new.stored(Shelf::Games), old.stored(Shelf::Games));
    }
}

#[test]
fn unsaved_work_outlives_an_end_that_asks_no_question() {
    let mut game = Harness::editing(BRIDGE).restarted();
    game.go(crate::app::navigation::Screen::MyLevels);
    game.press(shannon_core::text::Message::verbatim(
        "Bridge (unsaved)".into(),
    ));
    game.press(msg!("save"));
    let saved = super::editor::saved_board(&mut game);
    assert_eq!(saved, SavedGame::from_ron(BRIDGE).unwrap().level);
}

#[test]
fn the_draft_goes_when_the_work_is_saved_or_discarded() {
    for (answer, kept) in [("save", &["Bridge"][..]), ("discard", &[])] {
        let mut game = Harness::editing(BRIDGE);
        game.trigger(Quit);
        game.press(msg!(answer));
        game.until(|it| it.has_quit);
        let mut game = game.restarted();
        assert_eq!(titles(&mut game), kept);
        assert!(game.store().list(Shelf::Drafts).is_empty());
    }
}

#[test]
fn the_list_of_keys_names_cmd_on_a_mac() {
    let mut game = Harness::new();
    game.context.set_os(OperatingSystem::Mac);
    game.trigger(Show(Dialog::Keys));
    assert!(game.shows("Cmd+Z") && !game.shows("Ctrl"));
    game.context.set_os(OperatingSystem::Windows);
    game.frames(2);
    assert!(game.shows("Ctrl+Z") && !game.shows("Cmd"));
}
