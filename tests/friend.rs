//! Two people finish a game through codes alone.

mod common;

use common::shannon;

/// The next code, and what the sender is told.
fn sent(source: &str, name: &str, flags: &[&str]) -> (String, String) {
    let (exit, code, told) = shannon(&[&["friend", source, "--name", name], flags].concat(), "");
    assert_eq!(exit, 0, "{flags:?}: {told}");
    (code.trim().to_owned(), told.trim().to_owned())
}

fn refusal(source: &str, name: &str, flags: &[&str]) -> String {
    let (exit, code, told) = shannon(&[&["friend", source, "--name", name], flags].concat(), "");
    assert_eq!((exit, code.as_str()), (1, ""), "{flags:?}");
    told
}

#[test]
fn a_fair_game_goes_to_its_end_and_on_to_a_rematch() {
    let (first, told) = sent("bridge", "Аня", &["--fair", "--move", "3"]);
    assert_eq!(told, "Your friend picks a side. Green is to move.");
    assert!(refusal(&first, "Bob", &["--move", "1"]).contains("side must be picked"));
    let (second, _) = sent(&first, "Bob", &["--as", "green", "--move", "1"]);
    assert!(refusal(&second, "Bob", &["--move", "2"]).contains("friend’s turn"));
    assert!(refusal(&second, "Eve", &[]).contains("between “Аня” and “Bob”"));
    let (third, _) = sent(&second, "Аня", &["--after", &first, "--move", "2"]);
    let (fourth, _) = sent(&third, "Bob", &["--after", &second, "--move", "4"]);
    assert!(refusal(&fourth, "Аня", &["--rematch"]).contains("not over"));
    let (last, told) = sent(&fourth, "Аня", &["--after", &third, "--move", "5"]);
    assert_eq!(told, "Аня has won.");

    let (_, review, _) = shannon(&["review", &last], "");
    assert!(
        review.contains("Аня has won.") && review.contains("5. Red: edge 5"),
        "{review}"
    );
    let (_, told) = sent(&last, "Bob", &["--rematch", "--move", "1"]);
    assert_eq!(told, "Аня picks a side. Green is to move.");

    let (other_second, _) = sent(&first, "Bob", &["--as", "green", "--move", "4"]);
    assert!(refusal(&other_second, "Аня", &["--after", &third]).contains("history at move 2"));
    assert!(refusal(&fourth, "Аня", &["--after", &first]).contains("in your name at move 3"));
    assert!(refusal(&second, "Аня", &["--after", &third]).contains("nothing new"));
    assert!(refusal(&last[..last.len() - 3], "Bob", &[]).contains("cut short"));
}

#[test]
fn a_code_of_version_2_still_gives_its_game() {
    let file = "tests/fixtures/v2/friend-code.txt";
    let (code, told) = sent(file, "Bob", &[]);
    assert_eq!(told, "Bob has resigned.");
    let (_, json, _) = shannon(&["review", &code, "--json"], "");
    let game: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(
        [&game["player"], &game["opponent"], &game["winner"]],
        ["Аня", "Bob", "red"]
    );
}

#[test]
fn a_name_is_one_person_in_any_case_and_a_guest_needs_another() {
    let (first, _) = sent("bridge", "Ann", &["--move", "3"]);
    for name in ["Ann", "ann", " ANN "] {
        assert!(refusal(&first, name, &["--move", "1"]).contains("a name other than “Ann”"));
    }
    let (second, _) = sent(&first, "Боб", &["--move", "1"]);
    assert!(refusal(&second, "БОБ", &["--move", "2"]).contains("friend’s turn"));
    let (_, told) = sent(&second, "ann", &["--move", "2"]);
    assert_eq!(told, "Боб is to move, as Green.");
}

#[test]
fn a_resignation_that_crosses_your_move_is_your_win() {
    let (first, _) = sent("bridge", "Ann", &["--move", "3"]);
    let (second, _) = sent(&first, "Bob", &["--move", "1"]);
    let (moved, _) = sent(&second, "Ann", &["--move", "2"]);
    let (resigned, _) = sent(&second, "Bob", &["--resign"]);
    let (_, told) = sent(&resigned, "Ann", &["--after", &moved]);
    assert_eq!(told, "Bob has resigned.");
    assert!(refusal(&moved, "Bob", &["--after", &resigned]).contains("nothing new"));
}
