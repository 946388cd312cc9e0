//! Collapses the board: what is tied travels to one place, and the edges follow their ends.

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::ShownProof;
use super::pieces::{Home, Link, Merged, PieceIndex, Place, Presence, Route, ShoreLine};
use super::proof::ShownGround;
use super::wall::WallView;
use crate::app::board::{BoardSet, Motion, PieceRoot, ShownPosition, reset, set_marker, showing};
use crate::app::platform::Memo;
use crate::app::theme::size;
use shannon_core::games::switching::ties::{Collapsed, Ground, Proof, Tie};
use shannon_core::games::switching::{EdgeId, Position};
use shannon_core::games::{Kind, Rules, Side};
use shannon_core::graph::Point;
use shannon_core::graph::geometry::{along, between, edge_curves};
use shannon_core::graph::layout::folded::FOLDED_PIECES;
use shannon_core::requests::{Collapse, line};

const SHORE_PIECES: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Collapsing>().add_systems(
        Update,
        (
            reset::<Collapsing>.run_if(any_match_filter::<Added<PieceRoot>>),
            set_out,
            (
                travel::<Place>,
                travel::<Route>,
                travel::<Link>,
                travel::<ShoreLine>,
            ),
        )
            .chain()
            .in_set(BoardSet::Move)
            .run_if(showing(Kind::Switching)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Collapsing {
    drawing: Memo<Collapse>,
    /// What the pieces show or are on their way to. `None` for the board as it is drawn.
    shown: Option<(Position, Proof)>,
    /// The tie that has just been made, which keeps its colours on the way.
    pub(super) newest: Option<Tie>,
    /// When the pieces set out. `None` while their places are being worked out.
    pub(super) since: Option<f64>,
}

/// On a piece that is on its way.
#[derive(Component)]
struct Transition<T: Tween> {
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
        Self(line_between(&self.0, &goal.0, share, FOLDED_PIECES))
    }
}

impl Tween for Link {
    fn towards(&self, goal: &Self, share: f64) -> Self {
        Self([0, 1, 2].map(|it| between(self.0[it], goal.0[it], share)))
    }
}

impl Tween for ShoreLine {
    fn towards(&self, goal: &Self, share: f64) -> Self {
        Self(line_between(&self.0, &goal.0, share, SHORE_PIECES))
    }
}

fn line_between(from: &[Point], to: &[Point], share: f64, pieces: usize) -> Vec<Point> {
    let at = |line: &[Point], far| {
        if let [only] = line {
            *only
        } else {
            along(line, far)
        }
    };
    let point = |piece: usize| {
        let far = piece as f64 / pieces as f64;
        between(at(from, far), at(to, far), share)
    };
    (0..=pieces).map(point).collect()
}

#[derive(SystemParam)]
struct Pieces<'w, 's> {
    commands: Commands<'w, 's>,
    piece_index: Single<'w, 's, &'static PieceIndex>,
    wall: Res<'w, WallView>,
    homes: Query<'w, 's, &'static Home>,
    spots: Query<'w, 's, (&'static Place, &'static Presence, Has<Merged>)>,
    edges: Query<'w, 's, (&'static Route, Option<&'static Link>, &'static Presence)>,
    shores: Query<'w, 's, &'static ShoreLine>,
}

/// A decided game unfolds, so that its line or its cut can be seen.
fn set_out(
    (position, shown, ground): (Res<ShownPosition>, Res<ShownProof>, Res<ShownGround>),
    mut collapsing: ResMut<Collapsing>,
    motion: Motion,
    mut pieces: Pieces,
) {
    let (state, collapsing) = (&position.state, &mut *collapsing);
    let Some(position) = state.switching() else {
        return;
    };
    let proof = (shown.proof.as_ref()).filter(|_| shown.is_collapsed && state.outcome().is_none());
    let former = collapsing.shown.as_ref();
    if former.map(|(position, proof)| (position, proof)) == proof.map(|it| (position, it)) {
        return;
    }
    collapsing.newest = former.zip(proof).and_then(|((_, former), proof)| {
        let is_further = former.ties.len() < proof.ties.len();
        proof.ties.last().filter(|_| is_further).cloned()
    });
    collapsing.since = None;
    match proof {
        None => pieces.send(position, None),
        Some(proof) => {
            let request = Collapse(line(state, &[]), proof.clone());
            let Some(Some(drawing)) = collapsing.drawing.ask(request) else {
                return;
            };
            pieces.send(position, Some((proof.side, drawing, &ground)));
        }
    }
    collapsing.shown = proof.map(|proof| (position.clone(), proof.clone()));
    collapsing.since = Some(motion.now());
}

impl Pieces<'_, '_> {
    /// To where one side's ties put them, or else home.
    fn send(&mut self, position: &Position, collapsed: Option<(Side, &Collapsed, &Ground)>) {
        let (board, vertices) = (position.board(), self.piece_index.vertices.clone());
        let homes = Vec::from_iter(self.homes.iter_many(&vertices).map(|home| home.0));
        let drawing_for = |side| collapsed.filter(|it| it.0 == side).map(|it| (it.1, it.2));
        let is_left = |edge: EdgeId| collapsed.is_none_or(|it| it.2.is_left(edge));

        let mut has_edges = vec![collapsed.is_none(); homes.len()];
        for edge in board.edge_ids().filter(|&edge| is_left(edge)) {
            board
                .ends(edge)
                .iter()
                .for_each(|&end| has_edges[end as usize] = true);
        }
        self.send_spots(&vertices, &homes, &has_edges, drawing_for(Side::Red));
        let routes = match drawing_for(Side::Red) {
            Some((drawing, _)) => drawing.lines.clone(),
            None => edge_curves(&board.network().edges, &homes),
        };

        let on_wall = drawing_for(Side::Green).filter(|it| !it.0.places.is_empty());
        let mut links = Vec::new();
        if let Some(wall) = self.wall.laid().cloned() {
            let cells = self.wall.cells.clone();
            let homes = Vec::from_iter((0..cells.len()).map(|cell| wall.place(cell)));
            self.send_spots(&cells, &homes, &vec![true; cells.len()], on_wall);
            let shores = on_wall.map_or(&wall.shores[..], |it| &it.0.shores);
            for (&cell, line) in wall.network.terminals.iter().zip(shores) {
                self.send_shore(cells[cell as usize], line);
            }
            links = match on_wall {
                Some((drawing, _)) => {
                    Vec::from_iter(drawing.lines.iter().map(|it| [it[0], it[1], it[2]]))
                }
                None => wall.links,
            };
        }

        for (edge, route) in board.edge_ids().zip(routes) {
            let (piece, goal) = (
                self.piece_index.edges[edge.index()],
                Presence::of(is_left(edge)),
            );
            let Ok((former, link, &presence)) = self.edges.get(piece) else {
                continue;
            };
            let mut piece = self.commands.entity(piece);
            piece.insert(Transition {
                from: (former.clone(), presence),
                to: (Route(route), goal),
            });
            if let Some((former, &link)) = link.zip(links.get(edge.index())) {
                piece.insert(Transition {
                    from: (former.clone(), presence),
                    to: (Link(link), goal),
                });
            }
        }
    }

    /// Vertices or cells. Those that `stay` are present where the drawing is not about them.
    fn send_spots(
        &mut self,
        pieces: &[Entity],
        homes: &[Point],
        stay: &[bool],
        collapsed: Option<(&Collapsed, &Ground)>,
    ) {
        let leaders = collapsed.map_or(&[][..], |it| it.1.leaders());
        let open = collapsed.map(|it| it.1.open_spots()).unwrap_or_default();
        let mut members = vec![0; leaders.len()];
        leaders
            .iter()
            .for_each(|&leader| members[leader as usize] += 1);
        for (spot, &piece) in pieces.iter().enumerate() {
            let Ok((&place, &presence, was_merged)) = self.spots.get(piece) else {
                continue;
            };
            let (goal, is_there, is_merged) = match collapsed.zip(leaders.get(spot)) {
                Some(((drawing, _), leader)) => (
                    drawing.places[spot],
                    open.binary_search(leader).is_ok(),
                    members[*leader as usize] > 1,
                ),
                None => (homes[spot], stay[spot], false),
            };
            self.commands.entity(piece).insert(Transition {
                from: (place, presence),
                to: (Place(goal), Presence::of(is_there)),
            });
            set_marker::<Merged>(&mut self.commands, piece, was_merged, is_merged);
        }
    }

    fn send_shore(&mut self, piece: Entity, line: &[Point]) {
        if let Ok(former) = self.shores.get(piece) {
            self.commands.entity(piece).insert(Transition {
                from: (former.clone(), Presence::FULL),
                to: (ShoreLine(line.to_vec()), Presence::FULL),
            });
        }
    }
}

fn travel<T: Tween>(
    mut commands: Commands,
    mut motion: Motion,
    collapsing: Res<Collapsing>,
    mut pieces: Populated<(Entity, &Transition<T>, &mut T, &mut Presence)>,
) {
    let since = collapsing.since.unwrap_or(f64::NEG_INFINITY);
    let done = motion.eased(since, size::COLLAPSE_SECONDS);
    // A new tie swells a little before it is pulled tight.
    let share = match collapsing.newest {
        Some(_) => done * done * (2.6 * done - 1.6),
        None => done,
    };
    for (piece, Transition { from, to }, mut shape, mut presence) in pieces.iter_mut() {
        if done < 1.0 {
            *shape = from.0.towards(&to.0, f64::from(share));
            let faded = if to.1.0 < from.1.0 {
                done.powi(4)
            } else {
                done
            };
            presence.0 = from.1.0.lerp(to.1.0, faded);
        } else {
            (*shape, *presence) = to.clone();
            commands.entity(piece).remove::<Transition<T>>();
        }
    }
}
