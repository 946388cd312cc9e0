//! The document in the editor, its saving, and its place on the stage.

use bevy::prelude::*;

use crate::app::board::View;
use crate::app::data::{AwaitedSaves, Data};
use crate::app::navigation::Screen;
use crate::app::table::{Annotations, Mode, Stage, TableSet};
use crate::rules::GameState;
use crate::session::{Document, Draft};
use crate::store::{Saving, Shelf, Slot};
use crate::work::now_millis;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editing>()
        .add_observer(save)
        .add_observer(fit_view)
        .add_systems(PreUpdate, finish_saving)
        .add_systems(
            Update,
            stage_draft
                .in_set(TableSet::Follow)
                .run_if(in_state(Screen::Editor)),
        );
}

/// It outlives the screen, so that the board is still there after it has been played.
#[derive(Resource)]
pub(super) struct Editing {
    pub(super) document: Document,
    pub(super) snaps_to_grid: bool,
    /// The title was being typed on the last frame.
    pub(super) is_typing_title: bool,
    slot: Option<Slot>,
    /// The draft that is on its way to storage.
    saving: Option<Draft>,
}

#[derive(Event)]
pub(super) struct Save;

#[derive(Event)]
pub(super) struct FitView;

impl Default for Editing {
    fn default() -> Self {
        Self::new(Document::new(Draft::blank(), true), None)
    }
}

impl Editing {
    pub(super) fn new(document: Document, slot: Option<Slot>) -> Self {
        Self {
            document,
            snaps_to_grid: true,
            is_typing_title: false,
            slot,
            saving: None,
        }
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.is_some()
    }
}

fn save(
    _: On<Save>,
    mut editing: ResMut<Editing>,
    mut data: ResMut<Data>,
    mut awaited: ResMut<AwaitedSaves>,
) {
    let draft = editing.document.draft().clone();
    let fresh = || Slot::new(Shelf::Levels, now_millis(), &draft.title);
    let slot = editing.slot.get_or_insert_with(fresh);
    data.save(slot, &draft.level().into());
    awaited.0.push(slot.clone());
    editing.saving = Some(draft);
}

/// Work counts as saved only once storage has it.
pub(super) fn finish_saving(mut editing: ResMut<Editing>, data: Res<Data>) {
    let Some(slot) = editing.slot.as_ref().filter(|_| editing.is_saving()) else {
        return;
    };
    let state = data.saving(slot);
    if state != Saving::UnderWay
        && let Some(draft) = editing.saving.take()
        && state == Saving::Done
    {
        editing.document.mark_saved(draft);
    }
}

fn fit_view(_: On<FitView>, mut view: ResMut<View>) {
    view.fit();
}

pub(super) fn stage_draft(
    mut commands: Commands,
    editing: Res<Editing>,
    screen: Res<State<Screen>>,
    mut annotations: ResMut<Annotations>,
    mut staged: Local<Option<Draft>>,
) {
    let draft = editing.document.draft();
    if staged.as_ref() == Some(draft) && !screen.is_changed() {
        return;
    }
    *staged = Some(draft.clone());
    let position = draft.position();
    let first_fault = position.board().irregularities().first().copied();
    *annotations = Annotations {
        vertex_names: true,
        named_vertex: first_fault.map(|fault| fault.vertex()),
        ..default()
    };
    let state = GameState::Switching(position);
    commands.insert_resource(Stage {
        start: state.clone(),
        state,
        moves: Vec::new(),
        result: None,
        mode: Mode::Edit,
    });
}
