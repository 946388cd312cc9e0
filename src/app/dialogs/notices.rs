//! Warnings that stay until they are dismissed, and remarks that go by themselves or with a press.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Area, Event, Id, Order, vec2};

use crate::app::gui::{Gui, GuiSet};
use crate::app::job::Job;
use crate::app::theme::{Button, Themed, Type, card_with_rim, dialog, label, scroll, size};
use crate::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show_warnings, show_remark).chain().in_set(GuiSet::Notice),
    );
}

fn show_warnings(mut gui: Gui) {
    if gui.notices.warnings.is_empty() {
        return;
    }
    let mut read = false;
    let closed = dialog(&gui.context(), &msg!("notice"), size::DIALOG, |ui| {
        ui.spacing_mut().item_spacing.y = size::GAP;
        ui.scope(|ui| {
            ui.set_max_height(size::DIALOG - 100.0);
            scroll(ui, |ui| {
                for warning in &gui.notices.warnings {
                    label(ui, Type::Body, warning);
                }
            });
        });
        read = Button::new(msg!("understood")).primary().show(ui);
    });
    (read || closed).then(|| gui.notices.warnings.clear());
}

fn show_remark(mut gui: Gui, mut shown: Local<Option<(text::Message, Job<()>)>>) {
    let is_press = |event: &Event| {
        matches!(
            event,
            Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. }
        )
    };
    shown.take_if(|_| {
        gui.context()
            .input(|input| input.raw.events.iter().any(is_press))
    });
    if let Some(remark) = gui.notices.remark.take() {
        *shown = Some((remark, Job::timer(size::NOTICE_SECONDS)));
    }
    shown.take_if(|(_, timer)| timer.take().is_some());
    let Some((remark, _)) = &*shown else { return };
    let area = Area::new(Id::new("remark"))
        .order(Order::Tooltip)
        .interactable(false)
        .fade_in(false);
    area.anchor(Align2::CENTER_TOP, vec2(0.0, 3.5 * size::MARGIN))
        .show(&gui.context(), |ui| {
            ui.set_width(size::DIALOG);
            card_with_rim(ui, ui.palette().gold, |ui| {
                ui.vertical_centered(|ui| label(ui, Type::Body, remark))
            });
        });
}
