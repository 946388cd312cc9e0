//! Reads a file or a stream, within the limit on its size.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::{LoadError, Loaded, ReadOptions};
use crate::encoding::limits::{MAX_FILE_BYTES, too_large};
use crate::text::{Message, msg};

pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Loaded, LoadError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    read(&file_bytes(path)?, &name, options)
}

pub fn read_stream(
    stream: impl Read,
    file_name: &str,
    options: &ReadOptions,
) -> Result<Loaded, LoadError> {
    read(&stream_bytes(stream)?, file_name, options)
}

pub fn file_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    let file = File::open(path).map_err(unreadable)?;
    match file.metadata() {
        Ok(about) if about.is_dir() => Err(msg!("file-is-folder")),
        Ok(about) if about.len() > MAX_FILE_BYTES as u64 => Err(too_large()),
        _ => stream_bytes(file),
    }
}

/// Stops at the limit, however long the stream.
fn stream_bytes(stream: impl Read) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let mut limited = stream.take(MAX_FILE_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::InvalidFilename => msg!("file-not-found"),
        ErrorKind::PermissionDenied => msg!("file-forbidden"),
        _ => msg!("file-unreadable", cause = error.to_string()),
    }
}

/// `file_name` may be empty. Its extension tells the format where the content does not.
pub fn read(bytes: &[u8], file_name: &str, options: &ReadOptions) -> Result<Loaded, LoadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large().into());
    }
    let extension = file_name.rsplit_once('.').unwrap_or_default().1;
    super::read_bytes(bytes, &extension.to_ascii_lowercase(), options)
}
