//! Lays the cells and shores out when they are first wanted, and fades them in and out.

use bevy::prelude::*;

use super::ShownProof;
use super::View;
use super::pieces::{Cell, Edge, Home, Link, PieceIndex, Place, ShoreLine};
use super::proof::find_ground;
use crate::app::board::{BoardSet, Motion, PieceRoot, ShownPosition, reset, showing};
use crate::app::theme::size;
use shannon_core::games::Kind;
use shannon_core::graph::wall::Wall;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WallView>().add_systems(
        Update,
        (
            (
                reset::<WallView>.run_if(any_match_filter::<Added<PieceRoot>>),
                switch_wall,
                find_ground,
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
    /// In the order of their numbers.
    pub(super) cells: Vec<Entity>,
    is_on: bool,
    /// When it was last switched, and how far it had faded in by then.
    switched: (f64, f32),
    /// From 0 to 1.
    pub(super) shown: f32,
}

impl WallView {
    /// Once its cells are pieces, whether or not they are seen.
    pub(super) fn laid(&self) -> Option<&Wall> {
        self.wall.as_ref()?.as_ref()
    }

    /// Where it is switched on.
    pub(super) fn standing(&self) -> Option<&Wall> {
        self.laid().filter(|_| self.is_on)
    }

    /// Also while it fades away.
    pub(super) fn visible(&self) -> Option<&Wall> {
        self.laid().filter(|_| self.shown > 0.0)
    }
}

fn switch_wall(
    mut commands: Commands,
    (shown_position, proof): (Res<ShownPosition>, Res<ShownProof>),
    motion: Motion,
    mut view: ResMut<WallView>,
    root: Single<(Entity, &PieceIndex)>,
    homes: Query<&Home>,
    edges: Query<(Entity, &Edge)>,
) {
    let is_wanted = proof.has_wall;
    let position = shown_position.state.switching();
    let Some(position) = position.filter(|_| is_wanted != view.is_on) else {
        return;
    };
    (view.is_on, view.switched) = (is_wanted, (motion.now(), view.shown));
    if view.wall.is_some() {
        return;
    }
    let (root, piece_index) = *root;
    let points = Vec::from_iter(homes.iter_many(&piece_index.vertices).map(|home| home.0));
    let wall = Wall::of(position.board().network(), &points);
    if let Some(wall) = &wall {
        for (piece, edge) in &edges {
            let link = Link(wall.links[edge.id.index()]);
            commands.entity(piece).insert(link);
        }
        let cell = |cell: usize| (Cell(cell as u32), Place(wall.place(cell)), ChildOf(root));
        let cells = (0..wall.network.size).map(|it| commands.spawn(cell(it)).id());
        view.cells = cells.collect();
        for (&cell, line) in wall.network.terminals.iter().zip(&wall.shores) {
            let shore = view.cells[cell as usize];
            commands.entity(shore).insert(ShoreLine(line.clone()));
        }
    }
    view.wall = Some(wall);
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
