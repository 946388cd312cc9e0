//! What the desktop has from bevy_egui and Bevy's window. A page goes without those two to
//! spare its download, and `web/frame.rs` does their work.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

#[derive(Component, Default, Deref, DerefMut)]
pub(crate) struct EguiInput(egui::RawInput);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EguiPrimaryContextPass;

#[derive(Message)]
pub(crate) struct RequestRedraw;
