//! Each situation is an entity. Those that the token can step to are moves.

use bevy::prelude::*;

use super::Map;
use crate::app::board::{Choice, Stage, TableSet, Tabletop, showing, stage_changed};
use shannon_core::games::Kind;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_situations.in_set(TableSet::Lay),
            move_token.in_set(TableSet::Paint).run_if(stage_changed),
        )
            .run_if(showing(Kind::Digraph)),
    );
}

/// With its place in the map.
#[derive(Component)]
pub(super) struct Stop(pub(super) usize);

/// On the tabletop: the situations that the token has been in. The last is where it stands.
#[derive(Component)]
pub(super) struct Trail(pub(super) Vec<usize>);

impl Trail {
    pub(super) fn here(&self) -> usize {
        self.0.last().copied().unwrap_or(0)
    }
}

fn spawn_situations(
    mut commands: Commands,
    stage: Res<Stage>,
    tabletop: Single<Entity, Added<Tabletop>>,
) {
    if let Some(map) = Map::new(&stage.start) {
        for index in 0..map.vertices().len() {
            commands.spawn((Stop(index), ChildOf(*tabletop)));
        }
        commands.entity(*tabletop).insert((map, Trail(Vec::new())));
    }
}

fn move_token(
    mut commands: Commands,
    stage: Res<Stage>,
    tabletop: Single<(&Map, &mut Trail)>,
    stops: Query<(Entity, &Stop)>,
) {
    let (map, mut trail) = tabletop.into_inner();
    trail.0 = map.trace(&stage.moves);
    let exits = &map.vertex(trail.here()).arcs;
    for (piece, stop) in &stops {
        match exits.iter().find(|exit| exit.1 == stop.0) {
            Some(&(choice, _)) => commands.entity(piece).insert(Choice(choice)),
            None => commands.entity(piece).remove::<Choice>(),
        };
    }
}
