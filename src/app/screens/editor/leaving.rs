//! Unsaved work is never dropped without asking, from whatever screen it would be.

use bevy::prelude::*;

use super::editing::{Editing, FitView, Save, finish_saving};
use super::tools::ActiveTool;
use crate::app::navigation::{Dialog, Go, OpenEditor, Quit, Screen, Show};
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
    Game,
}

/// What the player asked for while there was unsaved work.
#[derive(Resource, Default)]
struct Pending(Option<Leave>);

fn leave(
    leave: On<Leave>,
    mut commands: Commands,
    mut editing: ResMut<Editing>,
    mut pending: ResMut<Pending>,
    mut exit: MessageWriter<AppExit>,
) {
    if editing.document.has_unsaved_work() {
        pending.0 = Some(leave.event().clone());
        commands.trigger(Go(Screen::Editor));
        commands.trigger(Show(Dialog::Question));
        return;
    }
    match leave.event() {
        Leave::ToMyLevels => commands.trigger(Go(Screen::MyLevels)),
        Leave::ForAnother(open) => {
            *editing = begin(open);
            commands.insert_resource(ActiveTool::default());
            commands.trigger(FitView);
            commands.trigger(Go(Screen::Editor));
        }
        Leave::Game => _ = exit.write(AppExit::Success),
    }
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
        let flaw = editing.document.draft().level().err();
        let save = Button::new(msg!("save")).primary().enabled(flaw.is_none());
        let warning = match flaw {
            Some(cause) => msg!("unsaved-no-game", cause = cause),
            None => msg!("unsaved-warning"),
        };
        label(ui, Type::Body, &warning);
        if save.show(ui) && !editing.is_saving() {
            commands.trigger(Save);
        }
        let [discard, stay] = &mut row(ui);
        if Button::new(msg!("discard")).show(discard) {
            *editing = Editing::default();
        }
        if Button::new(msg!("cancel")).show(stay) {
            commands.trigger(Show(Dialog::Closed));
        }
    });
}
