//! What a LEVEL argument stands for.

use std::ffi::OsStr;
use std::path::Path;

use shannon_core::campaign::{Entry, campaign};
use shannon_core::encoding::error::suggesting;
use shannon_core::import::{self, Format, LoadError, Loaded, ReadOptions};
use shannon_core::share::is_code;
use shannon_core::text::{msg, printable};

pub(super) enum Source<'a> {
    StandardInput,
    File(&'a Path),
    Code(&'a str),
    Shipped(&'static Entry),
}

impl<'a> Source<'a> {
    pub(super) fn of(argument: &'a OsStr) -> Self {
        if argument == "-" {
            return Self::StandardInput;
        }
        let path = Path::new(argument);
        match argument
            .to_str()
            .filter(|_| !path.exists() || path.is_dir())
        {
            Some(text) if is_code(text) => Self::Code(text),
            Some(text) => campaign()
                .find(text)
                .map_or(Self::File(path), Self::Shipped),
            None => Self::File(path),
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::StandardInput => "standard input".to_owned(),
            Self::Code(_) => "share code".to_owned(),
            Self::Shipped(entry) => entry.id.clone(),
            Self::File(path) => printable(&path.to_string_lossy()),
        }
    }

    pub(super) fn read(&self, options: &ReadOptions) -> Result<Loaded, LoadError> {
        match self {
            Self::StandardInput => import::read_stream(std::io::stdin().lock(), "", options),
            Self::Code(code) => {
                let mut options = options.clone();
                options.format = Some(Format::Code);
                import::read(code.as_bytes(), "", &options)
            }
            Self::Shipped(entry) => Ok(Loaded {
                games: vec![options.apply(entry.level.clone().into())?],
                ..Loaded::new(Format::Ron)
            }),
            Self::File(path) if !path.exists() && path.extension().is_none() => {
                let ids = campaign().entries().map(|entry| entry.id.as_str());
                Err(suggesting(msg!("no-such-level"), &self.name(), ids).into())
            }
            Self::File(path) => import::read_file(path, options),
        }
    }
}
