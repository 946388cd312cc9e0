//! Everything that comes from outside or goes there: other people's files, exports and codes.

mod decode;
mod error;
pub(crate) mod export;
mod format;
mod import;
mod loaded;
mod options;
mod parcel;
mod read;
mod roster;
mod share;

pub(crate) use decode::{CodePage, decode};
pub(crate) use error::{LoadError, Question};
pub(crate) use format::Format;
pub(crate) use import::{is_backup, is_dot_digraph};
pub(crate) use loaded::{Loaded, TableLayout};
pub(crate) use options::ReadOptions;
pub(crate) use parcel::Parcel;
pub(crate) use read::{file_bytes, read, read_file, read_stream};
pub(crate) use roster::roster;
#[cfg(any(target_family = "wasm", test))]
pub(crate) use share::LONGEST_FRAGMENT;
pub(crate) use share::is_code;
