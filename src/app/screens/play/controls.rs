//! The buttons under the panel, the menu, and typed edge numbers.

use bevy_egui::egui::{Align2, Event, Key, Rect, Ui, vec2};

use super::{Visit, way_back};
use crate::app::gui::{Gui, Open};
use crate::app::play::{Intent, Keystroke, Playing};
use crate::app::theme::{
    Button, Themed, Type, dialog, paint_text, row, shortcut, shortcut_with, size, takes_keys,
};
use crate::app::view::TableView;
use crate::level::Seat;
use crate::text::msg;
use bevy_egui::egui::Modifiers;

/// Takes the keys that spell an edge number out of this frame's input, in their order.
pub(super) fn read_typing(ui: &Ui, mut in_number: bool) -> Vec<Keystroke> {
    let mut strokes = Vec::new();
    if !takes_keys(ui) {
        return strokes;
    }
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } = event
            else {
                return true;
            };
            let stroke = match (key, key.name().parse()) {
                (_, Ok(digit)) if !modifiers.command => Keystroke::Digit(digit),
                (Key::Enter, _) if in_number => Keystroke::Enter,
                (Key::Backspace, _) if in_number => Keystroke::Erase,
                (Key::Escape, _) if in_number => Keystroke::Cancel,
                _ => return true,
            };
            in_number = matches!(stroke, Keystroke::Digit(_) | Keystroke::Erase);
            strokes.push(stroke);
            false
        });
    });
    if !strokes.is_empty() {
        ui.memory_mut(|memory| memory.request_focus(TableView::id()));
        ui.ctx().request_repaint();
    }
    strokes
}

pub(super) fn typed_pill(ui: &Ui, table: Rect, number: Option<u32>) {
    if let Some(number) = number {
        let pill = Align2::CENTER_BOTTOM
            .align_size_within_rect(vec2(size::TIGHT_PANEL, size::CONTROL), table);
        ui.painter()
            .rect_filled(pill, size::CONTROL / 2.0, ui.palette().ink);
        let words = ui.say(&msg!("typed-edge", edge = number));
        paint_text(
            ui,
            (pill.center(), Align2::CENTER_CENTER),
            pill.width() - size::MARGIN,
            Type::Strong,
            ui.palette().card,
            &words,
        );
    }
}

pub(super) fn buttons(ui: &mut Ui, gui: &mut Gui, visit: &mut Visit, playing: &Playing) {
    let session = playing.session();
    let (over, watched) = (
        session.outcome().is_some(),
        !session.record().seats.contains(&Seat::Human),
    );
    if shortcut_with(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
        || shortcut_with(ui, Modifiers::COMMAND, Key::Y)
        || shortcut(ui, Key::Y)
    {
        gui.ask(Intent::Redo);
    }
    let [undo, help] = &mut row(ui, size::BUTTON);
    let can_undo = session.last_human_move().is_some();
    if Button::new(msg!("undo"))
        .key(Key::U)
        .enabled(can_undo)
        .show(undo)
        || shortcut_with(ui, Modifiers::COMMAND, Key::Z)
    {
        gui.ask(Intent::Undo);
    }
    if over {
        Button::new(msg!("share"))
            .show(help)
            .then(|| gui.open(Open::Share(Box::new(session.saved()))));
    } else if watched {
        let words = msg!(if playing.is_held() { "go-on" } else { "pause" });
        (Button::new(words).show(help) || shortcut(ui, Key::Space))
            .then(|| gui.ask(Intent::TogglePause));
    } else if Button::new(msg!("hint"))
        .key(Key::H)
        .enabled(playing.awaits_human())
        .show(help)
    {
        visit.advice.next_hint(gui);
    }
    let [restart, menu] = &mut row(ui, size::BUTTON);
    Button::new(msg!(if over { "retry" } else { "restart" }))
        .key(Key::R)
        .show(restart)
        .then(|| gui.ask(Intent::Restart));
    match (Button::new(msg!("menu")).key(Key::Escape).show(menu), over) {
        (true, true) => gui.go(way_back(playing.origin()).0),
        (true, false) => visit.menu_open = true,
        (false, _) => {}
    }
}

/// Whether it should close.
pub(super) fn menu(gui: &mut Gui, playing: &Playing) -> bool {
    let mut chosen = false;
    let closed = dialog(&gui.context(), &msg!("menu"), size::PANEL, |ui| {
        ui.spacing_mut().item_spacing.y = size::GAP;
        let (home, name) = way_back(playing.origin());
        Button::new(msg!("back-to", place = name))
            .primary()
            .show(ui)
            .then(|| gui.go(home));
        let share = Open::Share(Box::new(playing.session().saved()));
        for (key, request) in [
            ("settings", Open::Settings),
            ("how-to-play", Open::HowToPlay),
            ("keys", Open::Keys),
            ("share", share),
        ] {
            chosen |= Button::new(msg!(key))
                .show(ui)
                .then(|| gui.open(request))
                .is_some();
        }
    });
    closed || chosen
}
