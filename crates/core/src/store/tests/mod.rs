mod backup;
mod copies;
mod crediting;
mod laws;
#[cfg(unix)]
mod links;
mod matches;
mod memory;
mod played;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::*;
use crate::campaign::campaign;
use crate::games::Rules;
use crate::generator::bridg_it;
use crate::level::SavedGame;
use crate::merge::Merge;
use crate::session::Stars;
use crate::storage::{Folder, write_atomically};
use crate::text::Language;
use crate::versus::Origin;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
const GAME: &str = "1798000000000-bridge";
const OWN: &str = "1798000000001-own-board";
const FILES: [&str; 4] = [
    "progress.ron",
    "settings.ron",
    "games/1798000000000-bridge.ron",
    "levels/1798000000001-own-board.ron",
];

fn fixture(file: &str) -> Vec<u8> {
    fs::read(format!("{FIXTURES}/v1/home/{file}")).unwrap()
}

fn put(home: &Path, file: &str, bytes: &[u8]) {
    fs::create_dir_all(home.join(file).parent().unwrap()).unwrap();
    fs::write(home.join(file), bytes).unwrap();
}

fn home_with(file: &str, bytes: &[u8]) -> TempDir {
    let home = tempdir().unwrap();
    put(home.path(), file, bytes);
    home
}

fn put_fixtures(home: &Path) {
    for file in FILES {
        put(home, file, &fixture(file));
    }
}

/// A store whose writes are carried out when the test says so.
struct Sitting {
    store: Store,
    writer: StoreWriter,
}

impl Sitting {
    fn open(home: impl AsRef<Path>) -> Self {
        Self::on(Arc::new(Folder(home.as_ref().into())))
    }

    fn on(storage: Arc<dyn Storage>) -> Self {
        let (store, writer) = Store::open(storage);
        Self { store, writer }
    }

    fn restore_from(&mut self, text: &str) {
        self.restore(Backup::read(text.as_bytes()).unwrap().unwrap());
        self.write();
    }

    fn write(&mut self) {
        for result in self.writer.carry_out(self.store.take_writes()) {
            self.store.take_write_result(result);
        }
    }

    fn keep(&mut self, slot: &mut Slot, game: &SavedGame) -> bool {
        self.save(slot, game);
        self.write();
        self.saving(slot) == Saving::Done
    }

    #[track_caller]
    fn only_notice(&mut self) -> Message {
        let mut notices = self.take_notices();
        assert_eq!(notices.len(), 1, "{notices:?}");
        notices.remove(0)
    }

    fn best_game(&self, id: &str) -> String {
        let standing = self.progress().standing(id).unwrap();
        standing.best_game.clone().unwrap()
    }
}

impl Deref for Sitting {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl DerefMut for Sitting {
    fn deref_mut(&mut self) -> &mut Store {
        &mut self.store
    }
}

fn win(store: &mut Sitting, id: &str, clean: bool) {
    let stars = Stars {
        no_hint: clean,
        proved: clean,
    };
    store.change_progress(|progress| progress.note_game(id, &format!("{id}-{clean}"), Some(stars)));
    store.write();
}

/// Opens the folder and reads every kind of file in it.
fn start(home: &Path) -> Sitting {
    let mut store = Sitting::open(home);
    store.load(Shelf::Games, GAME);
    store.load(Shelf::Levels, OWN);
    store
}

/// Also tries to write both the progress and the settings.
fn start_and_change(home: &Path) -> Sitting {
    let mut store = start(home);
    win(&mut store, "one", true);
    store.change_settings(|settings| settings.dark = Some(true));
    store.write();
    store
}

#[test]
fn a_version_1_folder_opens_whole() {
    let home = tempdir().unwrap();
    put_fixtures(home.path());
    let mut store = start(home.path());
    assert_eq!(store.take_notices(), []);
    assert_eq!(store.progress().stars("a-level-since-removed"), 2);
    assert_eq!(
        store.progress().unfinished.as_ref().unwrap().origin,
        Origin::Endless(4)
    );
    assert_eq!(store.settings().language, Some(Language::Russian));
    let (run, settings) = (store.progress().endless(), store.settings());
    assert_eq!((run.seed, run.won, run.best), (77, 4, 9));
    assert_eq!(store.progress().endless_game(), Some(GAME));
    assert_eq!(settings.versus.score(), [2, 5]);
    assert_eq!([settings.dark, settings.reduced_motion], [Some(true); 2]);
    // No choice in the file was passed over.
    let bare = |text: &str| text.replace([' ', ','], "");
    let ours = bare(&ron::to_string(settings).unwrap());
    for line in bare(&String::from_utf8(fixture(FILES[1])).unwrap()).lines() {
        let moved = ["version", "score", "dark", "reduced_motion"];
        let has_moved = moved.iter().any(|it| line.starts_with(it));
        assert!(has_moved || ours.contains(line), "{line}");
    }
    let (game, _) = store.load(Shelf::Games, GAME).unwrap();
    assert_eq!([game.moves.len(), game.redo.len()], [2, 2]);
    assert!(game.record.unwrap().used_hint);
    assert_eq!(
        store.load(Shelf::Levels, OWN).unwrap().0.level.title,
        "Своя доска"
    );
}

#[test]
fn a_look_that_version_1_left_off_follows_the_system() {
    let text = "(version: 1, reduced_motion: false, dark: false)";
    let settings = Settings::from_first_version(text).unwrap();
    assert_eq!([settings.dark, settings.reduced_motion], [None; 2]);
}

#[test]
fn a_folder_that_a_windows_editor_has_saved_again_opens_whole() {
    let savings: [fn(&str) -> Vec<u8>; 2] = [
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| {
            let marked = format!("\u{feff}{text}");
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        },
    ];
    for save in savings {
        let home = tempdir().unwrap();
        for file in FILES {
            let text = String::from_utf8(fixture(file)).unwrap();
            put(home.path(), file, &save(&text.replace('\n', "\r\n")));
        }
        let mut store = start(home.path());
        assert_eq!(store.take_notices(), []);
        assert_eq!(store.progress().stars("a-level-since-removed"), 2);
        assert_eq!(store.settings().language, Some(Language::Russian));
        let (own, _) = store.load(Shelf::Levels, OWN).unwrap();
        assert_eq!(own.level.title, "Своя доска");
    }
}

#[test]
fn a_file_that_is_not_unicode_is_set_aside_as_it_is() {
    let text = String::from_utf8(fixture(FILES[3])).unwrap();
    let bytes = encoding_rs::WINDOWS_1251.encode(&text).0;
    let home = home_with(FILES[3], &bytes);
    assert_eq!(start(home.path()).take_notices().len(), 1);
    let aside = home.path().join(format!("{}.damaged-1", FILES[3]));
    assert_eq!(fs::read(aside).unwrap(), *bytes);
}

#[test]
fn a_file_cut_at_any_byte_is_kept_and_the_game_starts() {
    for file in FILES {
        let whole = fixture(file);
        for length in 0..whole.trim_ascii_end().len() {
            let home = home_with(file, &whole[..length]);
            let notice = start(home.path()).only_notice().to_string();
            let aside = home.path().join(format!("{file}.damaged-1"));
            assert_eq!(
                fs::read(&aside).unwrap(),
                whole[..length],
                "{file} at {length}"
            );
            assert!(notice.contains(aside.to_str().unwrap()));
        }
    }
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let home = tempdir().unwrap();
    for text in ["first", "second"] {
        put(home.path(), FILES[0], text.as_bytes());
        win(&mut start(home.path()), "one", true);
    }
    let aside = |number| {
        fs::read_to_string(home.path().join(format!("progress.ron.damaged-{number}"))).unwrap()
    };
    assert_eq!([aside(1), aside(2)], ["first", "second"]);
    assert_eq!(start(home.path()).progress().stars("one"), 3);
}

#[test]
fn a_newer_file_is_named_and_left_alone() {
    for file in FILES {
        let newer = b"(version: 7, shape: Unknown(with: [1]))";
        let home = home_with(file, newer);
        let mut store = start_and_change(home.path());
        assert!(store.only_notice().to_string().contains("version 7"));
        assert_eq!(fs::read(home.path().join(file)).unwrap(), newer);
        assert_eq!(
            (store.progress().stars("one"), store.settings().dark),
            (3, Some(true))
        );
    }
}

#[test]
fn a_folder_that_takes_no_writes_is_mentioned_once_and_play_goes_on() {
    // Permissions would not stop an administrator, but a file in the way stops everyone.
    let home = home_with("file", b"");
    let mut store = Sitting::open(home.path().join("file/home"));
    win(&mut store, "one", true);
    win(&mut store, "two", false);
    assert!(!store.keep(
        &mut Slot::new(Shelf::Games, 1, "game"),
        &bridg_it(2).unwrap().into()
    ));
    assert_eq!(store.only_notice().key(), "store-cannot-save");
    fs::remove_file(home.path().join("file")).unwrap();
    win(&mut store, "three", true);
    let reopened = Sitting::open(home.path().join("file/home"));
    assert_eq!(
        ["one", "two", "three"].map(|id| reopened.progress().stars(id)),
        [3, 1, 3]
    );
}

#[test]
fn a_full_or_read_only_disk_is_named_as_such() {
    use std::io::ErrorKind::{ReadOnlyFilesystem, StorageFull};
    let said =
        [StorageFull, ReadOnlyFilesystem].map(|kind| Message::of_io(&kind.into()).to_string());
    assert_eq!(said, ["the disk is full", "writing there is not allowed"]);
}

#[test]
fn two_copies_keep_each_others_stars() {
    let home = tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in ["left", "right"] {
            let mut store = Sitting::open(home.path());
            scope.spawn(move || {
                (0..10).for_each(|level| win(&mut store, &format!("{copy}-{level}"), true));
                win(&mut store, "shared", copy == "left");
            });
        }
    });
    let store = Sitting::open(home.path());
    for id in (0..10).flat_map(|level| [format!("left-{level}"), format!("right-{level}")]) {
        assert_eq!(store.progress().stars(&id), 3, "{id}");
    }
    assert_eq!(store.best_game("shared"), "shared-true");
}

#[test]
fn two_copies_that_resume_one_game_both_keep_theirs() {
    let home = home_with(FILES[2], &fixture(FILES[2]));
    let loaded = [0, 1].map(|_| start(home.path()).load(Shelf::Games, GAME).unwrap());
    let mut store = start(home.path());
    for (length, (mut game, mut slot)) in loaded.into_iter().enumerate() {
        game.redo.truncate(length);
        assert!(store.keep(&mut slot, &game));
    }
    let undone = store
        .list(Shelf::Games)
        .into_iter()
        .map(|name| store.load(Shelf::Games, &name).unwrap().0.redo.len());
    assert_eq!(undone.collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn progress_survives_added_removed_and_reordered_levels() {
    let home = home_with(FILES[0], &fixture(FILES[0]));
    let entries: Vec<_> = campaign().entries().collect();
    // As if the fifth level had once been the first, and the four before it were new.
    win(&mut start(home.path()), &entries[4].id, true);
    let store = start(home.path());
    let open = entries[..7].iter().map(|entry| store.is_open(entry));
    assert_eq!(
        open.collect::<Vec<_>>(),
        [true, true, true, false, true, false, false]
    );
    assert_eq!(store.up_next().unwrap().number, "1.1");
    assert_eq!(store.progress().stars("a-level-since-removed"), 2);
}

#[test]
fn the_bonus_opens_after_the_first_chapter_and_the_best_result_stays() {
    let home = tempdir().unwrap();
    let mut store = start(home.path());
    for entry in &campaign().chapters[0].entries {
        assert!(!store.is_open(campaign().find("B1").unwrap()));
        assert_eq!(store.up_next().unwrap().id, entry.id);
        win(&mut store, &entry.id, true);
        win(&mut store, &entry.id, false);
        assert_eq!(store.progress().stars(&entry.id), 3);
    }
    assert!(store.is_open(campaign().find("B1").unwrap()));
}

#[test]
fn each_star_stays_whichever_game_earned_it() {
    let (mut one, mut other) = (Progress::default(), Progress::default());
    let stars = |no_hint, proved| Some(Stars { no_hint, proved });
    one.note_game("truss", "unaided", stars(true, false));
    other.note_game("truss", "proved", stars(false, true));
    other.merge(&one);
    one.note_game("truss", "proved", stars(false, true));
    assert_eq!([one.stars("truss"), other.stars("truss")], [3, 3]);
}

#[test]
fn a_side_path_opens_whole_with_the_last_level_of_its_chapter_or_a_later_one() {
    let open_after = |id: &str| {
        let mut progress = Progress::default();
        let stars = Stars {
            no_hint: false,
            proved: false,
        };
        progress.note_game(id, "game", Some(stars));
        let is_open = |id| progress.is_open(campaign(), campaign().find(id).unwrap());
        ["mountains", "rose-window", "padlock"].map(is_open)
    };
    assert_eq!(open_after("fish"), [false; 3]);
    assert_eq!(open_after("owl"), [true, true, false]);
    assert_eq!(open_after("window"), [true, true, false]);
}

#[test]
fn a_title_stays_text_in_a_file_name() {
    for (title, stem) in [
        ("../../etc/passwd", "etc-passwd"),
        ("CON", "board-con"),
        ("Моя: доска?", "моя-доска"),
        ("\0\n", "board"),
    ] {
        assert_eq!(file_stem(title), stem);
    }
}

#[test]
fn a_copy_writes_only_what_it_changed_and_learns_of_the_others_stars() {
    let home = tempdir().unwrap();
    let [mut one, mut other] = [0, 1].map(|_| Sitting::open(home.path()));
    one.change_progress(|progress| progress.change_endless(|run| run.advance()));
    win(&mut one, "first", true);
    win(&mut other, "second", true);
    assert_eq!(other.progress().stars("first"), 3);
    assert_eq!(Sitting::open(home.path()).progress().endless().won, 1);
}

#[test]
fn a_text_that_would_not_load_never_replaces_one_that_does() {
    let home = home_with(FILES[3], &fixture(FILES[3]));
    let mut store = start(home.path());
    let (mut game, mut slot) = store.load(Shelf::Levels, OWN).unwrap();
    game.redo = vec![game.state().moves()[0]; 2];
    assert!(!store.keep(&mut slot, &game));
    assert_eq!(store.take_notices().len(), 1);
    assert_eq!(
        fs::read(home.path().join(FILES[3])).unwrap(),
        fixture(FILES[3])
    );
}

#[test]
fn a_healthy_file_that_cannot_be_read_is_left_alone_with_the_cause() {
    for file in FILES {
        // Permissions would not stop an administrator, but nobody can read a folder as a file.
        let home = home_with(&format!("{file}/inside"), b"kept");
        let mut store = start_and_change(home.path());
        assert!(store.only_notice().to_string().contains("cannot be read: "));
        assert_eq!(
            fs::read(home.path().join(file).join("inside")).unwrap(),
            b"kept"
        );
        assert!(store.has(Shelf::Games, GAME) == (file == FILES[2]));
    }
}
