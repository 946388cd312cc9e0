//! Replaces a file whole, keeping its mode and any link that leads to it.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::cause::BrokenLink;

/// The file holds the old bytes or the new ones, whenever the program dies.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let target = through_links(path)?;
    // A device or a pipe is written to, never replaced.
    if fs::metadata(&target).is_ok_and(|about| !about.is_file()) {
        return fs::write(target, contents);
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// A link whose target is missing is an error: its disk may only be unmounted.
pub(super) fn through_links(path: &Path) -> io::Result<PathBuf> {
    if !path.is_symlink() {
        return Ok(path.to_owned());
    }
    fs::canonicalize(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => io::Error::other(BrokenLink),
        _ => error,
    })
}
