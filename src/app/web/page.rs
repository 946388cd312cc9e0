//! What the game asks of the page around it: its address, its look, the clipboard and files.

use bevy::prelude::*;
use egui::OutputCommand;
use egui::os::OperatingSystem;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::frame::{DrawingPass, Drawn};
use crate::app::address::{Address, AddressSet};
use crate::app::data::Data;
use crate::app::platform::{ChooseFile, SaveFile, ShareText};
use crate::app::theme::{Surface, Themed};
use shannon_core::text::msg;

#[wasm_bindgen(js_namespace = ["host", "page"])]
extern "C" {
    fn showAddress(address: &str);
    fn showLook(look: &str);
    fn userAgent() -> String;
}

#[wasm_bindgen(js_namespace = ["host", "files"])]
extern "C" {
    fn choose();
    fn download(name: &str, bytes: &[u8]);
    fn copy(text: &str);
    fn share(text: &str);
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ChooseFile>| choose())
        .add_observer(|file: On<SaveFile>| download(&file.name, &file.bytes))
        .add_observer(|text: On<ShareText>| share(&text.0))
        .add_systems(Startup, (leave_full_screen, tell_egui_the_system))
        .add_systems(PostUpdate, (copy_texts, show_look).after(DrawingPass))
        .add_systems(Last, show_address.after(AddressSet));
}

/// A page always starts in its window, whatever was stored.
fn leave_full_screen(mut data: ResMut<Data>) {
    data.change_settings(|settings| settings.full_screen = false);
}

fn tell_egui_the_system(surface: Res<Surface>) {
    surface.set_os(OperatingSystem::from_user_agent(&userAgent()));
}

fn copy_texts(output: Res<Drawn>) {
    for command in &output.platform_output.commands {
        if let OutputCommand::CopyText(text) = command {
            copy(text);
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Look {
    title: String,
    language: &'static str,
    dark: bool,
    follows_system: bool,
    full_screen: bool,
}

fn show_look(surface: Res<Surface>, data: Res<Data>, mut shown: Local<String>) {
    let look = Look {
        title: surface.say(&msg!("game-name")),
        language: surface.language().code(),
        dark: surface.is_dark(),
        follows_system: data.settings().dark.is_none(),
        full_screen: data.settings().full_screen,
    };
    let look = serde_json::to_string(&look).unwrap_or_default();
    if *shown != look {
        showLook(&look);
        *shown = look;
    }
}

fn show_address(mut addresses: MessageReader<Address>) {
    if let Some(address) = addresses.read().last() {
        showAddress(&serde_json::to_string(address).unwrap_or_default());
    }
}
