//! Each situation is an entity. Those that the token can step to are moves.

use bevy::prelude::*;

use super::Map;
use crate::app::board::{
    BoardSet, Choice, PieceRoot, ShownPosition, report_end, showing, shown_position_changed,
};
use shannon_core::games::Kind;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_situations.in_set(BoardSet::Lay),
            report_end.in_set(BoardSet::Judge),
            move_token
                .in_set(BoardSet::Paint)
                .run_if(shown_position_changed),
        )
            .run_if(showing(Kind::Digraph)),
    );
}

/// With its place in the map.
#[derive(Component)]
pub(super) struct SituationPiece(pub(super) usize);

/// On the piece root: the situations that the token has been in. The last is where it stands.
#[derive(Component)]
pub(super) struct Visited(pub(super) Vec<usize>);

impl Visited {
    pub(super) fn here(&self) -> usize {
        self.0.last().copied().unwrap_or(0)
    }

    /// At the start, where it stands.
    pub(super) fn before(&self) -> usize {
        self.0.iter().rev().nth(1).copied().unwrap_or(self.here())
    }
}

fn spawn_situations(
    mut commands: Commands,
    shown: Res<ShownPosition>,
    root: Single<Entity, Added<PieceRoot>>,
) {
    if let Some(map) = Map::new(&shown.start) {
        for index in 0..map.vertices().len() {
            commands.spawn((SituationPiece(index), ChildOf(*root)));
        }
        commands.entity(*root).insert((map, Visited(Vec::new())));
    }
}

fn move_token(
    mut commands: Commands,
    shown: Res<ShownPosition>,
    root: Single<(&Map, &mut Visited)>,
    stops: Query<(Entity, &SituationPiece)>,
) {
    let (map, mut visited) = root.into_inner();
    visited.0 = map.trace(&shown.moves);
    let exits = &map.vertex(visited.here()).arcs;
    for (piece, stop) in &stops {
        match exits.iter().find(|exit| exit.1 == stop.0) {
            Some(&(choice, _)) => commands.entity(piece).insert(Choice(choice)),
            None => commands.entity(piece).remove::<Choice>(),
        };
    }
}
