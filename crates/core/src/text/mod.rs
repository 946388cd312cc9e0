//! Every sentence a player reads: a key and its arguments, worded later in the reader's language.

pub mod catalogue;
pub mod lists;
mod person;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use person::person_name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Russian,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Russian];

    /// Also the name of its folder in `assets/text`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
        }
    }

    /// The first that we have of the system's locales, such as `ru-RU`; English where there is none.
    pub fn of_locales(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let known = |locale: &str| {
            let code = locale.split(['-', '_', '.', '@']).next();
            Self::ALL.into_iter().find(|it| Some(it.code()) == code)
        };
        let mut locales = locales.into_iter();
        locales
            .find_map(|it| known(it.as_ref()))
            .unwrap_or_default()
    }
}

/// A sentence not yet worded. It displays in English, which the command line speaks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.said_in(Language::English))]
pub struct Message {
    key: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    Number(f64),
    Text(String),
    Message(Message),
}

/// `msg!("edge-taken", edge = 3)` is that entry of the translation files with that argument.
#[macro_export]
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub use msg;

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self {
            key: key.into(),
            arguments: Vec::new(),
        }
    }

    /// A user's own words, which no language changes.
    pub fn verbatim(text: String) -> Self {
        msg!("verbatim", text = text)
    }

    /// Why a file could not be written.
    pub fn of_io(error: &std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded => msg!("disk-full"),
            PermissionDenied | ReadOnlyFilesystem => msg!("disk-forbidden"),
            NotFound | NotADirectory | AlreadyExists => msg!("disk-no-folder"),
            _ => Self::verbatim(error.to_string()),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// `None` where the translation files lack the key.
    pub fn try_in(&self, language: Language) -> Option<String> {
        catalogue::word(self, language)
    }

    pub fn said_in(&self, language: Language) -> String {
        let text = self.try_in(language);
        debug_assert!(text.is_some(), "no {language:?} text for {}", self.key);
        text.unwrap_or_else(|| self.key.to_string())
    }
}

/// Spells out control characters, so that a name from a file cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || reorders(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(value: $number) -> Self {
                Self::Number(value as f64)
            }
        }
    )*};
}
number_arguments!(usize, u8, u32, u64, i32, i64, f64);

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(printable(text))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
