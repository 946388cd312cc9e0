//! A player's choices.

use serde::{Deserialize, Serialize};

use super::reader::{Stored, VERSION};
use super::strategies::OwnStrategies;
use crate::session::Versus;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) volume_percent: u32,
    pub(crate) muted: bool,
    pub(crate) scale_percent: u32,
    pub(crate) reduced_motion: bool,
    pub(crate) dark: bool,
    pub(crate) full_screen: bool,
    pub(crate) vertex_names: bool,
    pub(crate) edge_numbers: bool,
    pub(crate) to_last_edge: bool,
    pub(crate) coach: bool,
    pub(crate) unlock_everything: bool,
    pub(crate) versus: Versus,
    /// As last given to a friend or a teacher.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) own_name: String,
    #[serde(skip_serializing_if = "OwnStrategies::is_empty")]
    pub(crate) strategies: OwnStrategies,
    /// The size that the window last had, in points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) window: Option<[u32; 2]>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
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

impl Stored for Settings {
    const FILE: &str = "settings.ron";
}
