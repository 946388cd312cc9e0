//! Runs the binary as a script would.

#![allow(dead_code, reason = "each test file needs only some of these")]

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// The exit code, standard output and standard error.
pub fn shannon(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("shannon");
    let run = command.args(arguments).write_stdin(input).output().unwrap();
    let [out, error] = [run.stdout, run.stderr].map(|it| String::from_utf8(it).unwrap());
    (run.status.code().unwrap(), out, error)
}

/// The same, for arguments that have no blanks of their own.
pub fn run(command: &str, input: &str) -> (i32, String, String) {
    shannon(&Vec::from_iter(command.split(' ')), input)
}

/// The standard output of a command that must succeed.
pub fn printed(command: &str, input: &str) -> String {
    let (code, out, error) = run(command, input);
    assert_eq!(code, 0, "{command}: {error}");
    out
}

/// One for each line of JSON.
pub fn objects(lines: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    lines.lines().map(parse).collect()
}

/// The one line that the command prints with `--json`.
pub fn answer(command: &str, input: &str) -> Value {
    let mut lines = objects(&printed(&format!("{command} --json"), input));
    assert_eq!(lines.len(), 1, "{command}");
    lines.remove(0)
}

/// It exits with `code`, prints nothing, and has all these words in its complaint.
pub fn assert_refused(command: &str, input: &str, code: i32, words: &[&str]) {
    let (found, out, error) = run(command, input);
    assert_eq!((found, out.as_str()), (code, ""), "{command}: {error}");
    assert!(words.iter().all(|it| error.contains(it)), "{error}");
}

pub fn level(game: &str) -> String {
    format!("(version: 1, game: {game})")
}
