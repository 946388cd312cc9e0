//! The flag for what is printed for other people to read.

use clap::{Args, ValueEnum};

use shannon_core::text::Language;

#[derive(Args)]
pub(super) struct LanguageFlag {
    /// The language of what is printed; English unless given
    #[arg(long)]
    language: Option<Code>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Code {
    En,
    Ru,
}

impl LanguageFlag {
    pub(super) fn is_given(&self) -> bool {
        self.language.is_some()
    }

    pub(super) fn chosen(&self) -> Language {
        match self.language {
            None | Some(Code::En) => Language::English,
            Some(Code::Ru) => Language::Russian,
        }
    }
}
