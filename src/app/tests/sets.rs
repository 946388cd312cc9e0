//! A teacher's lesson in the window: from making a set, through the students, to the table.

use egui::Key;

use super::endless::{lose, throw_away_the_win};
use super::harness::{Harness, attempt};
use super::puzzles::answer;
use crate::app::board::Mark;
use crate::app::data::DataIntent;
use crate::app::navigation::{Import, Screen};
use crate::app::play::{FileHomework, Intent};
use crate::app::screens::Viewing;
use crate::app::words;
use shannon_core::games::Side;
use shannon_core::homework::{Assignment, Set};
use shannon_core::level::SavedGame;
use shannon_core::level::goal::Goal;
use shannon_core::requests::{Bytes, Source};
use shannon_core::store::Backup;
use shannon_core::text::{Message, msg};

/// A game of this level, and then a puzzle of each of these kinds.
fn make_a_set(game: &mut Harness, id: &str, goals: &[Goal]) {
    game.go(Screen::Sets);
    game.press(msg!("new-set"));
    game.press(words::title(attempt(id).level()));
    game.press(msg!("puzzles"));
    for goal in goals {
        game.press(msg!("puzzle-of-grade", goal = goal.title(), grade = 1));
    }
    game.type_into(msg!("set-title"), "Week 3");
    game.press(msg!("make-set", count = goals.len() + 1));
    game.until(|it| it.screen() == Screen::Set);
}

fn student_of(code: &str) -> Harness {
    let mut student = Harness::new();
    student.import(code);
    student.press(msg!("open-set"));
    student.press(msg!("play"));
    student
}

pub fn hand_in(student: &mut Harness, name: &str) -> String {
    student.go(Screen::Set);
    student.press(msg!("hand-in"));
    student.type_into(msg!("your-name"), name);
    student.press(msg!("make-link"));
    student.copy_code()
}

fn cell(player: &str, board: usize, verdict: &str) -> String {
    format!("{player}, board {board}: {verdict}")
}

#[test]
fn a_set_goes_out_to_three_students_and_comes_back_as_a_table() {
    let mut teacher = Harness::new();
    make_a_set(&mut teacher, "spectacles", &Goal::ALL);
    teacher.press(msg!("share"));
    let code = teacher.copy_code();

    let mut ann = student_of(&code);
    ann.play_a_move();
    // Her game goes on after a restart, against the same replies.
    let mut ann = ann.restarted();
    ann.import(&code);
    ann.press(msg!("open-set"));
    ann.press(msg!("play"));
    assert!(!ann.session().moves().is_empty());
    ann.play_out();
    for _ in Goal::ALL {
        ann.press(msg!("next"));
        answer(&mut ann, true);
    }
    ann.press(msg!("next"));
    ann.wait_for("6 of 6 solved");

    let mut bob = student_of(&code);
    bob.await_reply();
    bob.take_hints(1);
    bob.play_out();
    bob.press(msg!("next"));
    answer(&mut bob, false);
    bob.press(msg!("again"));
    answer(&mut bob, true);

    let mut eve = student_of(&code);
    lose(&mut eve);
    eve.press(msg!("next"));
    answer(&mut eve, false);

    let [ann, bob, eve] = [(&mut ann, "Ann"), (&mut bob, "Боб"), (&mut eve, "=1+1")]
        .map(|(student, name)| hand_in(student, name));
    let cut = &eve[..eve.len() - 9];
    let chat =
        format!("Me: {code}\nAnn: done! {ann}\n> {ann}\nBob:\n{bob}\nZoe: {cut}\nEve: {eve}\n");
    teacher.go(Screen::Title);
    teacher.import(&chat);
    teacher.wait_for("3 returns");
    assert!(teacher.shows("line 6") && teacher.shows("damaged"));
    teacher.press(msg!("mark-returns"));
    teacher.wait_for("on the student’s honour");
    let mut expected = vec![
        cell("Ann", 1, "won"),
        cell("Боб", 1, "won (hint)"),
        cell("Боб", 2, "right (2 tries)"),
    ];
    expected.extend([cell("=1+1", 1, "lost"), cell("=1+1", 2, "wrong")]);
    expected.extend((2..=6).map(|board| cell("Ann", board, "right")));
    for name in &expected {
        teacher.press(Message::verbatim(name.clone()));
        assert_eq!(teacher.screen(), Screen::Replay, "{name}");
        let replayed = teacher.resource::<Viewing>().session();
        let is_a_game = name.contains("board 1") || name.contains("board 4");
        assert!(replayed.outcome().is_some() || !is_a_game);
        teacher.keys(&[Key::Escape]);
    }
    let csv = String::from_utf8(teacher.saved_by(msg!("save-csv")).bytes).unwrap();
    assert!(
        csv.lines().count() == 1 + 3 * 6 && csv.contains("\"'=1+1\""),
        "{csv}"
    );

    let backup = teacher.store().backup();
    let mut elsewhere = Harness::new();
    elsewhere
        .store()
        .restore(Backup::read(backup.as_bytes()).unwrap().unwrap());
    elsewhere.go(Screen::Sets);
    elsewhere.wait_for("6 boards · 3 handed in");
}

#[test]
fn each_student_gets_a_variant_and_files_that_come_back_are_opened_together() {
    let mut teacher = Harness::new();
    make_a_set(&mut teacher, "pyramid", &[Goal::WhoWins]);
    teacher.press(msg!("deal"));
    for _ in 4..25 {
        teacher.press(msg!("step-down", name = msg!("students")));
    }
    teacher.press(msg!("deal-make"));
    teacher.press(msg!("deal-copy"));
    let lines = Vec::from_iter(teacher.copied.lines().map(str::to_owned));
    assert_eq!(lines.len(), 4);
    teacher.keys(&[Key::Escape]);
    let pdf = teacher.saved_by(msg!("print-pdf"));
    let key = teacher.saved_by(msg!("answer-key"));
    assert_eq!(
        [&*pdf.name, &*key.name],
        ["week-3.pdf", "answers-week-3.pdf"]
    );
    // A page for each student, and none besides.
    assert!(String::from_utf8_lossy(&pdf.bytes).contains("/Count 4") && pdf.bytes != key.bytes);

    let file =
        |name: &str, text: String| Source::Handed(name.into(), Bytes(text.into_bytes().into()));
    let mut files = vec![file("notes.txt", "A c\nc B\nA B".into())];
    for (line, name) in lines.iter().zip(["Ann", "Bob"]) {
        let mut student = student_of(line);
        student.play_out();
        files.push(file(name, hand_in(&mut student, name)));
    }
    teacher.trigger(Import(Source::Several(files)));
    teacher.wait_for("notes.txt: it holds no homework");
    teacher.press(msg!("mark-returns"));
    teacher.wait_for("Not handed in: 3, 4.");
    assert!(teacher.find(&cell("Bob (set: 2)", 1, "won")).is_some());
}

#[test]
fn a_stored_assignment_of_version_one_opens_with_its_work() {
    let mut game = Harness::new();
    let fixture = include_str!("../../../tests/fixtures/v2/binder.ron");
    game.put("sets/1798000000000-week-3.ron", fixture);
    game.go(Screen::Sets);
    game.press(Message::verbatim("Week 3".into()));
    game.wait_for("5 of 5 solved");
    let code = hand_in(&mut game, "Ann");
    game.import(&code);
    game.press(msg!("mark-returns"));
    game.wait_for("5/5");
}

fn set_of(title: &str, student: &str, id: &str) -> Set {
    let set = Set::compose(title, vec![attempt(id).level().clone()]).unwrap();
    Set::new(title, student, set.levels().to_vec())
        .unwrap()
        .with_id(set.id())
}

fn mark(teacher: &mut Harness, chat: &str) {
    teacher.import(chat);
    teacher.press(msg!("mark-returns"));
}

#[track_caller]
fn await_cell(teacher: &mut Harness, name: &str) {
    teacher.reach(&Message::verbatim(name.to_owned()));
}

#[test]
fn nobody_becomes_the_teacher_without_saying_so() {
    let set = set_of("Week 3", "", "bridge");
    let code = set.share_code();
    for given in [
        format!("Teacher: {code}\nBob: is it this one?\n> {code}"),
        set.to_ron(),
    ] {
        let mut student = Harness::new();
        student.import(&given);
        student.press(msg!("open-set"));
        student.reach(&msg!("hand-in"));
        assert!(!student.shows("Answers"));
    }

    let list = ["1", "2"]
        .map(|it| set_of("Week 3", it, "bridge").share_code())
        .join("\n");
    let mut student = Harness::new();
    student.import(&list);
    student.press(Message::verbatim("Week 3 · variant 2".into()));
    student.reach(&msg!("hand-in"));

    let mut teacher = Harness::new();
    teacher.import(&list);
    teacher.press(msg!("i-am-the-teacher"));
    teacher.reach(&msg!("answer-key"));
    teacher.press(msg!("set-more"));
    teacher.press(msg!("i-am-a-student"));
    teacher.reach(&msg!("hand-in"));
}

#[test]
fn a_restart_a_review_and_giving_up_all_show_in_the_table() {
    let mut teacher = Harness::new();
    make_a_set(&mut teacher, "bridge", &[Goal::WhoWins]);
    teacher.press(msg!("share"));
    let code = teacher.copy_code();

    let mut ann = student_of(&code);
    throw_away_the_win(&mut ann);
    ann.ask(Intent::Restart);
    ann.play_out();
    ann.press(msg!("next"));
    ann.ask(Intent::GiveUp);

    let mut bob = student_of(&code);
    lose(&mut bob);
    bob.reach(&msg!("next"));
    bob.wait(5.0);
    bob.frames(3);
    let ticked = bob.marked(|mark| matches!(mark, Mark::Ticked(_)).then_some(()));
    assert!(ticked.is_empty() && bob.find(&msg!("try-from-here").to_string()).is_none());
    bob.press(msg!("analyse"));
    bob.press(msg!("review-anyway"));
    bob.go(Screen::Set);
    bob.press(msg!("play"));
    bob.play_out();

    let chat = [hand_in(&mut ann, "Ann"), hand_in(&mut bob, "Bob")].join("\n");
    mark(&mut teacher, &chat);
    await_cell(&mut teacher, &cell("Ann", 1, "won (2 tries)"));
    await_cell(&mut teacher, &cell("Ann", 2, "gave up"));
    await_cell(&mut teacher, &cell("Bob", 1, "won (2 tries, hint)"));
}

#[test]
fn students_share_a_computer_and_hand_in_twice_and_a_removed_row_stays_removed() {
    let code = set_of("Week 3", "", "bridge").share_code();
    let mut computer = student_of(&code);
    lose(&mut computer);
    let first = hand_in(&mut computer, "Ann");
    computer.press(msg!("play"));
    computer.play_out();
    computer.go(Screen::Set);
    computer.press(msg!("hand-in"));
    computer.press(msg!("make-link"));
    let second = computer.copy_code();

    computer.import(&code);
    computer.press(msg!("open-set"));
    computer.type_into(msg!("your-name"), "Bob");
    computer.press(msg!("start-afresh"));
    computer.wait_for("Bob: 0 of 1 solved");
    computer.import(&code);
    computer.press(msg!("open-set"));
    computer.press(msg!("go-on-as", name = "Ann"));
    computer.wait_for("Ann: 1 of 1 solved");

    let (mut teacher, chat) = (Harness::new(), format!("{first}\n{second}"));
    mark(&mut teacher, &chat);
    await_cell(&mut teacher, &cell("Ann, 2 of 2", 1, "won (2 tries)"));
    teacher.press(msg!("remove-row", player = "Ann, 1 of 2"));
    let mut teacher = teacher.restarted();
    mark(&mut teacher, &chat);
    await_cell(&mut teacher, &cell("Ann", 1, "won (2 tries)"));
    teacher.press(msg!("put-back", count = 1));
    await_cell(&mut teacher, &cell("Ann, 1 of 2", 1, "lost"));
}

#[test]
fn a_students_own_set_never_counts_and_early_returns_join_the_teachers() {
    let given = set_of("Week 3", "Ann", "bridge");
    let [own, honest] = [&set_of("Week 3", "Ann", "first-link"), &given].map(|set| {
        let mut student = student_of(&set.share_code());
        student.play_out();
        student.go(Screen::Set);
        student.press(msg!("hand-in"));
        student.press(msg!("make-link"));
        format!("{}\n{}", set.share_code(), student.copy_code())
    });
    let mut teacher = Harness::new();
    mark(&mut teacher, &honest);
    teacher.wait_for("as the students sent them");
    teacher.import(&given.share_code());
    teacher.press(msg!("i-am-the-teacher"));
    teacher.reach(&msg!("results-count", count = 1));
    mark(&mut teacher, &own);
    await_cell(&mut teacher, &cell("Ann", 1, "not marked"));
    assert_eq!(teacher.store().records::<Assignment>().len(), 2);
}

#[test]
fn a_copy_is_a_new_homework_and_a_task_that_names_a_vertex_gets_a_question() {
    let mut teacher = Harness::new();
    make_a_set(&mut teacher, "bridge", &[]);
    teacher.press(msg!("set-more"));
    teacher.press(msg!("copy-set"));
    teacher.press(msg!("set-tasks"));
    teacher.type_into(msg!("set-task-of", number = 1), "Begin at c.");
    teacher.press(msg!("done"));
    teacher.press(msg!("make-set", count = 1));
    teacher.press(msg!("deal"));
    teacher.wait_for("named in the task of board 1");
    assert_eq!(teacher.find("Make the variants"), None);
    teacher.press(msg!("named-same-board"));
    teacher.press(msg!("deal-make"));
    teacher.wait_for("25 variants are ready");

    let mut sets = teacher.store().records::<Assignment>();
    sets.sort_by_key(|(_, it)| it.dealt().len());
    let [(_, first), (_, copy)] = &sets[..] else {
        panic!("{sets:?}")
    };
    assert_ne!(first.set.id(), copy.set.id());
    assert_eq!(first.set.levels()[0].lesson, "");
    assert_eq!(copy.dealt()[24].levels()[0].lesson, "Begin at c.");
    assert_eq!(
        copy.dealt()[24].levels()[0].start,
        first.set.levels()[0].start
    );
}

#[test]
fn the_student_gets_the_side_that_the_editor_shows_and_a_lost_one_gets_a_question() {
    let lost_for_a = r#"(version: 2, title: "Five", game: Nim(heaps: [5], take: [1, 2, 3]))"#;
    for (answer, side) in [("unwinnable-keep", Side::A), ("unwinnable-swap", Side::B)] {
        let mut teacher = Harness::new();
        teacher.trigger(DataIntent::KeepLevel(Box::new(
            SavedGame::from_ron(lost_for_a).unwrap(),
        )));
        teacher.go(Screen::NewSet);
        teacher.press(msg!("my-levels"));
        teacher.press(Message::verbatim("Five".into()));
        teacher.press(msg!("make-set", count = 1));
        teacher.press(msg!(answer));
        teacher.wait_for(&format!("As {}", if side == Side::A { "A" } else { "B" }));
        assert_eq!(
            teacher.store().records::<Assignment>()[0].1.set.terms(0).0,
            side
        );
    }
}

#[test]
fn a_set_that_a_chat_would_cut_is_offered_as_a_file() {
    let mut level = attempt("bridge").level().clone();
    level.lesson = "Think. ".repeat(500);
    let mut teacher = Harness::new();
    teacher.trigger(FileHomework::Own(vec![
        Set::compose("Long", vec![level]).unwrap(),
    ]));
    teacher.press(msg!("share"));
    teacher.wait_for("too long for a chat");
    assert_eq!(
        teacher.saved_by(msg!("save-as-file")).name,
        "board-long.txt"
    );
}
