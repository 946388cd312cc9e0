//! The shapes of ground under a picture: what pairs or series have tied, the islands of Green's
//! proof, and the halves of a broken tree.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::ShownProof;
use super::proof::ground;
use super::wall::WallView;
use crate::app::board::{BoardSet, ShownPosition, showing, shown_position_changed};
use shannon_core::games::switching::solver::{Idea, Picture, Step};
use shannon_core::games::switching::{Colour, EdgeId, Position};
use shannon_core::games::{Kind, Rules, Side};
use shannon_core::graph::{Network, groups};

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<ShownProof>.or_eager(shown_position_changed);
    app.init_resource::<Regions>().add_systems(
        Update,
        find_regions
            .in_set(BoardSet::Mark)
            .run_if(is_outdated.and_eager(showing(Kind::Switching))),
    );
}

#[derive(Resource, Default)]
pub(super) struct Regions {
    pub(super) settled: Vec<Region>,
    /// What the last step made, which grows out of that step's edges over the regions that it joins.
    pub(super) newest: Option<(Region, Step)>,
}

pub(super) struct Region {
    pub(super) kind: RegionKind,
    /// Red's region lies on the board, and Green's on the wall, where its vertices are cells.
    pub(super) side: Side,
    pub(super) vertices: Vec<u32>,
    pub(super) edges: Vec<EdgeId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RegionKind {
    Tied,
    Island,
    /// The first or the second of a broken tree.
    Half(usize),
}

fn find_regions(
    (shown, proof): (Res<ShownPosition>, Res<ShownProof>),
    wall: Res<WallView>,
    mut regions: ResMut<Regions>,
) {
    *regions = Regions::default();
    let Some((picture, position)) = proof.picture.as_ref().zip(shown.state.switching()) else {
        return;
    };
    let (side, ground) = ground(&proof, &wall, position);
    if picture.verdict == Some(side)
        && let Some(halves) = picture.halves(position, side, &ground)
    {
        let half = |(order, (end, edges)): (usize, (u32, Vec<EdgeId>))| {
            let ends = edges.iter().flat_map(|edge| ground.edges[edge.index()]);
            Region {
                kind: RegionKind::Half(order),
                side,
                vertices: Vec::from_iter(ends.chain([end]).collect::<BTreeSet<_>>()),
                edges,
            }
        };
        regions.settled = halves.into_iter().enumerate().map(half).collect();
        return;
    }
    if wall.standing().is_none() && !proof.counts_pieces {
        regions.settled = islands(picture, position);
    }
    let Some((&last, earlier)) = picture.steps.split_last() else {
        return;
    };
    let board = position.board().network();
    let grounds = [Some(board), wall.standing().map(|it| &it.network)];
    for (side, ground) in Side::BOTH.into_iter().zip(grounds) {
        let Some(ground) = ground else {
            continue;
        };
        let tied = |steps| tied(steps, picture.opening, position, side, ground);
        regions.settled.extend(tied(earlier));
        let holds_last = |region: &Region| region.edges.contains(&last.edges()[0]);
        if last.side() == side {
            let newest = tied(&picture.steps).into_iter().find(holds_last);
            regions.newest = newest.map(|region| (region, last));
        }
    }
}

/// The groups that hold one of the side's steps, with every edge inside them that it could have.
fn tied(
    steps: &[Step],
    opening: Option<EdgeId>,
    position: &Position,
    side: Side,
    ground: &Network,
) -> Vec<Region> {
    let ends = |edge: EdgeId| ground.edges[edge.index()];
    let steps = steps.iter().filter(|step| step.side() == side);
    let stepped = steps.map(|step| step.edges()[0]);
    let opening = opening.filter(|_| position.to_move() == side);
    let own = position.edges_of(side.into()).chain(opening);
    let joined = groups(ground.size, own.chain(stepped.clone()).map(ends));
    let region = |edge: EdgeId| {
        let region = Region {
            kind: RegionKind::Tied,
            side,
            vertices: Vec::new(),
            edges: Vec::new(),
        };
        (joined.find(ends(edge)[0]), region)
    };
    let mut regions: BTreeMap<u32, Region> = stepped.map(region).collect();
    for vertex in 0..ground.size as u32 {
        if let Some(region) = regions.get_mut(&joined.find(vertex)) {
            region.vertices.push(vertex);
        }
    }
    for edge in position.board().edge_ids() {
        let [from, to] = ends(edge).map(|end| joined.find(end));
        let is_inland = from == to && position.colour(edge) != side.other().into();
        if let Some(region) = regions.get_mut(&from).filter(|_| is_inland) {
            region.edges.push(edge);
        }
    }
    regions.into_values().collect()
}

fn islands(picture: &Picture, position: &Position) -> Vec<Region> {
    let reason = picture.reason.as_ref();
    let Some(reason) = reason.filter(|it| it.idea == Idea::Islands) else {
        return Vec::new();
    };
    let (board, mut regions) = (position.board(), Vec::new());
    let mut island_of = vec![None; board.vertex_count()];
    for members in reason.knot_islands(position) {
        for &vertex in members {
            island_of[vertex as usize] = Some(regions.len());
        }
        regions.push(Region {
            kind: RegionKind::Island,
            side: Side::Red,
            vertices: members.to_vec(),
            edges: Vec::new(),
        });
    }
    let is_standing = |edge: &EdgeId| {
        position.colour(*edge) != Colour::Green && reason.proof.opening != Some(*edge)
    };
    for edge in board.edge_ids().filter(is_standing) {
        if let [Some(from), Some(to)] = board.ends(edge).map(|end| island_of[end as usize])
            && from == to
        {
            regions[from].edges.push(edge);
        }
    }
    regions
}
