//! What is kept of a game: one card, one score, its own level's resumption, and all its help.

use std::io;
use std::sync::{Arc, Mutex};

use egui::Key;

use super::harness::{Harness, after_edges, attempt, play};
use crate::app::data::DataIntent;
use crate::app::navigation::{OpenEditor, OpenReplay, Quit, Screen};
use crate::app::play::{Intent, PlayLevel, Resume, Start};
use shannon_core::campaign::campaign;
use shannon_core::games::Rules;
use shannon_core::session::{Launch, Session};
use shannon_core::storage::{Folder, Storage};
use shannon_core::store::Shelf;
use shannon_core::text::msg;
use shannon_core::versus::Origin;

fn open_level(game: &mut Harness, number: &str) {
    game.go(Screen::Campaign);
    let entry = campaign().find(number).unwrap();
    let (number, title) = (entry.number.clone(), entry.title.clone());
    game.press(msg!("title-level", number = number, title = title));
    game.await_reply();
}

#[test]
fn a_game_scores_once_however_it_is_reopened() {
    let mut game = Harness::new();
    game.go(Screen::OtherGames);
    game.press(msg!("start"));
    game.play_out();
    for restarts in [false, true] {
        game.keys(&[Key::U]);
        game.go(Screen::Title);
        if restarts {
            game = game.restarted();
        }
        game.keys(&[Key::Enter]);
        game.play_out();
        assert_eq!(game.store().settings().versus.score(), [1, 0]);
    }
    game.keys(&[Key::R]);
    game.play_out();
    assert_eq!(
        game.store().settings().versus.score(),
        [2, 0],
        "a new game does score"
    );
}

#[test]
fn undo_and_redo_leave_one_card() {
    let mut game = Harness::playing(attempt("kite"));
    game.play_out();
    let won = game.session().saved();
    for restarts in [false, false, true, false] {
        game.keys(&[Key::U, Key::U]);
        if restarts {
            game = game.restarted();
            game.keys(&[Key::Enter]);
        }
        game.keys(&[Key::Y, Key::Y]);
        assert_eq!(game.stored(Shelf::Games), std::slice::from_ref(&won));
    }
    let mut game = game.restarted();
    assert_eq!(game.stored(Shelf::Games), [won]);
    assert_eq!(game.store().progress().stars("kite"), 3);
}

#[test]
fn every_level_resumes_its_own_game_until_it_is_restarted() {
    let mut game = Harness::new();
    let mut left = Vec::new();
    for number in ["1.1", "1.2", "1.3"] {
        open_level(&mut game, number);
        game.ask(Intent::Move(game.session().state().moves()[0]));
        game.await_reply();
        left.push((number, game.session().saved()));
    }
    let mut game = game.restarted();
    for (number, saved) in &left[..2] {
        open_level(&mut game, number);
        assert_eq!(game.session().saved(), *saved);
    }
    game.keys(&[Key::R]);
    open_level(&mut game, "1.2");
    assert_eq!(game.session().moves(), []);
}

/// An unfinished game of the kite that is not the latest game, and the same position in another game.
fn left_behind() -> (Harness, Session) {
    let mut game = Harness::playing(attempt("kite"));
    game.set(|settings| settings.unlock_everything = true);
    game.play_a_move();
    game.play_a_move();
    // By another order of the same moves.
    let [one, two, three, four] = game.session().moves()[..] else {
        panic!("not four moves")
    };
    let mut other = attempt("kite");
    for choice in [three, two, one, four] {
        other.play(choice).unwrap();
    }
    open_level(&mut game, "1.1");
    game.play_a_move();
    game.go(Screen::Title);
    (game, other)
}

#[test]
fn help_counts_wherever_it_came_from() {
    let by_replay = |game: &mut Harness, other| {
        game.trigger(OpenReplay::new(other, Origin::Elsewhere));
        game.press(msg!("review-anyway"));
    };
    let by_hint = |game: &mut Harness, other: Session| {
        game.trigger(Start::new(other.unranked(), Origin::Elsewhere));
        game.take_hints(1);
    };
    let by_answer_sheet = |game: &mut Harness, other: Session| {
        game.trigger(crate::app::navigation::Share(other.saved()));
        game.press(msg!("as-answer"));
    };
    let of_another_position = |game: &mut Harness, _| {
        let other = after_edges(attempt("kite"), &[1]);
        game.trigger(OpenReplay::new(other, Origin::Elsewhere));
    };
    let ways: [(&dyn Fn(&mut Harness, Session), usize); 4] = [
        (&by_replay, 2),
        (&by_hint, 2),
        (&by_answer_sheet, 2),
        (&of_another_position, 3),
    ];
    for (help, stars) in ways {
        let (mut game, other) = left_behind();
        help(&mut game, other);
        let mut game = game.restarted();
        open_level(&mut game, "kite");
        assert_eq!(game.session().moves().len(), 4);
        game.play_out();
        assert_eq!(game.store().progress().stars("kite"), stars);
    }
}

#[test]
fn a_folder_played_with_the_first_release_goes_on_where_it_was() {
    let home = tempfile::tempdir().unwrap();
    let played = Folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/played").into());
    let mut files = vec!["progress.ron".to_owned(), "settings.ron".to_owned()];
    for shelf in ["games", "levels"] {
        files.extend(
            played
                .list(shelf)
                .unwrap()
                .iter()
                .map(|it| format!("{shelf}/{it}")),
        );
    }
    for file in files {
        let text = String::from_utf8(played.read(&file).unwrap().unwrap()).unwrap();
        Folder(home.path().into()).write(&file, &text).unwrap();
    }
    let mut game = Harness::launch(home, Launch::Title);
    assert_eq!(game.store().progress().stars("first-link"), 3);
    assert_eq!(game.store().settings().versus.score(), [1, 0]);
    game.press(msg!("my-games"));
    for words in ["Bridg-It 4", "Red won in 21 moves", "1.1 First link"] {
        assert!(game.shows(words), "{words}");
    }
    game.press(msg!("my-levels"));
    assert!(game.shows("3 vertices, 2 edges"));
    game.trigger(PlayLevel(campaign().find("1.2").unwrap()));
    assert_eq!(game.session().moves().len(), 2);
    game.play_out();
    assert_eq!(
        game.store().progress().stars("bridge"),
        2,
        "it had used a hint, and its undo is free"
    );
    assert!(!game.shows("Please note"));
}

/// A disk that writes nothing while the test holds its gate.
struct SlowDisk {
    folder: Folder,
    gate: Mutex<()>,
}

impl Storage for SlowDisk {
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(file)
    }

    fn write(&self, file: &str, text: &str) -> io::Result<()> {
        let _open = self.gate.lock();
        self.folder.write(file, text)
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        self.folder.remove(file)
    }

    fn rename(&self, file: &str, to: &str) -> io::Result<()> {
        self.folder.rename(file, to)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.folder.list(folder)
    }

    fn exclusively(&self, work: &mut dyn FnMut()) {
        self.folder.exclusively(work);
    }

    fn place_of(&self, file: &str) -> String {
        self.folder.place_of(file)
    }
}

#[test]
fn play_goes_on_while_the_disk_is_stuck_and_all_of_it_arrives() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder(home.path().into());
    let disk = Arc::new(SlowDisk {
        folder,
        gate: Mutex::new(()),
    });
    let mut game = Harness::with_storage(home, disk.clone(), play(attempt("kite")));
    let stuck = disk.gate.lock().unwrap();
    game.play_a_move();
    let left = game.session().saved();
    let name = game.store().list(Shelf::Games).remove(0);
    game.go(Screen::Title);
    game.trigger(Resume(name));
    assert_eq!(game.session().saved(), left);
    game.play_out();
    assert_eq!(disk.list("games").unwrap(), [""; 0]);
    drop(stuck);
    // With no further frame, as when the program is killed.
    let won = game.session().saved().to_ron().into_bytes();
    let has_arrived = || {
        let files = disk.list("games").unwrap().into_iter();
        let mut texts = files.filter_map(|it| disk.read(&format!("games/{it}")).unwrap());
        texts.any(|it| it.starts_with(&won))
    };
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(40);
    while !has_arrived() {
        assert!(std::time::Instant::now() < deadline);
        std::thread::yield_now();
    }
    assert_eq!(game.restarted().store().progress().stars("kite"), 3);
}

#[test]
fn a_board_that_could_not_be_saved_keeps_the_game_from_quitting() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("levels"), "a file in the way").unwrap();
    let mut game = Harness::launch(home, Launch::Title);
    game.trigger(OpenEditor::default());
    game.click(game.viewport().rect.center());
    game.trigger(Quit);
    game.keys(&[Key::Enter]);
    game.wait_for("It could not be saved");
    game.wait_for("Nothing can be saved");
    game.press(msg!("understood"));
    assert!(game.shows("Save this board?") && !game.has_quit);
    game.press(msg!("discard"));
    assert!(game.has_quit);
}

#[test]
fn a_disk_that_fails_for_a_moment_is_tried_again_unasked() {
    let home = tempfile::tempdir().unwrap();
    let in_the_way = home.path().join("games");
    std::fs::write(&in_the_way, "a file").unwrap();
    let mut game = Harness::launch(home, play(attempt("1.1")));
    game.ask(Intent::NoteHint);
    game.wait_for("Nothing can be saved");
    std::fs::remove_file(&in_the_way).unwrap();
    game.until(|_| in_the_way.is_dir());
    assert!(
        game.restarted()
            .only_stored(Shelf::Games)
            .record
            .unwrap()
            .used_hint
    );
}

#[test]
fn a_second_window_shows_the_game_as_the_first_has_left_it_and_goes_on_from_there() {
    let mut first = Harness::playing(attempt("kite"));
    let folder = Arc::new(Folder(first.home.path().into()));
    let mut second = Harness::with_storage(tempfile::tempdir().unwrap(), folder, Launch::Title);
    let hear = |game: &mut Harness, is_heard: &dyn Fn(&mut Harness) -> bool| {
        game.until(|it| {
            it.trigger(DataIntent::CatchUp);
            is_heard(it)
        });
    };
    first.play_a_move();
    hear(&mut second, &|it| it.shows("The kite"));
    second.keys(&[Key::Enter]);
    first.play_a_move();
    hear(&mut second, &|it| {
        it.session().saved() == first.session().saved()
    });
    second.play_out();
    hear(&mut first, &|it| {
        it.session().saved() == second.session().saved()
    });
    drop(second);
    assert!(
        first
            .restarted()
            .only_stored(Shelf::Games)
            .state()
            .outcome()
            .is_some()
    );
}
