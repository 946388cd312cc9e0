//! One module for each screen, and the panels that several of them share.

mod campaign;
mod editor;
mod ending;
mod endless;
mod fresh;
mod insight;
mod play;
mod replay;
mod shelf;
mod theory;
mod title;
mod versus;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::gui::GuiSet;
use super::screen::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        campaign::plugin,
        play::plugin,
        replay::plugin,
        shelf::plugin,
        versus::plugin,
        endless::plugin,
        editor::plugin,
        ending::plugin,
    ));
}

/// Draws a screen with this system. Its `Visit` is made anew on entering and dropped on leaving.
fn add_screen<Visit: Resource + Default, M>(
    app: &mut App,
    screen: Screen,
    draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(OnEnter(screen), |mut commands: Commands| {
        commands.insert_resource(Visit::default())
    })
    .add_systems(OnExit(screen), |mut commands: Commands| {
        commands.remove_resource::<Visit>()
    })
    .add_systems(
        EguiPrimaryContextPass,
        draw.in_set(GuiSet::Screen).run_if(in_state(screen)),
    );
}
