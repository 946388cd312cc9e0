//! Bytes in, bytes out.

mod backend;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod safe_write;
mod text;

pub use backend::Storage;
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use safe_write::{cause_of, write_atomically};
pub use text::text_of;
