//! What a window and a canvas share: egui's plugin, and keeping Bevy asleep while nothing happens.

mod egui_repairs;

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiPlugin, EguiPreUpdateSet, PrimaryEguiContext};

use super::platform::wake_with;
use super::theme::Surface;
use shannon_core::text::Language;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_hours(24));
    app.add_plugins((EguiPlugin::default(), egui_repairs::plugin))
        .insert_resource(WinitSettings {
            focused_mode: asleep,
            unfocused_mode: asleep,
        })
        .add_systems(Startup, lend_waker)
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(
            PreUpdate,
            lend_context.after(EguiPreUpdateSet::InitContexts),
        );
    app.world_mut()
        .get_resource_or_init::<Surface>()
        .system_language = system_language();
}

pub(super) fn system_language() -> Language {
    Language::of_locales(sys_locale::get_locales())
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
