//! How the system is set, which the game follows until the player chooses.

use bevy::prelude::*;

use shannon_core::store::Settings;
use shannon_core::text::Language;

#[derive(Resource, Default)]
pub(crate) struct SystemLook {
    pub(crate) language: Language,
    pub(crate) dark: bool,
    pub(crate) reduced_motion: bool,
}

impl SystemLook {
    pub(crate) fn read() -> Self {
        Self {
            language: Language::of_locales(sys_locale::get_locales()),
            ..Self::default()
        }
    }

    /// With the player's choices in place of the system's.
    pub(crate) fn under(&self, settings: &Settings) -> Self {
        Self {
            language: settings.language.unwrap_or(self.language),
            dark: settings.dark.unwrap_or(self.dark),
            reduced_motion: settings.reduced_motion.unwrap_or(self.reduced_motion),
        }
    }
}
