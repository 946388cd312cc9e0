//! Bytes in, bytes out.

mod backend;
mod cause;
#[cfg(not(target_family = "wasm"))]
mod folder;
#[cfg(not(target_family = "wasm"))]
mod safe_write;
mod text;

pub use backend::Storage;
pub use cause::cause_of;
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
#[cfg(not(target_family = "wasm"))]
pub use safe_write::write_atomically;
pub use text::text_of;
