//! All of a player's data as one file. Restoring merges it in, as if another tab had written it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::files::{
    Index, deletion_in, deletion_text, file_text, named, outside_history, version_in,
};
use super::reader::{Header, LeftAlone, Refusal, from_text, to_text};
use super::{Settings, Shelf, Store, file_stem};
use crate::campaign::campaign;
use crate::import::is_backup;
use crate::level::SavedGame;
use crate::merge::{Merge, Version, Versions};
use crate::progress::Progress;
use crate::storage::text_of;
use crate::text::{Message, msg};

const VERSION: u32 = 2;

/// The texts of a folder's files, by their names.
type Texts = BTreeMap<String, String>;

/// Each part is the text of a stored file, so a backup is read by the readers of those files.
#[derive(Clone, Default, Serialize, Deserialize)]
struct BackupFile {
    shannon_backup: u32,
    /// Some of the player's data could not be read when it was made.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    partial: bool,
    progress: String,
    settings: String,
    games: Texts,
    levels: Texts,
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    drafts: Texts,
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    sets: Texts,
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    friends: Texts,
    /// By the shelf's folder.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    deleted: BTreeMap<String, Texts>,
}

/// One that has been checked: all that is in it loads.
#[derive(Clone, Serialize, Deserialize)]
pub struct Backup {
    file: Box<BackupFile>,
    pub stars: usize,
    /// How many games and levels did not load, and were left out.
    pub unreadable: usize,
}

impl BackupFile {
    fn shelf(&mut self, shelf: Shelf) -> &mut Texts {
        match shelf {
            Shelf::Games => &mut self.games,
            Shelf::Levels => &mut self.levels,
            Shelf::Drafts => &mut self.drafts,
            Shelf::Sets => &mut self.sets,
            Shelf::Friends => &mut self.friends,
        }
    }

    fn add(&mut self, shelf: Shelf, identity: &str, versions: &Versions) {
        for (name, version) in named(identity, versions) {
            let text = file_text(&name, version);
            self.shelf(shelf).insert(name, text);
        }
        if let Some(text) = deletion_text(versions) {
            let deleted = self.deleted.entry(shelf.folder().to_owned());
            deleted.or_default().insert(identity.to_owned(), text);
        }
    }

    /// Takes out a shelf's records, by their identities.
    fn take_records(&mut self, shelf: Shelf) -> BTreeMap<String, Versions> {
        let mut records = BTreeMap::<String, Versions>::new();
        for (name, text) in std::mem::take(self.shelf(shelf)) {
            let record = records.entry(shelf.identity_of(&name, &text));
            record.or_default().merge(&version_in(&name, &text).into());
        }
        for (identity, text) in self.deleted.remove(shelf.folder()).unwrap_or_default() {
            let deletion = deletion_in(&text).unwrap_or_default();
            records.entry(identity).or_default().merge(&deletion);
        }
        records
    }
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
        let mut file: Box<BackupFile> = serde_json::from_str(text)?;
        let [stars, _] = from_text::<Progress>(&file.progress)?.tally(campaign());
        from_text::<Settings>(&file.settings)?;
        let mut unreadable = 0;
        for shelf in Shelf::ALL {
            let texts = file.shelf(shelf);
            let listed = texts.len();
            texts.retain(|_, text| shelf.check(text).is_ok());
            unreadable += listed - texts.len();
        }
        Ok(Self {
            file,
            stars,
            unreadable,
        })
    }

    /// How many games, levels with drafts, sets, and games with friends it holds.
    pub fn counts(&self) -> [usize; 4] {
        let file = &self.file;
        let levels = file.levels.len() + file.drafts.len();
        [
            file.games.len(),
            levels,
            file.sets.len(),
            file.friends.len(),
        ]
    }

    pub fn is_partial(&self) -> bool {
        self.file.partial
    }
}

impl Store {
    /// It includes what storage could not take. If it lacks anything, it says so and so does a notice.
    pub fn backup(&mut self) -> String {
        self.catch_up();
        let mut file = BackupFile {
            shannon_backup: VERSION,
            partial: self.needs_retry,
            progress: to_text(&self.progress),
            settings: to_text(&Settings::default().merged(&self.settings)),
            ..BackupFile::default()
        };
        for shelf in Shelf::ALL {
            let (index, deleted) = (self.reader.index(shelf), self.deleted_from(shelf));
            file.partial |= index.is_err() || deleted.is_err();
            let index = index.unwrap_or_default();
            for identity in &self.identities(shelf, &index) | &deleted.unwrap_or_default() {
                let versions = self.versions(shelf, &identity, &index);
                file.partial |= versions.is_err();
                file.add(shelf, &identity, &versions.unwrap_or_else(|known| known));
            }
        }
        if file.partial {
            self.reader.tell(msg!("backup-made-partial"));
        }
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    fn deleted_from(&mut self, shelf: Shelf) -> Result<BTreeSet<String>, LeftAlone> {
        let names = self.reader.names(&format!("deleted/{}", shelf.folder()))?;
        Ok(names.into_iter().collect())
    }

    pub fn restore(&mut self, backup: Backup) {
        let mut file = backup.file;
        for shelf in Shelf::ALL {
            let index = self.reader.index(shelf).unwrap_or_default();
            let deleted = self.deleted_from(shelf).unwrap_or_default();
            for (mut identity, versions) in file.take_records(shelf) {
                if !index.contains_key(&identity) && !deleted.contains(&identity) {
                    identity = portable(&identity);
                }
                self.add_listed(shelf, &identity, &versions, &index);
                self.drop_outgrown(shelf, &identity, &index);
            }
        }
        if let Ok(theirs) = from_text(&file.progress) {
            self.progress.merge(&theirs);
            self.write_progress();
        }
        if let Ok(theirs) = from_text(&file.settings) {
            self.settings.merge(&theirs);
            self.write_settings();
        }
    }

    /// A game from an earlier release has no history, so only its moves tell that another version
    /// goes on from it.
    fn drop_outgrown(&mut self, shelf: Shelf, identity: &str, index: &Index) {
        let known = self.unwritten(shelf, identity).cloned().unwrap_or_default();
        let live = known.live();
        for earlier in &live {
            if earlier.history == outside_history(identity, &earlier.text)
                && live.iter().any(|later| goes_on_from(later, earlier))
            {
                let deletion = Versions::deletion_of(earlier.history.clone());
                self.add_listed(shelf, identity, &deletion, index);
            }
        }
    }
}

/// Of two that say the same, just one goes on from the other.
fn goes_on_from(later: &Version, earlier: &Version) -> bool {
    if later == earlier {
        return false;
    }
    let [Ok(long), Ok(short)] = [later, earlier].map(|it| SavedGame::from_ron(&it.text)) else {
        return false;
    };
    let is_longer = long.moves.len() > short.moves.len() && long.moves.starts_with(&short.moves);
    (is_longer && long.level == short.level) || (long == short && later > earlier)
}

/// The name itself where we could have made it, and otherwise one that any system can store.
fn portable(name: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || matches!(it, '-' | '+');
    if (5..=200).contains(&name.len()) && name.chars().all(is_plain) {
        name.to_owned()
    } else {
        file_stem(name)
    }
}
