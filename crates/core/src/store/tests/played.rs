//! A folder that was played in a release's window, and its backup, open whole.

use super::*;
use crate::cancel::Control;
use crate::games::theory::situations::Situations;
use crate::games::{Move, Side};
use crate::homework::{Assignment, Role, tables};
use crate::link_play::{Person, StoredLinkGame};
use crate::progress::puzzles::Today;

const BACKUP: &[u8] = include_bytes!("../../../../../tests/fixtures/v2/backup.json");

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

fn restore(store: &mut Sitting) {
    store.restore(Backup::read(BACKUP).unwrap().unwrap());
    store.write();
}

/// Has today's writers write every file again.
fn rewrite(store: &mut Sitting) {
    store.change_progress(|it| it.change_endless(|run| run.best += 1));
    store.change_settings(|it| it.muted = true);
    for shelf in [Shelf::Games, Shelf::Levels] {
        for name in store.list(shelf) {
            let (game, mut slot) = store.load(shelf, &name).unwrap();
            assert!(store.keep(&mut slot, &game));
        }
    }
    for (_, set) in store.records::<Assignment>() {
        store.add_record(&set);
    }
    for (_, game) in store.records::<StoredLinkGame>() {
        store.add_record(&game);
    }
    store.write();
}

fn assert_whole(home: &Path) {
    let mut store = Sitting::open(home);
    assert_progress(store.progress());
    assert_strategies(store.settings());
    assert_sets(&mut store);
    let [(_, friend)] = &store.records::<StoredLinkGame>()[..] else {
        panic!("one game with a friend was played");
    };
    assert!(friend.is_my_turn() && friend.game.name(Person::Guest) == "Bob");
    assert_eq!(friend.game.game().moves.len(), 2);
    for (shelf, count) in [(Shelf::Games, 11), (Shelf::Levels, 1)] {
        let names = store.list(shelf);
        assert_eq!(names.len(), count);
        assert!(names.iter().all(|it| store.load(shelf, it).is_some()));
    }
    assert_eq!(store.take_notices(), []);
}

fn assert_progress(progress: &Progress) {
    let stars = ["first-link", "bridge", "pyramid", "ring", "kite"].map(|id| progress.stars(id));
    assert_eq!(stars, [3, 3, 3, 2, 0]);
    let level = |id| campaign().find(id).unwrap();
    assert!(progress.is_proved(level("pyramid")));
    for id in [
        "spectacles",
        "gem",
        "paper-boat",
        "twenty-matches",
        "last-match-wins",
    ] {
        assert!(progress.is_open(campaign(), level(id)), "{id}");
    }
    assert_eq!(
        progress.origin_of("1798588217924-the-kite"),
        Some(Origin::Campaign)
    );

    let (puzzles, day) = (&progress.puzzles, ron::from_str(r#""2026-12-29""#).unwrap());
    assert_eq!((puzzles.stream.rating(), puzzles.stream.played()), (804, 1));
    assert_eq!(puzzles.dailies.streak(Today { day, zone: 0 }), 2);
    assert_eq!(puzzles.mistakes.count(), 2);
    for (days, edges) in [(0, 7), (3, 5)] {
        let (mistakes, due) = (&puzzles.mistakes, day.plus(days));
        let id = mistakes
            .due(due)
            .find(|&id| mistakes.day_of(id) == Some(due))
            .unwrap();
        assert_eq!(
            puzzles.mistakes.puzzle(id).unwrap().start.moves().len(),
            edges
        );
    }
}

fn assert_strategies(settings: &Settings) {
    for (id, side, takes) in [
        ("twenty-matches", Side::A, &["16: 2", "18: 3"][..]),
        ("last-match-wins", Side::B, &["20: 2"]),
    ] {
        let map = Situations::new(&campaign().find(id).unwrap().level.start, 600).unwrap();
        let table = settings.strategies.table(&map, side).unwrap();
        let mut chosen = Vec::from_iter(map.vertices().filter_map(|it| {
            let take = table.chosen(&it.state).and_then(Move::take)?;
            Some(format!("{}: {}", it.state.label(), take.count))
        }));
        chosen.sort();
        assert_eq!(chosen, takes);
    }
}

fn assert_sets(store: &mut Store) {
    let [(_, student), (_, teacher)] = &store.records::<Assignment>()[..] else {
        panic!("two sets were stored");
    };
    assert_eq!((student.role(), student.solved()), (Role::Student, 1));
    assert_eq!(student.work(1).open_game().unwrap().moves.len(), 2);

    let marks = |set: &Assignment, submissions: &[_]| {
        let table = tables(&set.originals(), submissions, &Control::default())
            .unwrap()
            .remove(0);
        let cells = table.rows.into_iter().flat_map(|row| row.cells);
        Vec::from_iter(cells.map(|it| (it.verdict.name(), it.help.unwrap().used_hint)))
    };
    let handed_in = marks(student, &[student.hand_in("Vera", 0).unwrap()]);
    assert_eq!(handed_in, [("won", false), ("unfinished", false)]);
    let class = [
        ("won", false),
        ("won", false),
        ("lost", true),
        ("lost", false),
    ];
    assert_eq!(
        marks(
            teacher,
            &Vec::from_iter(teacher.received.submissions().cloned())
        ),
        class
    );
}

#[test]
fn a_played_folder_opens_whole_before_and_after_it_is_written_again() {
    let home = tempdir().unwrap();
    copy(&Path::new(FIXTURES).join("v2/played"), home.path());
    assert_whole(home.path());
    rewrite(&mut Sitting::open(&home));
    assert_whole(home.path());
}

#[test]
fn its_backup_restores_it_whole_and_adds_nothing_to_it_later() {
    let home = tempdir().unwrap();
    restore(&mut Sitting::open(&home));
    assert_whole(home.path());
    rewrite(&mut Sitting::open(&home));
    restore(&mut Sitting::open(&home));
    assert_whole(home.path());
}
