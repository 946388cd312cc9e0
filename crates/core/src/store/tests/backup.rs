use serde_json::{Value, json};

use super::*;

const SAVED: &str = include_str!("../../../../../tests/fixtures/v1/backup.json");

fn read(text: &str) -> Result<Backup, Message> {
    Backup::read(text.as_bytes()).unwrap()
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut backup = serde_json::from_str(SAVED).unwrap();
    change(&mut backup);
    backup.to_string()
}

fn board(size: u32) -> SavedGame {
    bridg_it(size).unwrap().into()
}

#[test]
fn a_version_1_backup_restores_the_folder_that_it_was_made_from() {
    let played = format!("{FIXTURES}/v1/played");
    let home = tempdir().unwrap();
    Sitting::open(&home).restore_from(SAVED);
    let (mut original, mut restored) = (Sitting::open(played), Sitting::open(&home));
    assert_eq!(restored.list(Shelf::Games).len(), 3);
    assert_eq!(restored.backup(), original.backup());
}

#[test]
fn every_field_of_the_stored_files_makes_the_journey() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    put_fixtures(home.path());
    let mut original = Sitting::open(&home);
    original.change_settings(|settings| settings.full_screen = false);
    let backup = original.backup();
    Sitting::open(&elsewhere).restore_from(&backup);
    assert_eq!(Sitting::open(&elsewhere).backup(), backup);
}

#[test]
fn restoring_erases_nothing_and_a_second_time_adds_nothing() {
    let homes = [tempdir().unwrap(), tempdir().unwrap()];
    let [mut here, mut there] = homes.each_ref().map(Sitting::open);
    for (store, size) in [(&mut there, 3), (&mut here, 2)] {
        store.keep(&mut Slot::new(Shelf::Games, 1, "same name"), &board(size));
    }
    let name = here.list(Shelf::Games).remove(0);
    win(&mut here, "ours", true);
    win(&mut there, "ours", false);
    win(&mut here, "theirs", false);
    let best = Stars {
        no_hint: true,
        proved: true,
    };
    there.change_progress(|progress| progress.note_game("theirs", &name, Some(best)));
    there.change_settings(|settings| {
        (settings.volume_percent, settings.dark, settings.full_screen) = (90, Some(true), true);
    });
    here.change_settings(|settings| settings.volume_percent = 10);

    here.restore_from(&there.backup());
    let mut here = Sitting::open(&homes[0]);
    assert_eq!(
        ["ours", "theirs"].map(|id| here.progress().stars(id)),
        [3, 3]
    );
    let games = here.list(Shelf::Games).into_iter();
    let games = Vec::from_iter(games.map(|it| here.load(Shelf::Games, &it).unwrap().0));
    assert_eq!(games, [board(3), board(2)]);
    let settings = here.settings();
    assert_eq!(
        (settings.volume_percent, settings.dark, settings.full_screen),
        (10, Some(true), false)
    );

    let once = here.backup();
    here.restore_from(&there.backup());
    here.restore_from(&once);
    assert_eq!(here.backup(), once);
}

#[test]
fn a_name_in_a_backup_cannot_leave_its_shelf_and_a_bad_level_is_counted() {
    let level = board(2).to_ron();
    let text = changed(|backup| {
        backup["levels"] = json!({"../../out": level, "C:\\con": level, "": level, "bad-one": "("});
        backup["levels"]["я".repeat(500)] = json!(level);
    });
    assert_eq!(read(&text).unwrap().unreadable, 1);
    let home = tempdir().unwrap();
    let mut store = Sitting::open(home.path().join("data"));
    store.restore_from(&text);
    assert_eq!(store.take_notices(), []);
    let count_in = |folder| fs::read_dir(home.path().join(folder)).unwrap().count();
    assert_eq!([count_in("data/levels"), count_in(".")], [4, 1]);
}

#[test]
fn a_backup_reads_the_same_however_it_was_saved_again() {
    let wide = SAVED.encode_utf16().flat_map(u16::to_le_bytes);
    for bytes in [
        format!("\u{feff}{}", SAVED.replace('\n', "\r\n")).into_bytes(),
        [0xff, 0xfe].into_iter().chain(wide).collect(),
        SAVED.replace("backup\":", "backup\" :").into_bytes(),
        changed(|_| ()).into_bytes(),
    ] {
        let backup = Backup::read(&bytes).unwrap().unwrap();
        assert_eq!(json!(backup), json!(read(SAVED).unwrap()));
    }
    let mut level = board(2);
    level.level.title = "shannon_backup".into();
    assert!(Backup::read(crate::export::json(&level).as_bytes()).is_none());
}

#[test]
fn a_damaged_or_newer_backup_is_refused_by_its_cause() {
    let cause = |text: &str| read(text).err().unwrap().to_string();
    for end in (30..SAVED.len() - 2).step_by(97) {
        assert!(cause(&SAVED[..SAVED.floor_char_boundary(end)]).contains("cut short"));
    }
    assert!(cause(&changed(|it| it["progress"] = json!("(levels: 3)"))).contains("damaged"));
    let not_unicode = Backup::read(&[SAVED.as_bytes(), b"\xff"].concat()).unwrap();
    assert!(not_unicode.err().unwrap().to_string().contains("UTF-8"));
    assert!(cause(r#"{"shannon_backup": 3}"#).contains("version 3"));
    assert!(cause(&changed(|it| it["settings"] = json!("(version: 3)"))).contains("version 3"));
}

#[test]
fn a_star_that_another_copy_wrote_over_is_written_again() {
    let home = tempdir().unwrap();
    let mut ours = Sitting::open(&home);
    win(&mut ours, "one", true);
    // Two tabs cannot lock their storage, so one may write without having seen the other.
    fs::remove_file(home.path().join("progress.ron")).unwrap();
    win(&mut Sitting::open(&home), "two", true);
    ours.catch_up();
    ours.write();
    for store in [&ours, &Sitting::open(&home)] {
        assert_eq!(["one", "two"].map(|id| store.progress().stars(id)), [3, 3]);
    }
    ours.catch_up();
    assert!(
        ours.take_writes().is_empty(),
        "two tabs would answer each other for ever"
    );
}
