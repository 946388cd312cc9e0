//! Storage in the browser, which `web/src/storage.js` keeps.

use std::io::{self, ErrorKind};

use wasm_bindgen::prelude::*;

use shannon_core::storage::Storage;
use shannon_core::text::{Message, msg};

#[wasm_bindgen(js_namespace = ["host", "storage"])]
extern "C" {
    /// This and `list` throw while the database is away.
    #[wasm_bindgen(catch)]
    fn read(file: &str) -> Result<Option<String>, JsValue>;
    /// Without a text the file is removed. The answer names what went wrong.
    fn write(file: &str, text: Option<&str>) -> Option<String>;
    #[wasm_bindgen(catch)]
    fn list(folder: &str) -> Result<Vec<String>, JsValue>;
}

pub(super) struct BrowserStorage;

/// From the name of a `DOMException`.
pub(super) fn error_named(name: &str) -> io::Error {
    match name {
        "QuotaExceededError" => ErrorKind::StorageFull.into(),
        "SecurityError" => ErrorKind::PermissionDenied.into(),
        _ => ErrorKind::NotConnected.into(),
    }
}

fn away(_: JsValue) -> io::Error {
    ErrorKind::NotConnected.into()
}

fn put(file: &str, text: Option<&str>) -> io::Result<()> {
    match write(file, text) {
        None => Ok(()),
        Some(name) => Err(error_named(&name)),
    }
}

impl Storage for BrowserStorage {
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(read(file).map_err(away)?.map(String::into_bytes))
    }

    fn write(&self, file: &str, text: &str) -> io::Result<()> {
        put(file, Some(text))
    }

    fn remove(&self, file: &str) -> io::Result<()> {
        match read(file).map_err(away)? {
            Some(_) => put(file, None),
            None => Ok(()),
        }
    }

    fn rename(&self, file: &str, to: &str) -> io::Result<()> {
        put(to, read(file).map_err(away)?.as_deref())?;
        self.remove(file)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        list(folder).map_err(away)
    }

    /// A page cannot wait for a lock. Tabs hear of each other's writes, and mend what was lost.
    fn exclusively(&self, work: &mut dyn FnMut()) {
        work();
    }

    fn place_of(&self, file: &str) -> String {
        file.to_owned()
    }

    fn cannot_save(&self, error: &io::Error) -> Message {
        match error.kind() {
            ErrorKind::StorageFull => msg!("browser-storage-full"),
            ErrorKind::PermissionDenied => msg!("browser-storage-forbidden"),
            _ => msg!("store-away"),
        }
    }
}
