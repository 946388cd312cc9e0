//! The window's icon: two terminals joined in red under a cut path. `packaging/shannon.svg` is its twin.

use bevy::ecs::system::NonSendMarker;
use bevy::winit::WINIT_WINDOWS;
use egui::{Color32, Pos2, pos2};

use crate::app::board::curve::Curve;
use crate::app::theme::Palette;

const SIDE: u32 = 64;

fn colour_at(at: Pos2) -> Color32 {
    let it = Palette::LIGHT;
    let (a, b) = (pos2(13.0, 32.0), pos2(51.0, 32.0));
    let (top, bottom) = (pos2(32.0, 14.0), pos2(32.0, 50.0));
    let strokes = [
        (vec![a, top, b], 1.5, it.ink),
        (vec![pos2(26.0, 29.5), pos2(38.0, 29.5)], 1.4, it.green),
        (vec![pos2(26.0, 34.5), pos2(38.0, 34.5)], 1.4, it.green),
        (vec![a, bottom, b], 3.5, it.red),
        (vec![a, a], 8.0, it.red),
        (vec![b, b], 8.0, it.red),
        (vec![top, top], 5.0, it.ink),
        (vec![top, top], 2.5, it.card),
    ];
    let mut pixel = it.paper;
    for (points, radius, colour) in strokes {
        let cover = (radius + 0.5 - Curve(points).distance(at)).clamp(0.0, 1.0);
        pixel = pixel.lerp_to_gamma(colour, cover);
    }
    pixel
}

/// Bevy has no way to do this but through winit, on the main thread.
pub(super) fn set_icon(_main_thread: NonSendMarker) {
    let pixel = |index: u32| {
        let (x, y) = ((index % SIDE) as f32, (index / SIDE) as f32);
        colour_at(pos2(x + 0.5, y + 0.5)).to_array()
    };
    let pixels = (0..SIDE * SIDE).flat_map(pixel).collect();
    let icon = winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}
