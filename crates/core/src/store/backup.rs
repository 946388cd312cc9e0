//! All of a player's data as one file. Restoring it adds to what is there, and erases nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::reader::{Header, Refusal, from_text, to_text};
use super::{Settings, Shelf, Store};
use crate::import::is_backup;
use crate::progress::Progress;
use crate::storage::text_of;
use crate::text::{Message, msg};

const VERSION: u32 = 1;

/// Each part is the text of a stored file, so a backup is read by the readers of those files.
#[derive(Serialize, Deserialize)]
struct BackupFile {
    shannon_backup: u32,
    progress: String,
    settings: String,
    games: BTreeMap<String, String>,
    levels: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    sets: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    friends: BTreeMap<String, String>,
}

/// One that has been checked: every game and level in it loads.
#[derive(Clone, Serialize, Deserialize)]
pub struct Backup {
    pub progress: Box<Progress>,
    settings: Settings,
    pub games: BTreeMap<String, String>,
    pub levels: BTreeMap<String, String>,
    pub sets: BTreeMap<String, String>,
    pub friends: BTreeMap<String, String>,
    /// How many games and levels did not load, and were left out.
    pub unreadable: usize,
}

impl Backup {
    /// `None` for a file that is no backup at all.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, Message>> {
        let Some(text) = text_of(bytes) else {
            let refusal = msg!(
                "backup-damaged",
                cause = msg!("bad-encoding", encoding = "UTF-8")
            );
            return is_backup(&String::from_utf8_lossy(bytes)).then_some(Err(refusal));
        };
        let worded = |refusal| match refusal {
            Refusal::Newer(version) => msg!("backup-newer", version = version),
            Refusal::Damaged(cause) => msg!("backup-damaged", cause = cause),
        };
        is_backup(&text).then(|| Self::parse(&text).map_err(worded))
    }

    fn parse(text: &str) -> Result<Self, Refusal> {
        serde_json::from_str::<Header>(text)?.refuse_newer(VERSION)?;
        let mut file: BackupFile = serde_json::from_str(text)?;
        let progress = Box::new(from_text(&file.progress)?);
        let settings = from_text(&file.settings)?;
        let mut unreadable = 0;
        for (shelf, texts) in [
            (Shelf::Games, &mut file.games),
            (Shelf::Levels, &mut file.levels),
            (Shelf::Sets, &mut file.sets),
            (Shelf::Friends, &mut file.friends),
        ] {
            let listed = texts.len();
            texts.retain(|_, text| shelf.contents_of(text).is_ok());
            unreadable += listed - texts.len();
        }
        Ok(Self {
            progress,
            settings,
            unreadable,
            friends: file.friends,
            sets: file.sets,
            games: file.games,
            levels: file.levels,
        })
    }
}

impl Store {
    /// It includes what storage could not take.
    pub fn backup(&mut self) -> String {
        let file = BackupFile {
            shannon_backup: VERSION,
            progress: to_text(&self.progress),
            settings: to_text(&self.settings),
            games: self.texts(Shelf::Games),
            levels: self.texts(Shelf::Levels),
            sets: self.texts(Shelf::Sets),
            friends: self.texts(Shelf::Friends),
        };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    pub fn restore(&mut self, mut backup: Backup) {
        for (shelf, texts) in [
            (Shelf::Levels, backup.levels),
            (Shelf::Sets, backup.sets),
            (Shelf::Friends, backup.friends),
        ] {
            for (name, text) in texts {
                self.adopt(shelf, &name, text);
            }
        }
        let mut names = BTreeMap::new();
        for (name, text) in backup.games {
            let adopted = self.adopt(Shelf::Games, &name, text);
            names.insert(name, adopted);
        }
        backup.progress.rename_games(&names);
        self.change_progress(|progress| progress.fill_from(&backup.progress));
        self.change_settings(|settings| {
            if let Some(merged) = merged_settings(settings, &backup.settings) {
                *settings = merged;
            }
        });
    }
}

/// A choice that was made here stands, and the backup supplies those that were not.
fn merged_settings(ours: &Settings, theirs: &Settings) -> Option<Settings> {
    let fields = |settings: &Settings| match serde_json::to_value(settings) {
        Ok(Value::Object(fields)) => fields,
        _ => serde_json::Map::new(),
    };
    let (mut merged, usual) = (fields(ours), fields(&Settings::default()));
    for (name, value) in fields(theirs) {
        if merged.get(&name) == usual.get(&name) {
            merged.insert(name, value);
        }
    }
    let mut merged: Settings = serde_json::from_value(Value::Object(merged)).ok()?;
    merged.strategies.fill_from(&theirs.strategies);
    // These belong to the screen, not to the player.
    merged.window = ours.window;
    merged.full_screen = ours.full_screen;
    Some(merged)
}
