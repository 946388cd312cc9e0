//! How a screen joins the app.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use crate::app::navigation::{Dialog, Screen};
use crate::app::platform::EguiPrimaryContextPass;
use crate::app::theme::DrawSet;

pub(super) trait AddScreen {
    /// The resource is made anew on entering the screen, and dropped on leaving it.
    fn keep_during<R: Resource + Default>(&mut self, screen: Screen) -> &mut Self;

    fn draw_screen<M>(
        &mut self,
        screen: Screen,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// The screen's own menu or question.
    fn draw_dialog<M>(
        &mut self,
        screen: Screen,
        dialog: Dialog,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn keep_during<R: Resource + Default>(&mut self, screen: Screen) -> &mut Self {
        self.add_systems(OnEnter(screen), |mut commands: Commands| {
            commands.insert_resource(R::default())
        })
        .add_systems(OnExit(screen), |mut commands: Commands| {
            commands.remove_resource::<R>()
        })
    }

    fn draw_screen<M>(
        &mut self,
        screen: Screen,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let draw = draw.in_set(DrawSet::Screen).run_if(in_state(screen));
        self.add_systems(EguiPrimaryContextPass, draw)
    }

    fn draw_dialog<M>(
        &mut self,
        screen: Screen,
        dialog: Dialog,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let is_open = in_state(screen).and_then(in_state(dialog));
        self.add_systems(
            EguiPrimaryContextPass,
            draw.in_set(DrawSet::Dialog).run_if(is_open),
        )
    }
}
