//! What every part of the window leans on: the player's data, notices and fresh seeds.

use bevy::prelude::*;

use crate::store::Store;
use crate::text::Message;
use crate::work::Rng;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(PreUpdate, relay_store_notices);
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Data(pub(crate) Store);

/// All the window's randomness comes from here, so `--seed` repeats a whole sitting.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Seeds(pub(crate) Rng);

#[derive(Resource, Default)]
pub(crate) struct Notices {
    /// These stay until they are dismissed.
    pub(crate) warnings: Vec<Message>,
    /// This goes away by itself.
    pub(crate) remark: Option<Message>,
    told: Vec<Message>,
}

impl Notices {
    pub(crate) fn warn(&mut self, warning: Message) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// For trouble that would come up again after every move.
    pub(crate) fn warn_once(&mut self, warning: Message) {
        if !self.told.contains(&warning) {
            self.told.push(warning.clone());
            self.warn(warning);
        }
    }
}

fn relay_store_notices(mut data: ResMut<Data>, mut notices: ResMut<Notices>) {
    for notice in data.bypass_change_detection().take_notices() {
        notices.warn(notice);
    }
}
