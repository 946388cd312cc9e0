//! Notes when each piece changed, which is all that an animation needs.

use bevy::prelude::*;

use crate::app::play::{Colour, PlaySet, Stage, Taken};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Colour, Since>()
        .register_required_components::<Taken, Since>()
        .init_resource::<LastChange>()
        .add_systems(
            Update,
            (stamp::<Colour>, stamp::<Taken>, stamp_stage).in_set(PlaySet::View),
        );
}

/// Seconds on the clock that egui reads too.
#[derive(Component, Clone, Copy)]
pub(super) struct Since(pub(super) f64);

impl Default for Since {
    fn default() -> Self {
        Self(f64::NEG_INFINITY)
    }
}

/// When the position on show last changed.
#[derive(Resource, Default)]
pub(super) struct LastChange(pub(super) f64);

fn stamp<Piece: Component>(
    time: Res<Time<Real>>,
    mut pieces: Query<(Ref<Piece>, &mut Since), Changed<Piece>>,
) {
    for (_, mut since) in pieces.iter_mut().filter(|(piece, _)| !piece.is_added()) {
        since.0 = time.elapsed_secs_f64();
    }
}

fn stamp_stage(
    time: Res<Time<Real>>,
    stage: Option<Res<Stage>>,
    mut shown: Local<Option<crate::rules::GameState>>,
    mut last_change: ResMut<LastChange>,
) {
    if let Some(stage) =
        stage.filter(|stage| stage.is_changed() && shown.as_ref() != Some(&stage.state))
    {
        *shown = Some(stage.state.clone());
        last_change.0 = time.elapsed_secs_f64();
    }
}
