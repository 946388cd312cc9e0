//! Storage in memory, which can go away for a while.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};

use crate::storage::Storage;

#[derive(Default)]
pub(super) struct Memory {
    files: Mutex<BTreeMap<String, String>>,
    is_away: AtomicBool,
}

impl Memory {
    pub(super) fn set_away(&self, is_away: bool) {
        self.is_away.store(is_away, Ordering::Relaxed);
    }

    pub(super) fn files(&self) -> io::Result<MutexGuard<'_, BTreeMap<String, String>>> {
        if self.is_away.load(Ordering::Relaxed) {
            return Err(ErrorKind::NotConnected.into());
        }
        Ok(self.files.lock().unwrap())
    }
}

impl Storage for Memory {
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files()?.get(file).cloned().map(String::into_bytes))
    }

    fn write(&self, file: &str, text: &str) -> io::Result<()> {
        self.files()?.insert(file.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        self.files()?.remove(file);
        Ok(())
    }

    fn rename(&self, file: &str, _: &str) -> io::Result<()> {
        panic!("{file} was taken for damaged");
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let (files, folder) = (self.files()?, format!("{folder}/"));
        let names = files.keys().filter_map(|it| it.strip_prefix(&folder));
        Ok(names.map(str::to_owned).collect())
    }

    fn exclusively(&self, work: &mut dyn FnMut()) {
        work();
    }

    fn place_of(&self, file: &str) -> String {
        file.to_owned()
    }
}
