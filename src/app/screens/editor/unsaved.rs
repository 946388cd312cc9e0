//! Unsaved work is stored as a draft, since a closed tab or Cmd+Q asks no question.

use bevy::prelude::*;

use super::editing::Editing;
use crate::app::board::{BoardInput, BoardSet};
use crate::app::data::DataIntent;
use shannon_core::store::StoredDraft;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_draft.in_set(BoardSet::Save));
}

/// The draft goes as soon as the work is saved or discarded.
fn keep_draft(mut commands: Commands, mut editing: ResMut<Editing>, input: Res<BoardInput>) {
    if !editing.document.has_unsaved_work() {
        return editing.discard_draft(&mut commands);
    }
    let is_kept =
        |kept: &StoredDraft| kept.draft == *editing.document.draft() && kept.level == editing.slot;
    if input.held.is_none() && !editing.kept.as_ref().is_some_and(is_kept) {
        let draft = StoredDraft::new(editing.document.draft().clone(), editing.slot.clone());
        editing.kept = Some(draft.clone());
        commands.trigger(DataIntent::SaveDraft(
            draft.into(),
            editing.draft_slot.clone(),
        ));
    }
}
