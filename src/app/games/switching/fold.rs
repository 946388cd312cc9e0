//! Folds the board: vertices travel to the middle of their red group, and edges follow their ends.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::ShownProof;
use super::pieces::{Edge, Home, Merged, PieceIndex, Place, Presence, Route, Vertex};
use crate::app::board::{BoardSet, Motion, PieceRoot, ShownPosition, reset, set_marker, showing};
use crate::app::platform::Memo;
use crate::app::requests::{FoldUp, line};
use crate::app::theme::size;
use shannon_core::games::switching::{Colour, Position};
use shannon_core::games::{Kind, Rules};
use shannon_core::graph::Point;
use shannon_core::graph::geometry::{along, between, edge_curves};
use shannon_core::graph::layout::folded::{FOLDED_PIECES, Folded};
use shannon_core::level::Aspect;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fold>().add_systems(
        Update,
        (
            reset::<Fold>.run_if(any_match_filter::<Added<PieceRoot>>),
            set_out,
            (travel::<Place>, travel::<Route>),
        )
            .chain()
            .in_set(BoardSet::Move)
            .run_if(showing(Kind::Switching)),
    );
}

#[derive(Resource, Default)]
struct Fold {
    drawing: Memo<FoldUp>,
    /// What the pieces show or are on their way to. `None` for the board as it is drawn.
    shown: Option<Position>,
}

/// On a piece that is on its way.
#[derive(Component)]
struct Transition<T: Tween> {
    since: f64,
    from: (T, Presence),
    to: (T, Presence),
}

trait Tween: Component<Mutability = Mutable> + Clone {
    fn towards(&self, goal: &Self, share: f64) -> Self;
}

impl Tween for Place {
    fn towards(&self, goal: &Self, share: f64) -> Self {
        Self(between(self.0, goal.0, share))
    }
}

impl Tween for Route {
    fn towards(&self, goal: &Self, share: f64) -> Self {
        let point = |piece: usize| {
            let far = piece as f64 / FOLDED_PIECES as f64;
            between(along(&self.0, far), along(&goal.0, far), share)
        };
        Self((0..=FOLDED_PIECES).map(point).collect())
    }
}

/// Where each piece is to end up.
struct Goals {
    vertices: Vec<(Place, Presence)>,
    is_merged: Vec<bool>,
    edges: Vec<(Route, Presence)>,
}

impl Goals {
    fn as_drawn(position: &Position, homes: &[Point]) -> Self {
        let routes = edge_curves(&position.board().network().edges, homes);
        let vertex = |&home: &Point| (Place(home), Presence::FULL);
        let edge = |route| (Route(route), Presence::FULL);
        Self {
            vertices: homes.iter().map(vertex).collect(),
            is_merged: vec![false; homes.len()],
            edges: routes.into_iter().map(edge).collect(),
        }
    }

    /// Cuts fall away, and so does a vertex that they leave with nothing.
    fn folded(position: &Position, drawing: &Folded) -> Self {
        let (board, reduced) = (position.board(), position.reduced());
        let (degrees, mut members) = (reduced.network.degrees(), vec![0; reduced.network.size]);
        for &group in &reduced.merged_into {
            members[group as usize] += 1;
        }
        let groups = reduced.merged_into.iter().map(|&group| group as usize);
        let vertex = |group: usize| {
            let has_edges = degrees[group] > 0;
            (Place(drawing.places[group]), Presence::of(has_edges))
        };
        let place = |end: u32| drawing.places[reduced.merged_into[end as usize] as usize];
        let edge = |id| {
            let route = match reduced.edge_ids.binary_search(&id) {
                Ok(index) => drawing.routes[index].clone(),
                Err(_) => board.ends(id).map(place).to_vec(),
            };
            let is_uncut = position.colour(id) != Colour::Green;
            (Route(route), Presence::of(is_uncut))
        };
        Self {
            vertices: groups.clone().map(vertex).collect(),
            is_merged: groups.map(|group| members[group] > 1).collect(),
            edges: board.edge_ids().map(edge).collect(),
        }
    }
}

/// A decided game unfolds, so that its line or its cut can be seen.
fn set_out(
    mut commands: Commands,
    (shown_position, proof): (Res<ShownPosition>, Res<ShownProof>),
    mut fold: ResMut<Fold>,
    motion: Motion,
    piece_index: Single<&PieceIndex>,
    vertices: Query<(Entity, &Home, &Place, &Presence, Has<Merged>), With<Vertex>>,
    edges: Query<(Entity, &Route, &Presence), With<Edge>>,
) {
    let Some(position) = shown_position.state.switching() else {
        return;
    };
    let is_wanted = proof.aspect == Aspect::Folded && position.outcome().is_none();
    let wanted = is_wanted.then_some(position);
    if fold.shown.as_ref() == wanted {
        return;
    }
    let vertices = || vertices.iter_many(&piece_index.vertices);
    let goals = if !is_wanted {
        Goals::as_drawn(position, &Vec::from_iter(vertices().map(|it| it.1.0)))
    } else if let Some(Some(drawing)) = fold.drawing.ask(FoldUp(line(&shown_position.state, &[]))) {
        Goals::folded(position, drawing)
    } else {
        return;
    };
    fold.shown = wanted.cloned();
    let since = motion.now();
    let vertex_goals = goals.vertices.into_iter().zip(goals.is_merged);
    for ((piece, _, &place, &presence, has), (to, is_merged)) in vertices().zip(vertex_goals) {
        let from = (place, presence);
        commands
            .entity(piece)
            .insert(Transition { since, from, to });
        set_marker::<Merged>(&mut commands, piece, has, is_merged);
    }
    for ((piece, route, &presence), to) in edges.iter_many(&piece_index.edges).zip(goals.edges) {
        let from = (route.clone(), presence);
        commands
            .entity(piece)
            .insert(Transition { since, from, to });
    }
}

fn travel<T: Tween>(
    mut commands: Commands,
    mut motion: Motion,
    mut pieces: Query<(Entity, &Transition<T>, &mut T, &mut Presence)>,
) {
    // All the pieces set out together.
    let Some(since) = pieces.iter().next().map(|it| it.1.since) else {
        return;
    };
    let done = motion.eased(since, size::FOLD_SECONDS);
    for (piece, Transition { from, to, .. }, mut shape, mut presence) in &mut pieces {
        if done < 1.0 {
            *shape = from.0.towards(&to.0, f64::from(done));
            presence.0 = from.1.0.lerp(to.1.0, done);
        } else {
            (*shape, *presence) = to.clone();
            commands.entity(piece).remove::<Transition<T>>();
        }
    }
}
