//! Storage in a folder on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::time::Duration;

use super::Storage;
use super::safe_write::{through_links, write_atomically};

pub struct Folder(pub PathBuf);

impl Folder {
    /// `$SHANNON_HOME`, or the platform's data folder.
    pub fn usual() -> Self {
        use etcetera::BaseStrategy;
        if let Some(chosen) = std::env::var_os("SHANNON_HOME").filter(|path| !path.is_empty()) {
            return Self(chosen.into());
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => Self(platform.data_dir().join("shannon")),
            Err(_) => Self(".shannon".into()),
        }
    }

    /// A copy that hangs while holding the lock delays this one by a second at most.
    fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.0).ok()?;
        let file = File::create(self.0.join("lock")).ok()?;
        for _ in 0..1000 {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                _ => break,
            }
        }
        Some(file)
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Storage for Folder {
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(through_links(&self.0.join(file))?) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if is_missing(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn write(&self, file: &str, text: &str) -> io::Result<()> {
        let path = self.0.join(file);
        let folder = path.parent().unwrap_or(&self.0);
        through_links(&self.0)?;
        fs::create_dir_all(through_links(folder)?)?;
        write_atomically(&path, text)
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        match fs::remove_file(self.0.join(file)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    fn rename(&self, file: &str, to: &str) -> io::Result<()> {
        let path = self.0.join(file);
        // The next save would put a plain file where the player had a link.
        if path.is_symlink() {
            return Err(ErrorKind::Unsupported.into());
        }
        fs::rename(path, self.0.join(to))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let files = match fs::read_dir(through_links(&self.0.join(folder))?) {
            Err(error) if is_missing(&error) => return Ok(Vec::new()),
            files => files?.flatten(),
        };
        let names = files.filter_map(|file| file.file_name().into_string().ok());
        Ok(names.collect())
    }

    fn exclusively(&self, work: &mut dyn FnMut()) {
        let _lock = self.lock();
        work();
    }

    fn place_of(&self, file: &str) -> String {
        let path: PathBuf = self.0.join(file).components().collect();
        path.display().to_string()
    }
}
