//! Unsaved work has a copy in My levels, since a closed tab or Cmd+Q asks no question.

use bevy::prelude::*;

use super::editing::Editing;
use crate::app::board::{BoardInput, BoardSet};
use crate::app::data::DataIntent;
use crate::app::theme::{Surface, Themed};
use crate::app::words;

use shannon_core::editor::Draft;

use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_rescue_copy.in_set(BoardSet::Save));
}

/// The copy goes as soon as the work is saved or discarded.
fn keep_rescue_copy(
    editing: Res<Editing>,
    input: Res<BoardInput>,
    surface: Res<Surface>,
    mut commands: Commands,
    mut copied: Local<Option<Draft>>,
) {
    if !editing.document.has_unsaved_work() {
        if copied.take().is_some() {
            commands.trigger(DataIntent::SetRescueCopy(None));
        }
        return;
    }
    let draft = editing.document.draft();
    if input.held.is_some() || copied.as_ref() == Some(draft) {
        return;
    }
    // No file can hold a cycle, so the copy from before it stands.
    let Ok(mut level) = draft.provisional_level() else {
        return;
    };
    level.title = surface.say(&msg!("unsaved-copy", title = words::title(&level)));
    commands.trigger(DataIntent::SetRescueCopy(Some(Box::new(level.into()))));
    *copied = Some(draft.clone());
}
