//! The settings, which take effect as they are changed, and the keys that change them anywhere.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Event;
use bevy_egui::egui::{Key, Ui};

use crate::app::gui::{Gui, GuiSet, Open};
use crate::app::theme::takes_keys;
use crate::app::theme::{
    Button, Themed, Type, dialog, label, largest_scale, page, row, segments, shortcut, size,
    stepper, toggle,
};
use crate::app::view::Cue;
use crate::store::Settings;
use crate::text::{Language, msg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (read_keys, draw).chain().in_set(GuiSet::Dialog),
    );
}

fn read_keys(mut gui: Gui) {
    let (ui, _) = page(&gui.context(), "keys anywhere");
    if shortcut(&ui, Key::M) {
        gui.with_settings(|settings| settings.muted ^= true);
        gui.notices.remark = Some(msg!(if gui.data.settings().muted {
            "sound-off"
        } else {
            "sound-on"
        }));
    }
    shortcut(&ui, Key::F11).then(|| gui.with_settings(|settings| settings.full_screen ^= true));
    shortcut(&ui, Key::F2).then(|| gui.open(Open::Settings));
    // By the character, since "?" is on a different key in every layout.
    let asked = ui.input(|input| {
        input
            .events
            .iter()
            .any(|it| matches!(it, Event::Text(text) if text == "?"))
    });
    ((asked && takes_keys(&ui)) || shortcut(&ui, Key::F1)).then(|| gui.open(Open::Keys));
}

fn draw(mut gui: Gui, mut requests: MessageReader<Open>, mut open: Local<bool>) {
    *open |= requests.read().any(|it| matches!(it, Open::Settings));
    if !*open {
        return;
    }
    let (volume, mut done) = (gui.data.settings().volume_percent, false);
    let closed = dialog(&gui.context(), &msg!("settings"), size::WIDE_DIALOG, |ui| {
        let [left, right] = &mut row(ui, 300.0);
        left.set_max_width(left.max_rect().width() - size::MARGIN);
        gui.with_settings(|settings| {
            look_and_sound(left, settings);
            play(right, settings);
        });
        done = Button::new(msg!("done")).primary().show(ui);
    });
    (volume != gui.data.settings().volume_percent).then(|| gui.sound(Cue::Join));
    *open = !closed && !done;
}

fn look_and_sound(ui: &mut Ui, settings: &mut Settings) {
    label(ui, Type::Caption, &msg!("settings-look"));
    let mut language = ui.language();
    let languages = Language::ALL.map(|it| (it, msg!(format!("language-{}", it.code()))));
    segments(ui, &mut language, &languages).then(|| settings.language = Some(language));
    let percent = |value| msg!("percent", number = value);
    // No step is offered that this window has no room to show.
    let fits = (4.0 * largest_scale(ui.ctx()) - 0.2).ceil() as u32 * 25;
    let most = fits.max(settings.scale_percent).clamp(100, 250);
    stepper(
        ui,
        &msg!("interface-scale"),
        &mut settings.scale_percent,
        (100..=most, 25),
        percent,
    );
    stepper(
        ui,
        &msg!("volume"),
        &mut settings.volume_percent,
        (0..=100, 10),
        percent,
    );
    toggle(ui, &msg!("mute"), &mut settings.muted);
    toggle(ui, &msg!("dark-theme"), &mut settings.dark);
    toggle(ui, &msg!("full-screen"), &mut settings.full_screen);
    toggle(ui, &msg!("reduced-motion"), &mut settings.reduced_motion);
}

fn play(ui: &mut Ui, settings: &mut Settings) {
    label(ui, Type::Caption, &msg!("settings-play"));
    toggle(ui, &msg!("vertex-names"), &mut settings.vertex_names);
    toggle(ui, &msg!("edge-numbers"), &mut settings.edge_numbers);
    for (key, on) in [
        ("coach", &mut settings.coach),
        ("to-last-edge", &mut settings.to_last_edge),
        ("unlock-everything", &mut settings.unlock_everything),
    ] {
        toggle(ui, &msg!(key), on);
        ui.add_space(-size::GAP / 2.0);
        label(ui, Type::Small, &msg!(format!("{key}-help")));
    }
}
