//! The buttons and keys that step through a game and play it.

use egui::{FocusDirection, Key, Ui, vec2};

use super::playback::Playback;
use crate::app::theme::{Button, Themed, cells, pane, shortcut, size, takes_keys};
use shannon_core::text::msg;

pub(super) fn show(ui: &mut Ui, playback: &mut Playback) {
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let places: Vec<_> = cells(line, 6, 6.0).collect();
    let [first, back, play, on, last, speed] =
        &mut std::array::from_fn(|index| pane(ui, (id, index), places[index]));
    let button = |name: &'static str| {
        Button::new(msg!(format!("replay-{name}"))).symbol(msg!(format!("symbol-{name}")))
    };
    step_by_arrows(ui, playback);
    if button("first").key(Key::Home).show(first) {
        playback.seek(0);
    }
    if button("back").repeating().show(back) {
        playback.seek(playback.at().saturating_sub(1));
    }
    let has_no_focus = ui.memory(|memory| memory.focused().is_none());
    let toggle = button(if playback.is_playing() {
        "pause"
    } else {
        "play"
    });
    if toggle.show(play) || (has_no_focus && shortcut(ui, Key::Space)) {
        playback.toggle(ui.now());
    }
    if button("on").repeating().show(on) {
        playback.seek(playback.at() + 1);
    }
    if button("last").key(Key::End).show(last) {
        playback.seek(playback.len());
    }
    let pace = if playback.speed() < 1.0 {
        msg!("symbol-half-speed")
    } else {
        msg!("symbol-speed", speed = f64::from(playback.speed()))
    };
    if Button::new(msg!("replay-speed"))
        .symbol(pace)
        .key(Key::S)
        .repeating()
        .show(speed)
    {
        playback.change_speed();
    }
}

fn step_by_arrows(ui: &Ui, playback: &mut Playback) {
    let is_stepping =
        ui.input(|input| input.key_pressed(Key::ArrowLeft) || input.key_pressed(Key::ArrowRight));
    // They must not move the focus as well.
    if is_stepping && takes_keys(ui) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    while shortcut(ui, Key::ArrowRight) {
        playback.seek(playback.at() + 1);
    }
    while shortcut(ui, Key::ArrowLeft) {
        playback.seek(playback.at().saturating_sub(1));
    }
}
