//! The `shannon` program.

fn main() -> std::process::ExitCode {
    shannon::run()
}
