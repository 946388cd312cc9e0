//! Runs the binary as a script would.

use assert_cmd::cargo::cargo_bin_cmd;

/// The exit code, standard output and standard error.
pub fn shannon(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("shannon");
    let run = command.args(arguments).write_stdin(input).output().unwrap();
    let [out, error] = [run.stdout, run.stderr].map(|it| String::from_utf8(it).unwrap());
    (run.status.code().unwrap(), out, error)
}
