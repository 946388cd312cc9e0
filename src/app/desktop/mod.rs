//! The game as a program of its own: a window, a folder, a speaker and the system's file dialogs.

#[cfg(windows)]
mod console;
mod egui_repairs;
mod failure;
mod files;
mod frame;
mod icon;
mod rendering;
mod sleep;
pub(super) mod speaker;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{WindowCloseRequested, WindowCreated, WindowFocused};

use super::data::{Data, DataIntent};
use super::navigation::Quit;
use super::platform::SystemLook;

pub(super) fn plugin(app: &mut App) {
    #[cfg(windows)]
    console::close_our_own();
    let system = SystemLook::read();
    let language = system.language;
    app.insert_resource(system);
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
    // A thread that draws while the window sleeps shares its connection to the X server. It can read
    // a click off that connection, which then lies unanswered until the next event.
    let engine = DefaultPlugins.build().disable::<PipelinedRenderingPlugin>();
    app.add_plugins((
        engine.set(windows).set(log),
        sleep::plugin,
        rendering::plugin,
        frame::plugin,
        files::plugin,
        speaker::plugin,
    ))
    .add_systems(
        Update,
        (
            ask_to_quit.run_if(on_message::<WindowCloseRequested>),
            catch_up.run_if(on_message::<WindowFocused>),
            icon::set_icon.run_if(on_message::<WindowCreated>),
        ),
    );
}

fn ask_to_quit(mut commands: Commands) {
    commands.trigger(Quit);
}

/// The player may be coming from another copy of the game.
fn catch_up(mut commands: Commands) {
    commands.trigger(DataIntent::CatchUp);
}
