//! The means of reading and writing our own files and codes, whatever game they hold.

pub(crate) mod dot;
pub(crate) mod json_object;
pub(crate) mod ron_writer;
