//! Two copies of the game, or a copy and its backup: what is earned, spent or deleted stays so.

use super::crediting::{attempt, play, play_out, today};
use super::memory::Memory;
use super::*;
use crate::editor::Draft;
use crate::games::{Opponent, Side};
use crate::level::Seat;
use crate::link_play::tests::random_stages;
use crate::link_play::{Arrival, Person, StoredLinkGame};
use crate::puzzles::Endless;
use crate::rng::Rng;
use crate::session::{DailyBoard, PuzzleId, Ruling, Session};

pub(super) fn tabs() -> ([Sitting; 2], Arc<Memory>) {
    let memory = Arc::new(Memory::default());
    ([0, 1].map(|_| Sitting::on(memory.clone())), memory)
}

pub(super) fn device() -> Sitting {
    Sitting::on(Arc::new(Memory::default()))
}

/// Plays one move, and keeps the game.
fn begin(store: &mut Sitting, mut session: Session, origin: Origin) -> (Session, Autosave) {
    let mut autosave = Autosave::new(store, &session, None, false);
    while session.last_human_move().is_none() {
        play(&mut session, true);
    }
    autosave.keep(store, &session, origin, today());
    store.write();
    (session, autosave)
}

/// Opens the game that another copy is playing.
fn open_beside(store: &mut Sitting, other: &Autosave) -> Autosave {
    store.catch_up();
    let (session, slot) = store.resume(other.game().unwrap()).unwrap();
    let mut autosave = Autosave::new(store, &session, Some(slot), false);
    autosave.keep(store, &session, Origin::Campaign, today());
    autosave
}

/// As from My games.
pub(super) fn resume_and_finish(store: &mut Sitting, name: &str) {
    let (mut session, slot) = store.resume(name).unwrap();
    let origin = store.origin_of(name).unwrap_or(Origin::of(&session));
    let mut autosave = Autosave::new(store, &session, Some(slot), false);
    autosave.keep(store, &session, origin, today());
    play_out(&mut session);
    autosave.keep(store, &session, origin, today());
    store.write();
}

#[test]
fn a_copy_that_has_heard_nothing_keeps_the_others_wins_and_lost_lives() {
    let ([mut first, mut second], memory) = tabs();
    first.change_progress(|it| it.restart_endless(7));
    first.write();
    second.catch_up();
    for change in [Endless::advance, Endless::lose, Endless::advance] {
        second.change_progress(|it| it.change_endless(change));
    }
    second.write();
    begin(&mut first, attempt("bridge"), Origin::Endless(1));
    for store in [first, Sitting::on(memory)] {
        let run = store.progress().endless();
        assert_eq!((run.seed, run.won, run.halves_left()), (7, 2, 4));
        assert_eq!(store.progress().endless_game(), None);
    }
}

#[test]
fn a_copy_follows_a_hint_while_the_computer_waits_but_not_a_move_that_it_has_yet_to_answer() {
    let ([mut first, mut second], _) = tabs();
    let mut session = attempt("oyster");
    let mut leading = Autosave::new(&first, &session, None, false);
    leading.keep(&mut first, &session, Origin::Campaign, today());
    first.write();
    let following = open_beside(&mut second, &leading);
    assert!(!following.is_overtaken(&mut second));
    session.note_hint();
    leading.keep(&mut first, &session, Origin::Campaign, today());
    first.write();
    second.catch_up();
    assert!(following.is_overtaken(&mut second));

    let (mut session, mut leading) = begin(&mut first, attempt("truss"), Origin::Campaign);
    let following = open_beside(&mut second, &leading);
    for is_followed in [true, false, true] {
        play(&mut session, true);
        leading.keep(&mut first, &session, Origin::Campaign, today());
        first.write();
        second.catch_up();
        assert_eq!(following.is_overtaken(&mut second), is_followed);
    }
}

#[test]
fn a_look_at_endless_on_a_new_device_does_not_outrank_the_run_in_a_backup() {
    let [mut old, mut new] = [device(), device()];
    old.change_progress(|it| it.restart_endless(1));
    old.change_progress(|it| it.change_endless(Endless::advance));
    (2..5).for_each(|seed| new.change_progress(|it| it.restart_endless(seed)));
    new.restore_from(&old.backup());
    assert_eq!(new.progress().endless().won, 1);
    new.change_progress(|it| it.restart_endless(9));
    new.restore_from(&old.backup());
    let run = new.progress().endless();
    assert_eq!((run.won, run.best), (0, 1), "a run that was given up");
}

#[test]
fn a_friends_game_is_one_game_at_its_latest_whatever_is_restored() {
    let stages = (0..).map(|seed| random_stages(&mut Rng::new(seed)));
    let stages = stages.into_iter().find(|it| it.len() > 4).unwrap();
    let [middle, last] = [2, stages.len() - 1].map(|at| stages[at].1.clone());
    let [mut here, mut phone] = [device(), device()];
    let id = here.add_record(&StoredLinkGame::new(middle.clone(), Person::Host));
    let backup = here.backup();
    here.change_record(id, |it: &mut StoredLinkGame| it.replace_game(last.clone()));
    phone.add_record(&StoredLinkGame::new(middle, Person::Host));
    for backup in [backup, phone.backup()] {
        here.restore_from(&backup);
        let [(_, record)] = &here.records::<StoredLinkGame>()[..] else {
            panic!("the game has forked");
        };
        assert_eq!(record.game.actions(), last.actions());
        assert_eq!(here.arrival(&last), Arrival::Old(id));
    }
    here.delete_record(Shelf::Friends, id);
    here.restore_from(&phone.backup());
    assert_eq!(here.records::<StoredLinkGame>(), []);
    here.add_record(&StoredLinkGame::new(last, Person::Host));
    assert_eq!(here.records::<StoredLinkGame>().len(), 1, "opened anew");
}

#[test]
fn a_restore_keeps_the_better_daily_and_the_later_game() {
    let ([mut here, mut there], day) = (
        [device(), device()],
        PuzzleId::Daily(today().day, DailyBoard::Hard),
    );
    there.change_progress(|it| it.puzzles.settle(day, Ruling::Solved, today()));
    for ruling in [Ruling::Missed, Ruling::Helped] {
        here.change_progress(|it| it.puzzles.settle(day, ruling, today()));
    }
    let (_, autosave) = begin(&mut here, attempt("kite"), Origin::Campaign);
    let halfway = here.backup();
    resume_and_finish(&mut here, autosave.game().unwrap());
    here.restore_from(&halfway);
    here.restore_from(&there.backup());
    let daily = here
        .progress()
        .puzzles
        .dailies
        .of(today().day)
        .board(DailyBoard::Hard);
    assert!(daily.is_solved() && daily.misses == 0 && !daily.is_helped);
    assert_eq!(*here.progress().unfinished, None);
    assert_eq!(here.list(Shelf::Games), [autosave.game().unwrap()]);
    let (finished, _) = here.resume(autosave.game().unwrap()).unwrap();
    assert!(finished.outcome().is_some());
}

#[test]
fn an_earlier_releases_backup_of_a_game_that_has_gone_on_since_adds_no_game() {
    let mut session = attempt("kite");
    let backup_of = |session: &Session| {
        let games = serde_json::json!({GAME: session.saved().to_ron()});
        let unfinished = format!("unfinished: Some((game: {GAME:?}, origin: Campaign)),");
        let progress = format!(
            "(version: 1, {} levels: {{\"kite\": (last_game: Some({GAME:?}))}})",
            if session.is_finished() {
                ""
            } else {
                &unfinished
            }
        );
        let file = serde_json::json!({"shannon_backup": 1, "progress": progress,
            "settings": "(version: 1)", "games": games, "levels": {}});
        file.to_string()
    };
    play(&mut session, true);
    let early = backup_of(&session);
    play_out(&mut session);
    let late = backup_of(&session);
    for order in [[&early, &late, &early], [&late, &early, &early]] {
        let mut store = device();
        order.into_iter().for_each(|it| store.restore_from(it));
        assert_eq!(store.list(Shelf::Games), [GAME]);
        assert_eq!(store.load(Shelf::Games, GAME).unwrap().0, session.saved());
        assert_eq!(*store.progress().unfinished, None);
    }
}

#[test]
fn storage_that_was_away_gets_everything_and_a_backup_made_meanwhile_says_that_it_is_partial() {
    let ([mut store, _], memory) = tabs();
    begin(&mut store, attempt("bridge"), Origin::Campaign);
    memory.set_away(true);
    let mut store = Sitting::on(memory.clone());
    begin(&mut store, attempt("kite"), Origin::Campaign);
    assert_eq!(store.only_notice().key(), "store-away");
    let read = |text: String| Backup::read(text.as_bytes()).unwrap().unwrap();
    let partial = read(store.backup());
    assert!(partial.is_partial() && partial.counts()[0] == 1);
    assert_eq!(store.only_notice().key(), "backup-made-partial");

    memory.set_away(false);
    assert!(store.needs_retry());
    store.catch_up();
    store.write();
    assert!(!store.needs_retry());
    let whole = read(Sitting::on(memory).backup());
    assert!(!whole.is_partial() && whole.counts()[0] == 2);
}

#[test]
fn a_version_that_a_tab_wrote_over_unseen_is_taken_back() {
    let ([mut first, mut second], memory) = tabs();
    let (file, mut slot) = (
        Shelf::Levels.file(OWN),
        Slot::new(Shelf::Levels, 1_798_000_000_001, "Own board"),
    );
    first.keep(&mut slot.clone(), &bridg_it(2).unwrap().into());
    let displaced = memory.files().unwrap().remove(&file).unwrap();
    second.keep(&mut slot, &bridg_it(3).unwrap().into());
    second.take_displaced(&file, &displaced);
    second.write();
    assert_eq!(first.list(Shelf::Levels).len(), 2);
}

#[test]
fn a_level_that_was_edited_by_hand_is_not_put_back_by_a_backup() {
    let ([mut store, _], memory) = tabs();
    let mut slot = Slot::new(Shelf::Levels, 1, "Own board");
    store.keep(&mut slot, &bridg_it(2).unwrap().into());
    let backup = store.backup();
    for text in memory.files().unwrap().values_mut() {
        *text = text.replace("Bridg-It", "By hand");
    }
    store.restore_from(&backup);
    assert_eq!(store.list(Shelf::Levels), [slot.name()]);
    let (level, _) = store.load(Shelf::Levels, slot.name()).unwrap();
    assert!(level.level.title.starts_with("By hand"));
}

#[test]
fn a_draft_returns_as_it_was_drawn_and_one_that_makes_no_sense_is_set_aside() {
    let mut draft = Draft::blank_digraph();
    let third = draft.add_vertex([0.25, -3.0]).unwrap();
    for arc in [[0, 1], [1, 0], [1, third]] {
        draft.add_edge(arc);
    }
    let (home, draft) = (tempdir().unwrap(), StoredDraft::new(draft, None));
    let (mut store, mut slot) = (Sitting::open(&home), Slot::new(Shelf::Drafts, 1, ""));
    store.save_draft(&mut slot, &draft);
    store.write();
    let mut elsewhere = device();
    elsewhere.restore_from(&Sitting::open(&home).backup());
    assert_eq!(elsewhere.load_draft(slot.name()).unwrap().0, draft);

    let path = home.path().join(Shelf::Drafts.file(slot.name()));
    let text = fs::read_to_string(&path).unwrap();
    fs::write(path, text.replace("size: 3", "size: 2")).unwrap();
    assert_eq!(store.load_draft(slot.name()), None);
    assert_eq!(store.only_notice().key(), "store-set-aside");
}

#[test]
fn a_game_belongs_to_its_players_whatever_is_chosen_or_played_meanwhile() {
    let meanwhile: [fn(&mut Sitting); 4] = [
        |store| _ = begin(store, attempt("bridge"), Origin::Campaign),
        |store| store.change_settings(|it| it.versus.swap_sides()),
        |store| {
            store.change_settings(|it| {
                it.versus
                    .set_seat(Side::Green, Seat::Computer(Opponent::Random))
            })
        },
        |store| store.change_settings(|it| it.versus.set_kind(crate::games::Kind::Nim)),
    ];
    for green in [Seat::Human, Seat::Computer(Opponent::Machine)] {
        for change in meanwhile {
            let mut store = device();
            store.change_settings(|it| it.versus.set_seat(Side::Green, green));
            let session = Session::new(bridg_it(3).unwrap(), [Seat::Human, green], 0);
            let (session, autosave) = begin(&mut store, session, Origin::Versus);
            change(&mut store);
            resume_and_finish(&mut store, autosave.game().unwrap());
            let versus = &store.settings().versus;
            assert!(versus.counts(&session, Origin::Versus));
            assert_eq!(versus.score(), [1, 0]);

            store.change_settings(|it| it.versus.swap_sides());
            assert_eq!(store.settings().versus.score(), [0, 1]);
            for (red, score) in [(Seat::Computer(Opponent::Paths), [0, 0]), (green, [0, 1])] {
                store.change_settings(|it| it.versus.set_seat(Side::Red, red));
                assert_eq!(store.settings().versus.score(), score);
            }
            let backup = store.backup();
            store.change_settings(|it| it.versus.reset_score());
            store.restore_from(&backup);
            assert_eq!(store.settings().versus.score(), [0, 0]);
        }
    }
}

#[test]
fn help_stays_with_a_rated_puzzle_in_another_tab_and_after_its_game_is_deleted() {
    let ([mut first, mut second], _) = tabs();
    first.change_progress(|it| it.suit_stream(1));
    let (before, puzzle) = (first.progress().puzzles.stream.rating(), PuzzleId::Rated(0));
    let mut session = attempt("kite");
    session.note_hint();
    let (_, autosave) = begin(&mut first, session, Origin::Puzzle(puzzle));
    first.delete(Shelf::Games, autosave.game().unwrap());
    first.write();
    second.catch_up();
    second.change_progress(|it| it.puzzles.settle(puzzle, Ruling::Solved, today()));
    assert!(second.progress().puzzles.stream.rating() < before);
}

#[test]
fn to_delete_the_open_game_of_endless_is_to_give_it_up() {
    let mut store = device();
    let (_, autosave) = begin(&mut store, attempt("kite"), Origin::Endless(0));
    let backup = store.backup();
    store.delete(Shelf::Games, autosave.game().unwrap());
    store.restore_from(&backup);
    let run = store.progress().endless();
    assert_eq!((run.halves_left(), run.serial()), (4, 1));
    assert_eq!(
        (store.progress().endless_game(), store.list(Shelf::Games)),
        (None, vec![])
    );
}
