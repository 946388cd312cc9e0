//! The editor's document: a draft with its undo history.

mod document;
pub mod draft;

pub use document::Document;
pub use draft::{Draft, DraftKind};
