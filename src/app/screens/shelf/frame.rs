//! What every shelf has round its cards: the page, the toolbar, and the question before deleting.

use bevy::prelude::*;
use egui::{Key, Ui, vec2};

use crate::app::navigation::{Go, Import, OpenEditor, Screen};
use crate::app::platform::ChooseFile;
use crate::app::theme::{
    Button, DialogBox, Form, Header, Page, Surface, Themed, Type, label, pane, row, segments, size,
};
use shannon_core::requests::Source;
use shannon_core::text::{self, msg};

/// Returns the room for the cards. `empty` is said where there are none.
pub(super) fn page(
    surface: &Surface,
    commands: &mut Commands,
    screen: Screen,
    empty: &text::Message,
    card_count: usize,
) -> Ui {
    let ui = &mut Page::new(surface, "shelf").ui;
    if Header::new(msg!("menu"), msg!("my-games")).show(ui).back {
        commands.trigger(Go(Screen::Title));
    }
    toolbar(ui, commands, screen);
    if card_count == 0 {
        ui.add_space(ui.available_height() / 4.0);
        ui.vertical_centered(|ui| label(ui, Type::Note, empty));
    }
    pane(ui, empty.key(), ui.available_rect_before_wrap())
}

/// The shelves, and the ways to add to them: in one row where the page is wide.
fn toolbar(ui: &mut Ui, commands: &mut Commands, screen: Screen) {
    let rows = if ui.form() == Form::Tall { 2 } else { 1 };
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), size::rows(rows)));
    let whole = egui::Rect::from_center_size(whole.center(), whole.size().min(vec2(900.0, 200.0)));
    let (tabs, tools) = if rows == 2 {
        (whole, whole.with_min_y(whole.bottom() - size::CONTROL))
    } else {
        let (tabs, tools) = whole.split_left_right_at_fraction(0.5);
        (tabs.with_max_x(tabs.right() - size::MARGIN), tools)
    };
    let shelves = [
        (Screen::MyGames, msg!("replays")),
        (Screen::MyLevels, msg!("my-levels")),
        (Screen::Friends, msg!("friends")),
        (Screen::Sets, msg!("sets")),
    ];
    let mut chosen = screen;
    if segments(&mut pane(ui, "tabs", tabs), &mut chosen, &shelves) {
        commands.trigger(Go(chosen));
    }
    let [new, file, code] = &mut row(&mut pane(ui, "tools", tools));
    let (words, maker) = match screen {
        Screen::Sets => (msg!("new-set"), Some(Screen::NewSet)),
        Screen::Friends => (msg!("friend-new"), Some(Screen::OtherGames)),
        _ => (msg!("new-board"), None),
    };
    if Button::new(words).key(Key::N).show(new) {
        match maker {
            Some(screen) => commands.trigger(Go(screen)),
            None => commands.trigger(OpenEditor::default()),
        }
    }
    if Button::new(msg!("open-file")).key(Key::O).show(file) {
        commands.trigger(ChooseFile);
    }
    if Button::new(msg!("paste-code")).show(code) {
        commands.trigger(Import(Source::Text(String::new())));
    }
}

pub(super) fn agrees_to_delete(dialog: &mut DialogBox, warning: &text::Message) -> bool {
    let answers = [msg!("keep"), msg!("delete-for-good")];
    dialog.confirm(&msg!("delete-question"), warning, answers)
}
