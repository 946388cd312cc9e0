//! The keys that work on every screen.

use bevy::prelude::*;
use egui::{Event, Key};

use crate::app::data::{Data, DataIntent};
use crate::app::navigation::{Dialog, Import, Show};
use crate::app::notices::Notices;
use crate::app::theme::{Page, Surface, shortcut, takes_keys};
use shannon_core::requests::Source;
use shannon_core::text::msg;

pub(super) fn read_keys(
    mut commands: Commands,
    surface: Res<Surface>,
    data: Res<Data>,
    mut notices: ResMut<Notices>,
) {
    let ui = &Page::new(&surface, "keys anywhere").ui;
    if shortcut(ui, Key::M) {
        let muted = !data.settings().muted;
        commands.trigger(DataIntent::settings(move |it| it.muted = muted));
        notices.remark(msg!(if muted { "sound-off" } else { "sound-on" }));
    }
    if shortcut(ui, Key::F11) {
        let is_on = !data.settings().full_screen;
        commands.trigger(DataIntent::settings(move |it| it.full_screen = is_on));
    }
    if shortcut(ui, Key::F2) {
        commands.trigger(Show(Dialog::Settings));
    }
    // By the character, since "?" is on a different key in every layout.
    let is_question = |event: &Event| matches!(event, Event::Text(text) if text == "?");
    let asks = takes_keys(ui) && ui.input(|input| input.events.iter().any(is_question));
    if asks || shortcut(ui, Key::F1) {
        commands.trigger(Show(Dialog::Keys));
    }
}

/// bevy_egui delivers a paste as one long piece of typed text.
pub(super) fn catch_paste(mut commands: Commands, surface: Res<Surface>) {
    let pasted = |event: &Event| match event {
        Event::Text(text) | Event::Paste(text) if text.chars().count() > 8 => Some(text.clone()),
        _ => None,
    };
    if takes_keys(&Page::new(&surface, "paste anywhere").ui)
        && let Some(text) = surface.input(|input| input.events.iter().find_map(pasted))
    {
        commands.trigger(Import(Source::Text(text)));
    }
}
