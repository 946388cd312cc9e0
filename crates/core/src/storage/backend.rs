//! All that the store needs from a platform.

use std::io;

use super::cause_of;
use crate::text::{Message, msg};

/// Files are named like `progress.ron` and `games/NAME.ron`. Storage that is away for the moment
/// fails with `NotConnected`.
pub trait Storage: Send + Sync {
    /// `None` where there is no such file.
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>>;

    /// The file holds the old text or the new, whenever the program dies.
    fn write(&self, file: &str, text: &str) -> io::Result<()>;

    fn remove(&self, file: &str) -> io::Result<()>;

    fn rename(&self, file: &str, to: &str) -> io::Result<()>;

    /// The names in a folder, without the folder's own. There are none where it is missing.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Keeps another copy of the game from reading and writing in between.
    fn exclusively(&self, work: &mut dyn FnMut());

    /// Where a player would look for the file, or with no name for all of them.
    fn place_of(&self, file: &str) -> String;

    /// What the player is told when a write fails.
    fn cannot_save(&self, error: &io::Error) -> Message {
        let path = self.place_of("");
        msg!("store-cannot-save", path = path, cause = cause_of(error))
    }
}
