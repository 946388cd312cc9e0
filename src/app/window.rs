//! The real window: Bevy's and egui's plugins, and keeping them asleep while nothing happens.

use std::time::{Duration, Instant};

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{PrimaryWindow, RequestRedraw, WindowCloseRequested, WindowCreated, WindowMode};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiPlugin, EguiPreUpdateSet, PrimaryEguiContext};

use super::gui::{Canvas, Open};
use super::services::Data;
use super::theme::{Themed, size};
use crate::text::{Language, msg};

pub(super) fn plugin(app: &mut App) {
    let system_language =
        sys_locale::get_locale().map_or_else(default, |it| Language::of_locale(&it));
    explain_failures_to_start(system_language);
    let window = Window {
        title: msg!("game-name").said_in(system_language),
        name: Some("shannon".into()),
        resolution: (size::USUAL_PAGE.x as u32, size::USUAL_PAGE.y as u32).into(),
        ..default()
    };
    let windows = WindowPlugin {
        primary_window: Some(window),
        close_when_requested: false,
        ..default()
    };
    let log = LogPlugin {
        level: bevy::log::Level::ERROR,
        // Looking for a display, a driver or a sound device fails noisily before it succeeds.
        filter: "wgpu=off,wgpu_hal=off,bevy_render=off,winit=off".into(),
        ..default()
    };
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.add_plugins((
        DefaultPlugins.set(windows).set(log),
        EguiPlugin::default(),
        super::egui_repairs::plugin,
        super::view::sound_plugin,
    ))
    .insert_resource(WinitSettings {
        focused_mode: asleep,
        unfocused_mode: asleep,
    })
    .add_systems(Startup, (spawn_camera, lend_waker))
    .add_systems(
        PreUpdate,
        lend_context.after(EguiPreUpdateSet::InitContexts),
    )
    .add_systems(First, read_the_clock.before(TimeSystems))
    .add_systems(
        Update,
        (
            relay_window_events,
            follow_settings,
            warm_up,
            super::icon::set_icon.run_if(on_message::<WindowCreated>),
        ),
    );
    app.world_mut()
        .get_resource_or_init::<Canvas>()
        .system_language = system_language;
}

/// Without a display or any way to draw, Bevy can only panic. A player gets a sentence instead.
fn explain_failures_to_start(language: Language) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        let key = match cause {
            _ if cause.contains("Failed to build event loop") => "no-display",
            _ if cause.contains("Unable to find a GPU")
                || cause.contains("Failed to create wgpu surface") =>
            {
                "no-graphics"
            }
            _ => return usual(panic),
        };
        eprintln!("{}", msg!(key).said_in(language));
        std::process::exit(1);
    }));
}

/// egui smooths its own edges, so multisampling would only halve the frame rate.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

fn lend_context(
    mut primary: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    mut canvas: ResMut<Canvas>,
) {
    canvas.context = primary.get_mut().clone();
}

fn lend_waker(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    super::job::wake_with(Box::new(move || {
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

fn relay_window_events(
    mut closes: MessageReader<WindowCloseRequested>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut requests: MessageWriter<Open>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(Open::File(path_buf.clone())),
        _ => None,
    });
    for request in dropped.chain(closes.read().map(|_| Open::Quit)) {
        requests.write(request);
        redraw.write(RequestRedraw);
    }
}

fn follow_settings(
    data: Res<Data>,
    canvas: Res<Canvas>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut clear: ResMut<ClearColor>,
) {
    let mode = match data.settings().full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    let title = canvas.context.say(&msg!("game-name"));
    if window.mode != mode || window.title != title {
        (window.mode, window.title) = (mode, title);
    }
    let [red, green, blue, _] = canvas.context.palette().paper.to_array();
    clear.0 = Color::srgb_u8(red, green, blue);
}
