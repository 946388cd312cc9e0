//! What the player is to be told.

use bevy::prelude::*;

use shannon_core::text;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// These stay until they are dismissed.
    pub(crate) warnings: Vec<text::Message>,
    /// This goes away by itself.
    pub(crate) remark: Option<text::Message>,
    warned: Vec<text::Message>,
}

impl Notices {
    pub(crate) fn remark(&mut self, remark: text::Message) {
        self.remark = Some(remark);
    }

    pub(crate) fn warn(&mut self, warning: text::Message) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// For trouble that would come up again after every move.
    pub(crate) fn warn_once(&mut self, warning: text::Message) {
        if !self.warned.contains(&warning) {
            self.warned.push(warning.clone());
            self.warn(warning);
        }
    }
}
