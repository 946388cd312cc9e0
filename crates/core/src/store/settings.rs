//! A player's choices.

use serde::{Deserialize, Serialize};

use crate::progress::strategies::OwnStrategies;
use crate::text::Language;
use crate::versus::Versus;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub volume_percent: u32,
    pub muted: bool,
    pub scale_percent: u32,
    pub reduced_motion: bool,
    pub dark: bool,
    pub full_screen: bool,
    pub vertex_names: bool,
    pub edge_numbers: bool,
    pub to_last_edge: bool,
    pub coach: bool,
    pub unlock_everything: bool,
    pub versus: Versus,
    /// As last given to a friend or a teacher.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub own_name: String,
    #[serde(skip_serializing_if = "OwnStrategies::is_empty")]
    pub strategies: OwnStrategies,
    /// The size that the window last had, in points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<[u32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            language: None,
            volume_percent: 60,
            muted: false,
            scale_percent: 100,
            reduced_motion: false,
            dark: false,
            full_screen: false,
            vertex_names: false,
            edge_numbers: false,
            to_last_edge: false,
            coach: false,
            unlock_everything: false,
            versus: Versus::default(),
            own_name: String::new(),
            strategies: OwnStrategies::default(),
            window: None,
        }
    }
}

impl Settings {
    pub(super) const VERSION: u32 = 1;
}
