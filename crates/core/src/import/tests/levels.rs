//! Our own files, after a journey through a page, a chat or a mail.

use super::*;

const FILES: [&str; 3] = [
    include_str!("../../../../../tests/fixtures/v2/saved-game.ron"),
    include_str!("../../../../../tests/fixtures/v2/puzzle.ron"),
    include_str!("../../../../../tests/fixtures/v2/set.ron"),
];

#[test]
fn blanks_that_cannot_be_seen_do_no_harm() {
    for clean in FILES {
        for copied in [
            clean.replace("  ", "\u{a0} "),
            clean.replace(": (", ":\u{202f}("),
            format!("\u{200b}{clean}\u{200b}"),
        ] {
            assert_eq!(load(copied).unwrap().games, load(clean).unwrap().games);
        }
    }
}

#[test]
fn a_title_keeps_its_own_blanks() {
    let text = "(version:\u{a0}1, title: \"\\\"1\u{a0}m\\\\\",\u{a0}game: Nim(heaps: [3]))";
    assert_eq!(load(text).unwrap().games[0].level.title, "\"1\u{a0}m\\");
}

#[test]
fn what_stands_before_a_level_is_named() {
    for clean in FILES {
        for (text, found) in [
            (format!("Hello,\n{clean}"), "found `Hello`"),
            (format!("> {}", clean.replace('\n', "\n> ")), "found `>`"),
        ] {
            let refusal = load(text).unwrap_err().to_string();
            assert!(refusal.contains(found), "{refusal}");
        }
    }
}

#[test]
fn a_mail_with_no_code_is_refused_as_that() {
    let mail = "Subject: Week 3\nContent-Transfer-Encoding: base64\n\nc2hhbm5vbjIt\n";
    let refusal = load(mail).unwrap_err().to_string();
    assert!(
        refusal.contains("mail, and holds no share code"),
        "{refusal}"
    );
}
