//! Lays a game out as entities, and copies the position on show onto their components.

use bevy::prelude::*;

use super::{Colour, Edge, Matchstick, PlaySet, Playing, Table, Taken, Vertex};
use crate::app::screen::{AtTable, Screen};
use crate::rules::{GameState, Move};

pub(super) fn plugin(app: &mut App) {
    let game_changed = resource_exists_and_changed::<Playing>.or_else(state_changed::<Screen>);
    app.add_systems(
        Update,
        stage_game
            .in_set(PlaySet::Follow)
            .run_if(game_changed.and_then(in_state(Screen::Play))),
    )
    .add_systems(
        Update,
        (lay_table, (paint_edges, paint_matches))
            .chain()
            .in_set(PlaySet::Paint)
            .run_if(resource_exists_and_changed::<Stage>),
    );
}

/// What is on show: the game being played, or a moment of a replay.
#[derive(Resource)]
pub(crate) struct Stage {
    pub(crate) start: GameState,
    pub(crate) state: GameState,
    pub(crate) moves: Vec<Move>,
    /// Green's cut does not end the game while black edges are left.
    pub(crate) to_last_edge: bool,
}

fn stage_game(mut commands: Commands, playing: Option<Res<Playing>>) {
    if let Some(session) = playing.as_deref().map(Playing::session) {
        commands.insert_resource(Stage {
            start: session.level().start.clone(),
            state: session.state().clone(),
            moves: session.moves().to_vec(),
            to_last_edge: session.record().to_last_edge,
        });
    }
}

fn lay_table(mut commands: Commands, stage: Res<Stage>, tables: Query<(Entity, &Table)>) {
    if let Ok((entity, table)) = tables.single() {
        if table.start == stage.start {
            return;
        }
        commands.entity(entity).despawn();
    }
    let start = stage.start.clone();
    let mut table = commands.spawn((Name::new("Table"), Table { start }, DespawnOnExit(AtTable)));
    table.with_children(|table| match (&stage.start, &stage.state) {
        (_, GameState::Switching(position)) => {
            let board = position.board();
            for vertex in 0..board.vertex_count() as u32 {
                table.spawn((Name::new(board.name(vertex).to_owned()), Vertex(vertex)));
            }
            for id in board.edge_ids() {
                let ends = board.ends(id);
                table.spawn((
                    Name::new("Edge"),
                    Edge { id, ends },
                    Colour(position.colour(id)),
                ));
            }
        }
        (GameState::Nim(full), GameState::Nim(left)) => {
            for (heap, (&size, &left)) in (0..).zip(full.sizes().iter().zip(left.sizes())) {
                for index in 0..size {
                    table.spawn((
                        Name::new("Match"),
                        Matchstick { heap, index },
                        Taken(index >= left),
                    ));
                }
            }
        }
        // A digraph has one piece, the token, and the stage says where it is.
        _ => {}
    });
}

fn paint_edges(stage: Res<Stage>, mut edges: Query<(&Edge, &mut Colour)>) {
    if let GameState::Switching(position) = &stage.state {
        for (edge, mut colour) in &mut edges {
            colour.set_if_neq(Colour(position.colour(edge.id)));
        }
    }
}

fn paint_matches(stage: Res<Stage>, mut matches: Query<(&Matchstick, &mut Taken)>) {
    if let GameState::Nim(heaps) = &stage.state {
        for (stick, mut taken) in &mut matches {
            taken.set_if_neq(Taken(stick.index >= heaps.sizes()[stick.heap as usize]));
        }
    }
}
