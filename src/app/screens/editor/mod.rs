//! The editor: draw a board, see at once who wins it, and play it.

mod canvas;
mod drawing;
mod panel;
mod tools;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use crate::app::gui::{Gui, Open};
use crate::app::screen::Screen;
use crate::app::theme::{Button, Header, Type, dialog, label, page, pane, row, shortcut, size};
use crate::session::{Document, Draft};
use crate::store::{Shelf, Slot};
use crate::text::msg;
use crate::work::now_millis;

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<panel::Appraisal, _>(app, Screen::Editor, draw);
    app.init_resource::<Editing>()
        .add_systems(PreUpdate, guard_unsaved_work);
}

/// It outlives the screen, so that the board is still there after it has been played.
#[derive(Resource)]
struct Editing {
    document: Document,
    slot: Option<Slot>,
    canvas: canvas::Canvas,
    /// The title was being typed on the last frame.
    in_title: bool,
    /// What the player asked for while there was unsaved work; `None` inside is simply leaving.
    pending: Option<Option<Open>>,
}

impl Default for Editing {
    fn default() -> Self {
        Self::new(Document::new(Draft::blank(), true), None)
    }
}

impl Editing {
    fn new(document: Document, slot: Option<Slot>) -> Self {
        Self {
            document,
            slot,
            canvas: default(),
            in_title: false,
            pending: None,
        }
    }

    fn save(&mut self, gui: &mut Gui) {
        let level = self.document.draft().level();
        let slot = self
            .slot
            .get_or_insert_with(|| Slot::new(Shelf::Levels, now_millis(), &level.title));
        if gui.keep_level(slot, &level.into()) {
            self.document.mark_saved();
        }
    }
}

/// Quitting and opening another board both pass through here, from whatever screen.
fn guard_unsaved_work(
    mut requests: MessageReader<Open>,
    mut editing: ResMut<Editing>,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
) {
    for request in requests.read() {
        match request {
            Open::Quit | Open::Editor(_) if editing.document.has_unsaved_work() => {
                editing.pending = Some(Some(request.clone()))
            }
            Open::Quit => {
                exit.write(AppExit::Success);
                return;
            }
            Open::Editor(None) => *editing = Editing::default(),
            Open::Editor(Some((level, slot))) => {
                let draft = Draft::of(level).unwrap_or_else(Draft::blank);
                // Otherwise saving makes a copy, and the original keeps what the editor leaves out.
                let place = slot.clone().filter(|_| Draft::holds_all_of(level));
                *editing = Editing::new(Document::new(draft, slot.is_some()), place);
            }
            _ => continue,
        }
        NextState::set_if_neq(&mut next, Screen::Editor);
    }
}

fn draw(mut gui: Gui, mut editing: ResMut<Editing>, mut appraisal: ResMut<panel::Appraisal>) {
    let ((ui, panel_width), editing) = (&mut page(&gui.context(), "editor"), &mut *editing);
    let (main, side) = ui
        .max_rect()
        .split_left_right_at_x(ui.max_rect().right() - *panel_width);
    let main = &mut pane(ui, "main", main.with_max_x(main.right() - size::GAP));
    // That Escape has only left the field.
    editing.in_title.then(|| shortcut(main, Key::Escape));
    editing.canvas.drop_selection_on_escape(main);
    if Header::new(msg!("my-levels"), msg!("editor")).show(main) {
        editing.pending = Some(None);
    }
    editing.canvas.show(main, &mut editing.document);
    panel::show(
        &mut pane(ui, "panel", side),
        &mut gui,
        editing,
        &mut appraisal,
    );
    if editing.pending.is_some() && editing.document.has_unsaved_work() {
        ask_about_unsaved_work(ui, &mut gui, editing);
    }
    match editing
        .pending
        .take_if(|_| !editing.document.has_unsaved_work())
    {
        Some(Some(request)) => gui.open(request),
        Some(None) => gui.go(Screen::MyLevels),
        None => {}
    }
}

fn ask_about_unsaved_work(ui: &Ui, gui: &mut Gui, editing: &mut Editing) {
    let closed = dialog(ui.ctx(), &msg!("unsaved-question"), size::DIALOG, |ui| {
        label(ui, Type::Body, &msg!("unsaved-warning"));
        ui.add_space(size::GAP);
        let [save, discard, stay] = &mut row(ui, size::BUTTON);
        Button::new(msg!("save"))
            .primary()
            .show(save)
            .then(|| editing.save(gui));
        if Button::new(msg!("discard")).show(discard) {
            (editing.document, editing.slot) = (Editing::default().document, None);
            editing.canvas = default();
        }
        editing
            .pending
            .take_if(|_| Button::new(msg!("cancel")).show(stay));
    });
    editing.pending.take_if(|_| closed);
}
