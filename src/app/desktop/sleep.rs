//! egui's plugin, and keeping Bevy asleep while nothing happens.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiPlugin, EguiPreUpdateSet, PrimaryEguiContext};

use super::egui_repairs;
use crate::app::input::InputSet;
use crate::app::platform::wake_with;
use crate::app::theme::Surface;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_hours(24));
    let input = (InputSet::Filter, InputSet::Read)
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.add_plugins((EguiPlugin::default(), egui_repairs::plugin))
        .insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        })
        .configure_sets(PreUpdate, input)
        .add_systems(Startup, lend_waker)
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(
            PreUpdate,
            lend_context.after(EguiPreUpdateSet::InitContexts),
        );
}

fn lend_context(
    mut primary: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut surface: ResMut<Surface>,
) {
    surface.context = primary.get_mut().clone();
}

fn lend_waker(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    wake_with(Box::new(move || {
        _ = proxy.send_event(WinitUserEvent::WakeUp)
    }));
}

/// Bevy would take the time from the last frame drawn, which after a sleep skips the next animation.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
