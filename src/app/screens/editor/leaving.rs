//! Unsaved work is never dropped without asking, from whatever screen it would be.

use bevy::prelude::*;

use super::editing::{Editing, FitView, Save, finish_saving};
use super::tools::ActiveTool;
use crate::app::data::Shelves;
use crate::app::navigation::{Dialog, Go, OpenDraft, OpenEditor, Quit, Screen, Show};
use crate::app::screens::visit::AddScreen;
use crate::app::theme::{Button, DialogBox, Type, label, row, size};
use shannon_core::editor::{Document, Draft};
use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pending>()
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(Leave::Game))
        .add_observer(|open: On<OpenEditor>, mut commands: Commands| {
            commands.trigger(Leave::ForAnother(Box::new(open.event().clone())))
        })
        .add_observer(open_draft)
        .add_observer(leave)
        .add_systems(PreUpdate, leave_once_saved.after(finish_saving))
        .add_systems(OnExit(Dialog::Question), |mut pending: ResMut<Pending>| {
            pending.0 = None
        })
        .draw_dialog(Screen::Editor, Dialog::Question, ask);
}

/// Whatever puts an end to the board in the editor.
#[derive(Event, Clone)]
pub(super) enum Leave {
    ToMyLevels,
    ForAnother(Box<OpenEditor>),
    ForDraft(String),
    Game,
}

/// What the player asked for while there was unsaved work.
#[derive(Resource, Default)]
struct Pending(Option<Leave>);

fn open_draft(open: On<OpenDraft>, mut commands: Commands, editing: Res<Editing>) {
    if editing
        .draft_slot
        .as_ref()
        .is_some_and(|it| it.name() == open.0)
    {
        commands.trigger(Go(Screen::Editor));
    } else {
        commands.trigger(Leave::ForDraft(open.0.clone()));
    }
}

fn leave(
    leave: On<Leave>,
    mut commands: Commands,
    mut editing: ResMut<Editing>,
    mut pending: ResMut<Pending>,
    mut shelves: Shelves,
    mut exit: MessageWriter<AppExit>,
) {
    if editing.document.has_unsaved_work() {
        pending.0 = Some(leave.event().clone());
        commands.trigger(Go(Screen::Editor));
        commands.trigger(Show(Dialog::Question));
        return;
    }
    editing.discard_draft(&mut commands);
    let next = match leave.event() {
        Leave::ToMyLevels => None,
        Leave::ForAnother(open) => Some(begin(open)),
        Leave::ForDraft(name) => shelves
            .load_draft(name)
            .map(|(draft, slot)| Editing::of_draft(draft, slot)),
        Leave::Game => {
            exit.write(AppExit::Success);
            return;
        }
    };
    let Some(next) = next else {
        return commands.trigger(Go(Screen::MyLevels));
    };
    *editing = next;
    commands.insert_resource(ActiveTool::default());
    commands.trigger(FitView);
    commands.trigger(Go(Screen::Editor));
}

fn begin(open: &OpenEditor) -> Editing {
    let Some(game) = &open.game else {
        return Editing::default();
    };
    let draft = Draft::of(game).unwrap_or_else(Draft::blank);
    // Otherwise saving makes a copy, and the original keeps what the editor leaves out.
    let place = open.slot.clone().filter(|_| Draft::holds_all_of(game));
    Editing::new(Document::new(draft, open.slot.is_some()), place)
}

fn leave_once_saved(mut commands: Commands, editing: Res<Editing>, mut pending: ResMut<Pending>) {
    if let Some(leave) = pending.0.take_if(|_| !editing.document.has_unsaved_work()) {
        commands.trigger(leave);
    }
}

fn ask(mut dialog: DialogBox, mut editing: ResMut<Editing>) {
    dialog.show(&msg!("unsaved-question"), size::DIALOG, |ui, commands| {
        if let Err(cause) = editing.document.draft().level() {
            label(ui, Type::Body, &msg!("unsaved-no-game", cause = cause));
            if Button::new(msg!("keep-draft")).primary().show(ui) {
                *editing = Editing::default();
            }
        } else {
            label(ui, Type::Body, &msg!("unsaved-warning"));
            if Button::new(msg!("save")).primary().show(ui) && !editing.is_saving() {
                commands.trigger(Save);
            }
        }
        let [discard, stay] = &mut row(ui);
        if Button::new(msg!("discard")).show(discard) {
            editing.discard_draft(commands);
            *editing = Editing::default();
        }
        if Button::new(msg!("cancel")).show(stay) {
            commands.trigger(Show(Dialog::Closed));
        }
    });
}
