//! The real window: Bevy's and egui's plugins, and keeping them asleep while nothing happens.

mod egui_repairs;
mod failure;
mod files;
mod frame;
mod icon;

use std::time::Duration;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{RequestRedraw, WindowCloseRequested, WindowCreated};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiPlugin, EguiPreUpdateSet, PrimaryEguiContext};
use web_time::Instant;

use super::data::Data;
use super::navigation::Quit;
use super::platform::wake_with;
use super::theme::Surface;
use crate::text::Language;

pub(super) fn plugin(app: &mut App) {
    let language = Language::of_locales(sys_locale::get_locales());
    failure::explain_failures_to_start(language);
    let windows = WindowPlugin {
        primary_window: Some(frame::window(app.world().resource::<Data>(), language)),
        close_when_requested: false,
        ..default()
    };
    let log = LogPlugin {
        level: bevy::log::Level::ERROR,
        // Looking for a display, a driver, a sound device or a portal fails noisily before it succeeds.
        filter: "wgpu=off,wgpu_hal=off,bevy_render=off,winit=off,rfd=off".into(),
        ..default()
    };
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.add_plugins((
        DefaultPlugins.set(windows).set(log),
        EguiPlugin::default(),
        egui_repairs::plugin,
        frame::plugin,
        files::plugin,
        super::sound::plugin,
    ))
    .insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .add_systems(Startup, (spawn_camera, lend_waker))
    .add_systems(First, read_the_clock.before(TimeSystems))
    .add_systems(
        PreUpdate,
        lend_context.after(EguiPreUpdateSet::InitContexts),
    )
    .add_systems(
        Update,
        (
            warm_up,
            ask_to_quit.run_if(on_message::<WindowCloseRequested>),
            icon::set_icon.run_if(on_message::<WindowCreated>),
        ),
    );
    app.world_mut()
        .get_resource_or_init::<Surface>()
        .system_language = language;
}

/// egui smooths its own edges, so multisampling would only halve the frame rate.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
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

/// Shaders compile in the background, and a frame drawn before they are ready stays blank.
fn warm_up(
    time: Res<Time<Real>>,
    frames: Res<bevy::diagnostic::FrameCount>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    trace!("frame {}", frames.0);
    if frames.0 < 12 || time.elapsed_secs() < 1.5 {
        redraw.write(RequestRedraw);
    }
}

fn ask_to_quit(mut commands: Commands) {
    commands.trigger(Quit);
}
