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
}
