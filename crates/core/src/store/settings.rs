//! A player's choices.

use std::collections::BTreeMap;
use std::mem::take;

use serde::{Deserialize, Serialize};

use crate::games::Move;
use crate::merge::{FieldStamps, Merge};
use crate::progress::strategies::OwnStrategies;
use crate::text::Language;
use crate::versus::Versus;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(skip_deserializing)]
    version: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub volume_percent: u32,
    pub muted: bool,
    pub scale_percent: u32,
    /// `None` follows the system.
    #[serde(rename = "less_motion")]
    pub reduced_motion: Option<bool>,
    /// `None` follows the system.
    #[serde(rename = "dark_theme")]
    pub dark: Option<bool>,
    pub full_screen: bool,
    pub vertex_names: bool,
    pub edge_numbers: bool,
    pub to_last_edge: bool,
    pub coach: bool,
    /// A proved win is not played out for the player.
    pub plays_by_hand: bool,
    pub unlock_everything: bool,
    pub versus: Versus,
    /// As last given to a friend or a teacher.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub own_name: String,
    #[serde(
        rename = "own_strategies",
        skip_serializing_if = "OwnStrategies::is_empty"
    )]
    pub strategies: OwnStrategies,
    /// The size that the window last had, in points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<[u32; 2]>,
    changed: FieldStamps,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            language: None,
            volume_percent: 60,
            muted: false,
            scale_percent: 100,
            reduced_motion: None,
            dark: None,
            full_screen: false,
            vertex_names: false,
            edge_numbers: false,
            to_last_edge: false,
            coach: false,
            plays_by_hand: false,
            unlock_everything: false,
            versus: Versus::default(),
            own_name: String::new(),
            strategies: OwnStrategies::default(),
            window: None,
            changed: FieldStamps::default(),
        }
    }
}

impl Settings {
    pub(super) const VERSION: u32 = 2;

    pub(super) fn from_first_version(text: &str) -> ron::error::SpannedResult<Self> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct File {
            strategies: BTreeMap<String, BTreeMap<String, Move>>,
            versus: FileVersus,
            reduced_motion: bool,
            dark: bool,
        }
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct FileVersus {
            score: [u32; 2],
        }
        let (mut settings, file): (Self, File) = (ron::from_str(text)?, ron::from_str(text)?);
        settings.strategies = OwnStrategies::unstamped(file.strategies);
        // Off was the default there, and so no choice.
        settings.reduced_motion = file.reduced_motion.then_some(true);
        settings.dark = file.dark.then_some(true);
        settings.versus.carry_over(file.versus.score);
        Ok(settings)
    }

    /// The fields of which the last change stands. The others merge in ways of their own.
    fn choices(&self) -> Self {
        let mut choices = Self {
            strategies: OwnStrategies::default(),
            changed: FieldStamps::default(),
            window: None,
            full_screen: false,
            ..self.clone()
        };
        take(&mut choices.versus.scores);
        choices
    }

    pub(super) fn note_changes(&mut self, before: &Self) {
        let (before, after) = (before.choices(), self.choices());
        self.changed.note_changes(&before, &after);
    }
}

impl Merge for Settings {
    fn merge(&mut self, other: &Self) {
        let mut merged = self.choices();
        (self.changed).merge_fields(&mut merged, &other.changed, &other.choices());
        merged.changed = take(&mut self.changed);
        merged.strategies = take(&mut self.strategies).merged(&other.strategies);
        merged.versus.scores = take(&mut self.versus.scores).merged(&other.versus.scores);
        // These belong to one window, and not to the player.
        (merged.window, merged.full_screen) = (self.window, self.full_screen);
        *self = merged;
    }
}
