//! Warnings that stay until they are dismissed, and remarks that go by themselves or with a press.

use bevy::prelude::*;
use egui::{Align2, Area, Id, Order, vec2};

use crate::app::input::Attention;
use crate::app::notices::Notices;
use crate::app::platform::{Alarm, EguiPrimaryContextPass};
use crate::app::theme::{
    Button, DrawSet, Surface, Themed, Type, card_with_rim, dialog, label, size,
};
use shannon_core::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_warnings, show_remark).chain().in_set(DrawSet::Notice),
    );
}

struct Remark {
    words: text::Message,
    since: f64,
    end: Alarm,
}

fn show_warnings(surface: Res<Surface>, mut notices: ResMut<Notices>) {
    if notices.warnings.is_empty() {
        return;
    }
    let mut is_read = false;
    let dismissed = dialog(&surface, &msg!("notice"), size::DIALOG, |ui| {
        for warning in &notices.warnings {
            label(ui, Type::Body, warning);
        }
        is_read = Button::new(msg!("understood")).primary().show(ui);
    });
    if is_read || dismissed {
        notices.warnings.clear();
    }
}

fn show_remark(
    surface: Res<Surface>,
    attention: Res<Attention>,
    mut notices: ResMut<Notices>,
    mut shown: Local<Option<Remark>>,
) {
    let now = surface.now();
    if let Some(words) = notices.remark.take() {
        let end = Alarm::after(now, size::NOTICE_SECONDS);
        *shown = Some(Remark {
            words,
            since: now,
            end,
        });
    }
    shown.take_if(|remark| remark.end.has_rung(now) || attention.last_press > remark.since);
    let Some(remark) = &*shown else {
        return;
    };
    // Over the title, between the header's buttons, since the row below often has controls.
    let between = surface.viewport_rect().width() - 2.0 * (size::CONTROL + size::TIGHT_MARGIN);
    let top = surface.if_roomy(size::MARGIN, size::TIGHT_MARGIN);
    let area = Area::new(Id::new("remark"))
        .order(Order::Tooltip)
        .interactable(false)
        .fade_in(false)
        .anchor(Align2::CENTER_TOP, vec2(0.0, top));
    area.show(&surface, |ui| {
        ui.set_width(size::DIALOG.min(between));
        card_with_rim(ui, ui.palette().gold, |ui| {
            ui.vertical_centered(|ui| label(ui, Type::Body, &remark.words))
        });
    });
}
