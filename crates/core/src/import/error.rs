//! Why a file was refused, and what its owner could say to have it read after all.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Doubt, Format};
use crate::level::FileError;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct LoadError {
    pub fault: FileError,
    question: Option<Box<Question>>,
}

/// What the file leaves open. Each but the last is answered by a field of `ReadOptions`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Which two of these vertices must Red join?
    Terminals(Vec<String>),
    /// Which of these formats is it in?
    Format(Vec<Format>),
    /// Which two of these columns hold the ends of the edges?
    Columns(Vec<String>),
    /// Is the first row a header or an edge?
    Header,
    YesOrNo(Doubt),
    /// Which of these columns of a class list hold the names?
    NameColumns(Vec<String>),
}

impl LoadError {
    /// `span` is in bytes of `text`.
    pub(super) fn at(cause: Message, text: &str, span: Range<usize>) -> Self {
        FileError::at(cause, text, span).into()
    }

    /// For a reader that counts lines as it goes, so that many faults cost no more than the file.
    pub(super) fn on_line(mut self, number: usize, line: &str, span: Range<usize>) -> Self {
        self.fault = self.fault.placed(line, span);
        if let Some(place) = &mut self.fault.place {
            place.line = number;
        }
        self
    }

    pub(super) fn asking(mut self, question: Question) -> Self {
        self.question = Some(Box::new(question));
        self
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_deref()
    }

    /// The cause, after its line and column where it has them. It names no flag or control.
    pub fn to_message(&self) -> Message {
        self.fault.to_message()
    }
}

impl From<FileError> for LoadError {
    fn from(fault: FileError) -> Self {
        Self {
            fault,
            question: None,
        }
    }
}

impl From<Message> for LoadError {
    fn from(cause: Message) -> Self {
        FileError::from(cause).into()
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.fault.fmt(formatter)
    }
}

impl std::error::Error for LoadError {}
