//! What the screens need to know of the place where the game runs.

use bevy::prelude::*;

#[derive(Resource)]
pub(crate) struct Host {
    /// The address that links begin with. Without one, only codes are shared.
    pub(crate) site: Option<String>,
    pub(crate) can_quit: bool,
    pub(crate) has_share_sheet: bool,
    /// Some chats' browsers drop a download without a word.
    pub(crate) may_lose_files: bool,
}

impl Default for Host {
    fn default() -> Self {
        let homepage = env!("CARGO_PKG_HOMEPAGE");
        Self {
            site: (!homepage.is_empty()).then(|| homepage.to_owned()),
            can_quit: true,
            has_share_sheet: false,
            may_lose_files: false,
        }
    }
}
