//! The position on show, and the entity that holds its pieces.

use bevy::prelude::*;

use super::TableSet;
use crate::app::navigation::AtTable;
use shannon_core::games::{GameState, Kind, Move, Outcome};
use shannon_core::session::Tool;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastChange>()
        .add_systems(OnExit(AtTable), strike_stage)
        .add_systems(
            Update,
            (
                replace_tabletop.in_set(TableSet::Clear),
                note_change.in_set(TableSet::Move),
            )
                .run_if(stage_changed),
        );
}

/// The game being played, a moment of a replay, or the editor's board.
#[derive(Resource)]
pub(crate) struct Stage {
    pub(crate) start: GameState,
    pub(crate) state: GameState,
    pub(crate) moves: Vec<Move>,
    /// As `GameState::result` gives it.
    pub(crate) result: Option<Outcome>,
    pub(crate) mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// A person may move now.
    Move,
    /// A game is on, but it is not a person's move.
    Wait,
    /// A pick makes a mark with this tool.
    Mark(Tool),
    /// Two vertices are picked, for a new edge.
    Join,
    Watch,
    /// A pick tries a move in a replay.
    Explore,
    Edit,
}

impl Mode {
    pub(crate) fn picks_vertices(self) -> bool {
        matches!(self, Self::Join | Self::Edit)
    }

    pub(crate) fn takes_picks(self) -> bool {
        matches!(self, Self::Move | Self::Mark(_) | Self::Explore)
    }
}

/// The parent of all the pieces of one game.
#[derive(Component)]
pub(crate) struct Tabletop {
    start: GameState,
    is_edited: bool,
}

/// When the position on show last changed, in seconds of `Time<Real>`.
#[derive(Resource, Default)]
pub(crate) struct LastChange {
    pub(crate) at: f64,
    state: Option<GameState>,
}

pub(crate) fn stage_changed(stage: Option<Res<Stage>>) -> bool {
    stage.is_some_and(|stage| stage.is_changed())
}

pub(crate) fn showing(kind: Kind) -> impl Fn(Option<Res<Stage>>) -> bool + Clone {
    move |stage| stage.is_some_and(|stage| stage.state.kind() == kind)
}

impl Tabletop {
    /// In the editor the same pieces serve while only their places and colours change.
    fn serves(&self, stage: &Stage) -> bool {
        let is_edited = stage.mode == Mode::Edit;
        match self.start.position().zip(stage.start.position()) {
            _ if is_edited != self.is_edited => false,
            Some((ours, theirs)) if is_edited => ours.board().network() == theirs.board().network(),
            _ => self.start == stage.start,
        }
    }
}

fn replace_tabletop(
    mut commands: Commands,
    stage: Res<Stage>,
    tabletops: Query<(Entity, &Tabletop)>,
) {
    if let Ok((entity, tabletop)) = tabletops.single() {
        if tabletop.serves(&stage) {
            return;
        }
        commands.entity(entity).despawn();
    }
    let tabletop = Tabletop {
        start: stage.start.clone(),
        is_edited: stage.mode == Mode::Edit,
    };
    commands.spawn((Name::new("Tabletop"), tabletop, DespawnOnExit(AtTable)));
}

fn note_change(stage: Res<Stage>, time: Res<Time<Real>>, mut last: ResMut<LastChange>) {
    if last.state.as_ref() != Some(&stage.state) {
        last.state = Some(stage.state.clone());
        last.at = time.elapsed_secs_f64();
    }
}

fn strike_stage(mut commands: Commands) {
    commands.remove_resource::<Stage>();
}
