//! Unsaved work has a copy in My levels, since a closed tab or Cmd+Q asks no question.

use bevy::prelude::*;

use super::editing::Editing;
use crate::app::board::{BoardInput, BoardSet};
use crate::app::data::Data;
use crate::app::theme::{Surface, Themed};
use crate::app::words;
use shannon_core::clock::now_millis;
use shannon_core::editor::Draft;
use shannon_core::store::{Shelf, Slot};
use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_rescue_copy.in_set(BoardSet::Follow));
}

struct RescueCopy {
    slot: Slot,
    draft: Draft,
}

/// The copy goes as soon as the work is saved or discarded.
fn keep_rescue_copy(
    editing: Res<Editing>,
    input: Res<BoardInput>,
    surface: Res<Surface>,
    mut data: ResMut<Data>,
    mut copy: Local<Option<RescueCopy>>,
) {
    if !editing.document.has_unsaved_work() {
        if let Some(copy) = copy.take() {
            data.delete(Shelf::Levels, copy.slot.name());
        }
        return;
    }
    let draft = editing.document.draft();
    if input.held.is_some() || copy.as_ref().is_some_and(|copy| copy.draft == *draft) {
        return;
    }
    // No file can hold a cycle, so the copy from before it stands.
    let Ok(mut level) = draft.provisional_level() else {
        return;
    };
    let mut slot = match copy.take() {
        Some(copy) => copy.slot,
        None => Slot::new(Shelf::Levels, now_millis(), "unsaved"),
    };
    level.title = surface.say(&msg!("unsaved-copy", title = words::title(&level)));
    data.save(&mut slot, &level.into());
    let draft = draft.clone();
    *copy = Some(RescueCopy { slot, draft });
}
