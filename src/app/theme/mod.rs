//! Ink on paper: every colour, size and shared widget, and the one adaptive page.

mod button;
mod choice;
mod controls;
mod dialog;
mod doodle;
mod field;
mod fonts;
mod header;
mod keys;
mod layout;
mod look;
mod page;
mod palette;
mod press;
pub(crate) mod size;
mod style;
mod surface;

pub(crate) use button::Button;
pub(crate) use choice::{Switch, counter, segments, stepper, switches};
pub(crate) use controls::{badge, paint_star, progress_bar, toggle};
pub(crate) use dialog::{DialogBox, dialog};
pub(crate) use doodle::{
    paint_doodle, paint_emblem, paint_face, paint_hearts, paint_strength, stamping,
};
pub(crate) use field::text_field;
pub(crate) use fonts::{
    Type, bottom_text, centred_text, label, left_text, paint_text, right_text, text_width,
    top_text, wrapped_height,
};
#[cfg(target_family = "wasm")]
pub(super) use fonts::{install_typeface, missing_letters, weight_of};
pub(crate) use header::Header;
pub(crate) use keys::{shortcut, shortcut_with, takes_keys};
pub(crate) use layout::{card, card_with_rim, cells, grid, paint_card, pane, row, scroll};
pub(crate) use look::{Form, Themed};
pub(crate) use page::{Page, PanelSize};
pub(crate) use palette::Palette;
pub(crate) use press::{
    announce, announce_painted, focus_ring, focus_ring_around, hold_focus, pressable, repeats, tile,
};
pub(crate) use style::largest_scale;
pub(super) use surface::plugin;
pub(crate) use surface::{DrawSet, Surface};
