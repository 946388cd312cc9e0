//! The flags that answer a reader's questions. The window has controls for them instead.

use shannon_core::encoding::error::shortened;
use shannon_core::import::{LoadError, Question};
use shannon_core::level::FileError;
use shannon_core::text::{Message, printable};

/// The fault, followed by the flag that would settle it.
pub(super) fn advised(error: &LoadError) -> FileError {
    let mut fault = error.fault.clone();
    if let Some(question) = error.question() {
        fault.message = Message::verbatim(format!("{}; {}", fault.message, advice(question)));
    }
    fault
}

fn advice(question: &Question) -> String {
    match question {
        Question::Terminals(names) => {
            let mut typable = names.iter().filter(|name| is_typable(name));
            let example = pair(typable.next(), typable.next_back());
            format!("choose two, as in `--terminals {example}`")
        }
        Question::Columns(names) => {
            let mut typable = names.iter().filter(|name| is_typable(name));
            let example = pair(typable.next(), typable.next());
            let all = shortened(&names.join(", "));
            format!("choose two of the columns {all}, as in `--columns {example}`")
        }
        Question::Format(formats) => {
            let flags = formats.iter().map(|it| format!("`--format {}`", it.id()));
            format!("give {}", flags.collect::<Vec<_>>().join(" or "))
        }
        Question::Header => "give `--header yes` or `--header no`".to_owned(),
        Question::YesOrNo(doubt) => {
            let id = doubt.id();
            format!(
                "give `--yes {id}` or `--no {id}` to answer “{}”",
                doubt.question()
            )
        }
        Question::NameColumns(names) => {
            let all = shortened(&names.join(", "));
            format!(
                "choose among the columns {all}, as in `--name-columns 1` or `--name-columns 1,2`"
            )
        }
    }
}

/// Whether a message shows it just as it is.
fn is_typable(name: &str) -> bool {
    !name.is_empty() && name.trim() == name && printable(&shortened(name)) == name
}

/// A row of CSV as one word of a POSIX shell, ready to be pasted.
fn pair(one: Option<&String>, other: Option<&String>) -> String {
    let (Some(one), Some(other)) = (one, other) else {
        return "X,Y".to_owned();
    };
    let row = format!("{},{}", cell(one), cell(other));
    if row
        .chars()
        .all(|c| c.is_alphanumeric() || ",._-".contains(c))
    {
        return row;
    }
    format!("'{}'", row.replace('\'', r"'\''"))
}

fn cell(name: &str) -> String {
    if name.contains([',', '"']) {
        return format!("\"{}\"", name.replace('"', "\"\""));
    }
    name.to_owned()
}
