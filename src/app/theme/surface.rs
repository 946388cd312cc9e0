//! The egui context as a resource, made ready at the start of each pass.

use bevy::prelude::*;

use super::look::Look;
use super::press::take_repeaters;
use super::style::button_style;
use crate::app::data::Data;
use crate::app::input::Attention;
use crate::app::platform::{EguiPrimaryContextPass, SystemLook};

pub(in crate::app) fn plugin(app: &mut App) {
    use DrawSet::*;
    let drawing = (Screen, Board, BoardControls, Dialog, Notice)
        .chain()
        .after(prepare)
        .before(report)
        .run_if(|surface: Res<Surface>| surface.is_ready);
    app.init_resource::<Surface>()
        .configure_sets(EguiPrimaryContextPass, drawing)
        .add_systems(EguiPrimaryContextPass, (prepare, report));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DrawSet {
    /// Lays the page out, and says where the board is.
    Screen,
    /// Draws the pieces there. It only reads.
    Board,
    /// The buttons that belong to one game, such as Nim's.
    BoardControls,
    Dialog,
    Notice,
}

/// The egui context to draw on: the window's, or in a test one of its own.
#[derive(Resource, Default, Deref)]
pub(crate) struct Surface {
    #[deref]
    pub(crate) context: egui::Context,
    is_ready: bool,
}

fn prepare(
    mut surface: ResMut<Surface>,
    data: Res<Data>,
    system: Res<SystemLook>,
    attention: Res<Attention>,
) {
    let settings = data.settings();
    let SystemLook {
        language,
        dark,
        reduced_motion,
    } = system.under(settings);
    let look = Look {
        dark,
        language,
        reduced_motion,
        by_keys: attention.by_keys,
        by_touch: attention.by_touch,
        last_press: attention.last_press,
    };
    surface.is_ready = button_style(&surface, look, settings.scale_percent as f32 / 100.0);
}

fn report(surface: Res<Surface>, mut attention: ResMut<Attention>) {
    attention.is_typing = surface.text_edit_focused();
    attention.repeaters = take_repeaters(&surface);
}
