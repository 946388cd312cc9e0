//! The window's size, title and mode: it opens within the screen, at the size that it last had.

use bevy::prelude::*;
use bevy::window::{
    Monitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowResized, WindowTheme,
    WindowThemeChanged,
};

use crate::app::data::Data;
use crate::app::platform::{Alarm, SystemLook};
use crate::app::theme::{Surface, Themed, size};
use shannon_core::store::Store;
use shannon_core::text::{Language, msg};

/// Room for a title bar, a task bar and borders, which no platform tells us the size of.
const AROUND_THE_WINDOW: Vec2 = Vec2::new(16.0, 96.0);
/// A size is kept once the window has had it for this long.
const SETTLING_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            fit_the_screen,
            remember_size,
            follow_system_theme,
            follow_settings,
        ),
    );
}

pub(super) fn window(store: &Store, system_language: Language) -> Window {
    let usual = [size::USUAL_PAGE.x as u32, size::USUAL_PAGE.y as u32];
    let [width, height] = store.settings().window.unwrap_or(usual);
    Window {
        title: title(store, system_language),
        name: Some("shannon".into()),
        // Bounded, since a surface that is too large cannot be made at all.
        resolution: (width.clamp(320, 3840), height.clamp(320, 2160)).into(),
        ..default()
    }
}

fn title(store: &Store, system_language: Language) -> String {
    msg!("game-name").said_in(store.settings().language.unwrap_or(system_language))
}

/// The screens are known only once the window has been made.
fn fit_the_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut is_done: Local<bool>,
) {
    let primary = monitors.iter().max_by_key(|&(_, is_primary)| is_primary);
    let Some((monitor, _)) = primary.filter(|_| !*is_done) else {
        return;
    };
    *is_done = true;
    let screen = monitor.physical_size().as_vec2() / window.scale_factor();
    let fitting = window.size().min(screen - AROUND_THE_WINDOW);
    if fitting != window.size() && fitting.min_element() > 0.0 {
        window.resolution.set(fitting.x, fitting.y);
        let corner = Vec2::splat(AROUND_THE_WINDOW.x / 2.0) * window.scale_factor();
        window.position = WindowPosition::At(monitor.physical_position + corner.as_ivec2());
    }
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut data: ResMut<Data>,
    mut settled: Local<Option<Alarm>>,
) {
    let now = time.elapsed_secs_f64();
    if resizes.read().count() > 0 {
        *settled = Some(Alarm::after(now, SETTLING_SECONDS));
    }
    // A minimised window has no size to speak of.
    let is_ordinary = window.mode == WindowMode::Windowed && window.size().min_element() > 100.0;
    if settled.take_if(|alarm| alarm.has_rung(now)).is_some() && is_ordinary {
        let size = window.size().round().as_uvec2().to_array();
        data.change_settings(|settings| settings.window = Some(size));
    }
}

/// Windows and macOS tell it. Linux does not.
fn follow_system_theme(
    window: Single<&Window, With<PrimaryWindow>>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut latest: Local<Option<WindowTheme>>,
    mut system: ResMut<SystemLook>,
) {
    *latest = changes.read().last().map(|it| it.theme).or(*latest);
    system.dark = latest.or(window.window_theme) == Some(WindowTheme::Dark);
}

fn follow_settings(
    (data, system): (Res<Data>, Res<SystemLook>),
    surface: Res<Surface>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut clear: ResMut<ClearColor>,
) {
    let mode = if data.settings().full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    let title = title(&data, system.language);
    if window.mode != mode || window.title != title {
        window.mode = mode;
        window.title = title;
    }
    let [red, green, blue, _] = surface.palette().paper.to_array();
    clear.0 = Color::srgb_u8(red, green, blue);
}
