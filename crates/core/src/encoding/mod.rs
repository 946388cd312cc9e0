//! The means of reading and writing our own files and codes, whatever game they hold.

pub(crate) mod dot;
pub mod error;
pub(crate) mod json_object;
pub mod limits;
pub(crate) mod lists;
pub(crate) mod locate;
pub(crate) mod packer;
pub(crate) mod ron_writer;
pub(crate) mod unpacker;
