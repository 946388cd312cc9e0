//! Lays the cells and shores out when they are first wanted, and fades them in and out.

use bevy::prelude::*;

use super::ShownProof;
use super::View;
use super::pieces::{Edge, Home, Link, PieceIndex};
use crate::app::board::{BoardSet, Motion, PieceRoot, ShownPosition, reset, showing};
use crate::app::theme::size;
use shannon_core::games::Kind;
use shannon_core::graph::wall::Wall;
use shannon_core::level::Aspect;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WallView>().add_systems(
        Update,
        (
            (
                reset::<WallView>.run_if(any_match_filter::<Added<PieceRoot>>),
                switch_wall,
            )
                .chain()
                .after(BoardSet::Annotate)
                .before(BoardSet::Mark),
            fade_wall.in_set(BoardSet::Move),
        )
            .run_if(showing(Kind::Switching)),
    );
}

#[derive(Resource, Default)]
pub(crate) struct WallView {
    /// `Some` once it has been looked for. A drawing with crossings has none.
    wall: Option<Option<Wall>>,
    is_on: bool,
    /// When it was last switched, and how far it had faded in by then.
    switched: (f64, f32),
    /// From 0 to 1.
    pub(super) shown: f32,
}

impl WallView {
    /// Where it is switched on.
    pub(super) fn standing(&self) -> Option<&Wall> {
        self.wall.as_ref()?.as_ref().filter(|_| self.is_on)
    }

    /// Also while it fades away.
    pub(super) fn visible(&self) -> Option<&Wall> {
        self.wall.as_ref()?.as_ref().filter(|_| self.shown > 0.0)
    }
}

fn switch_wall(
    mut commands: Commands,
    (shown_position, proof): (Res<ShownPosition>, Res<ShownProof>),
    motion: Motion,
    mut view: ResMut<WallView>,
    piece_index: Single<&PieceIndex>,
    homes: Query<&Home>,
    edges: Query<(Entity, &Edge)>,
) {
    let is_wanted = proof.aspect == Aspect::Wall;
    let position = shown_position.state.switching();
    let Some(position) = position.filter(|_| is_wanted != view.is_on) else {
        return;
    };
    (view.is_on, view.switched) = (is_wanted, (motion.now(), view.shown));
    let wall = view.wall.get_or_insert_with(|| {
        let points = Vec::from_iter(homes.iter_many(&piece_index.vertices).map(|home| home.0));
        Wall::of(position.board().network(), &points)
    });
    if let Some(wall) = wall {
        for (piece, edge) in &edges {
            commands
                .entity(piece)
                .insert(Link(wall.links[edge.id.index()]));
        }
    }
}

fn fade_wall(mut motion: Motion, mut wall: ResMut<WallView>, mut view: ResMut<View>) {
    let goal = if wall.standing().is_some() { 1.0 } else { 0.0 };
    if wall.shown != goal {
        let (since, from) = wall.switched;
        let done = motion.eased(since, size::WALL_SECONDS);
        wall.shown = if done < 1.0 {
            from.lerp(goal, done)
        } else {
            goal
        };
    }
    let offing = wall.visible().map_or(0.0, |it| it.offing);
    view.offing = offing * f64::from(wall.shown);
}
