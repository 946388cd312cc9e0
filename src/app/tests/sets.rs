//! A teacher's lesson in the window: from making a set, through the students, to the table.

use bevy_egui::egui::Key;

use super::endless::lose;
use super::harness::{Harness, attempt};
use super::puzzles::answer;
use crate::app::navigation::{Import, Screen};
use crate::app::requests::{Bytes, Source};
use crate::app::screens::Viewing;
use crate::app::words;
use shannon_core::level::goal::Goal;
use shannon_core::store::Backup;
use shannon_core::text::{Message, msg};

/// A game of this level, and then a puzzle of each of these kinds.
fn make_a_set(game: &mut Harness, number: &str, goals: &[Goal]) {
    game.go(Screen::Sets);
    game.press(msg!("new-set"));
    game.press(words::title(attempt(number).level()));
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
    make_a_set(&mut teacher, "1.4", &Goal::ALL);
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
    ann.wait_for("5 of 5 solved");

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
        cell("Боб", 2, "right (undo)"),
    ];
    expected.extend([cell("=1+1", 1, "lost"), cell("=1+1", 2, "wrong")]);
    expected.extend((2..=5).map(|board| cell("Ann", board, "right")));
    for name in &expected {
        teacher.press(Message::verbatim(name.clone()));
        assert_eq!(teacher.screen(), Screen::Replay, "{name}");
        let replayed = teacher.resource::<Viewing>().session();
        assert_eq!(replayed.outcome().is_some(), name.contains("board 1"));
        teacher.keys(&[Key::Escape]);
    }
    let csv = String::from_utf8(teacher.saved_by(msg!("save-csv")).bytes).unwrap();
    assert!(
        csv.lines().count() == 1 + expected.len() && csv.contains("\"'=1+1\""),
        "{csv}"
    );

    let backup = teacher.store().backup();
    let mut elsewhere = Harness::new();
    elsewhere
        .store()
        .restore(Backup::read(backup.as_bytes()).unwrap().unwrap());
    elsewhere.go(Screen::Sets);
    elsewhere.wait_for("5 boards · 3 handed in");
}

#[test]
fn each_student_gets_a_variant_and_files_that_come_back_are_opened_together() {
    let mut teacher = Harness::new();
    make_a_set(&mut teacher, "2.4", &[Goal::WhoWins]);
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
    assert!(pdf.bytes.starts_with(b"%PDF"));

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
