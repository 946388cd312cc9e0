//! What every command prints through: results, messages, progress and the exit code.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Renderer, Snippet};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use shannon_core::cancel::Control;
use shannon_core::games::{GameState, Move};
use shannon_core::level::FileError;
use shannon_core::text::{Message, printable};

/// Why a command stopped. `?` makes one of a [`Message`].
#[derive(Debug)]
pub(super) enum Failure {
    /// Exit 1, with this cause.
    Input(String),
    /// Exit 2, with this cause.
    Usage(String),
    /// Exit 1; the causes have been printed.
    Reported,
    /// Standard output takes no more. That is no error where its reader has left.
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Input(message.to_string())
    }
}

pub(super) fn exit_code(result: Result<(), Failure>) -> ExitCode {
    let (code, cause) = match result {
        Ok(()) => (0, None),
        Err(Failure::Output(cause)) if cause.kind() == ErrorKind::BrokenPipe => (0, None),
        Err(Failure::Output(cause)) => (1, Some(format!("cannot write the result: {cause}"))),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Input(cause)) => (1, Some(cause)),
        Err(Failure::Usage(cause)) => (2, Some(cause)),
    };
    if let Some(cause) = cause {
        error(cause);
    }
    ExitCode::from(code)
}

/// Prints a result as it is.
pub(super) fn text(text: &str) -> Result<(), Failure> {
    bytes(text.as_bytes())
}

pub(super) fn bytes(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let written = out.write_all(bytes).and_then(|()| out.flush());
    written.map_err(Failure::Output)
}

pub(super) fn file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    std::fs::write(path, bytes).map_err(|error| {
        let cause = Message::of_io(&error);
        Failure::Input(format!("cannot write {}: {cause}", path.display()))
    })
}

/// Prints a result and a line break. A `serde_json::Value` comes out as one line of JSON.
pub(super) fn line(line: impl Display) -> Result<(), Failure> {
    text(&format!("{line}\n"))
}

/// Moves as files spell them. `state` is any situation of their game.
pub(super) fn moves_json(state: &GameState, moves: &[Move]) -> Value {
    moves.iter().map(|&it| state.move_json(it)).collect()
}

pub(super) fn notice(notice: impl Display) {
    tell(&format!("notice: {}", printable(&notice.to_string())));
}

pub(super) fn error(cause: impl Display) {
    tell(&format!("error: {}", printable(&cause.to_string())));
}

/// Says why the file called `name` was refused, and shows the place.
pub(super) fn load_error(name: &str, fault: &FileError) {
    let title = format!("{name}: {fault}");
    let Some(place) = &fault.place else {
        return error(title);
    };
    let excerpt = Snippet::source(&*place.excerpt)
        .line_start(place.line)
        .annotation(AnnotationKind::Primary.span(place.marked.clone()));
    let report = annotate_snippets::Level::ERROR.primary_title(title);
    let is_coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if is_coloured && cfg!(unix) {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    tell(&renderer.render(&[report.element(excerpt)]));
}

/// Words for the person at the terminal that are no part of the result.
pub(super) fn tell(message: &str) {
    // Where standard error is closed, nobody is left to tell.
    writeln!(io::stderr(), "{message}").ok();
}

/// Runs `work`. If it takes a while, a terminal shows what it reports to its [`Control`].
pub(super) fn with_progress<T>(label: &str, work: impl FnOnce(&Control) -> T) -> T {
    let control = &Control::default();
    if !io::stderr().is_terminal() {
        return work(control);
    }
    std::thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let pause = Duration::from_millis(250);
            let mut bar = None;
            while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let bar =
                    bar.get_or_insert_with(|| ProgressBar::new(100).with_message(printable(label)));
                let percent = (control.progress() * 100.0) as u64;
                bar.set_style(progress_style(percent));
                bar.set_position(percent);
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        work(control)
    })
}

/// Work that cannot say how far it is still shows that it is alive.
fn progress_style(percent: u64) -> ProgressStyle {
    let template = match percent {
        0 => "{msg} {spinner} {elapsed}",
        _ => "{msg} {bar:30} {pos}% {elapsed}",
    };
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
