//! The flags that answer a reader's questions. The window has controls for them instead.

use crate::formats::{LoadError, Question};
use crate::level::FileError;
use crate::level::error::shortened;
use crate::text::Message;

/// The fault, followed by the flag that would settle it.
pub(super) fn advised(error: &LoadError) -> FileError {
    let mut fault = error.fault.clone();
    if let Some(question) = error.question() {
        fault.message = Message::verbatim(format!("{}: {}", fault.message, advice(question)));
    }
    fault
}

fn advice(question: &Question) -> String {
    match question {
        Question::Terminals(names) => {
            let [a, b] = [0, names.len() - 1].map(|it| shortened(&names[it]));
            format!("choose two, as in `--terminals {a},{b}`")
        }
        Question::Header => "give `--header yes` or `--header no`".to_owned(),
    }
}
