//! The shaded regions, each one shape with a rounded outline.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use egui::{Color32, Pos2, Shape, Stroke};

use super::BoardPainter;
use crate::app::board::curve::Curve;
use crate::app::games::switching::pieces::{
    Link, PieceIndex, Place, Presence, Route, ShoreLine, Terminal,
};
use crate::app::games::switching::region::{Region, RegionKind, Regions};
use crate::app::games::switching::wall::WallView;
use crate::app::games::switching::{Pen, ShownProof};
use crate::app::theme::size;
use shannon_core::games::Side;
use shannon_core::games::switching::EdgeId;

/// A larger region is left as bands, which spares finding its hull on every frame.
const MOST_FILLED: usize = 400;

#[derive(SystemParam)]
pub(super) struct RegionPieces<'w, 's> {
    piece_index: Single<'w, 's, &'static PieceIndex>,
    wall: Res<'w, WallView>,
    vertices: Query<'w, 's, (&'static Place, &'static Presence, Has<Terminal>)>,
    edges: Query<'w, 's, (&'static Route, Option<&'static Link>)>,
    cells: Query<'w, 's, (&'static Place, Option<&'static ShoreLine>)>,
}

/// A region on the screen.
struct RegionShape {
    /// Each with its radius.
    discs: Vec<(Pos2, f32)>,
    bands: Vec<Curve>,
    width: f32,
    /// Where it has no vertex in it but the region's own.
    hull: Option<Vec<Pos2>>,
}

impl RegionPieces<'_, '_> {
    fn course(&self, pen: &Pen, edge: EdgeId, side: Side) -> Option<Curve> {
        let (route, link) = self.edges.get(self.piece_index.edge(edge)?).ok()?;
        Some(pen.course(route, link.filter(|_| side == Side::Green)))
    }

    fn shape(&self, pen: &Pen, region: &Region, side: Side) -> RegionShape {
        let is_piece = matches!(region.kind, RegionKind::Piece(_));
        let width = size::ISLAND
            * if side == Side::Red && !is_piece {
                2.0
            } else {
                1.4
            };
        let course = |&edge: &EdgeId| self.course(pen, edge, side);
        let spots = region.spots.iter().map(|&it| it as usize);
        let mut shape = RegionShape {
            discs: Vec::new(),
            bands: region.edges.iter().filter_map(course).collect(),
            width,
            hull: None,
        };
        if side == Side::Green {
            let pieces = spots.filter_map(|it| self.wall.cells.get(it));
            for (place, shore) in self.cells.iter_many(pieces) {
                match shore {
                    Some(line) => shape.bands.push(pen.lens.curve(&line.0)),
                    None => shape.discs.push((pen.lens.point(place.0), width / 2.0)),
                }
            }
            return shape;
        }
        let pieces = spots.map(|it| self.piece_index.vertices[it]);
        for (place, _, is_terminal) in self.vertices.iter_many(pieces) {
            let radius = if is_terminal {
                1.35 * size::ISLAND
            } else {
                width / 2.0
            };
            shape.discs.push((pen.lens.point(place.0), radius));
        }
        if !is_piece {
            shape.hull = self.clear_hull(pen, region, &shape);
        }
        shape
    }

    fn clear_hull(&self, pen: &Pen, region: &Region, shape: &RegionShape) -> Option<Vec<Pos2>> {
        if region.edges.len() > MOST_FILLED {
            return None;
        }
        let points = Vec::from_iter(shape.bands.iter().flat_map(|band| band.0.iter().copied()));
        let exact = points.iter().map(|it| delaunator::Point {
            x: it.x.into(),
            y: it.y.into(),
        });
        let mesh = delaunator::triangulate(&Vec::from_iter(exact));
        let mut rim = Curve(mesh.hull.iter().map(|&corner| points[corner]).collect());
        rim.0.push(*rim.0.first().filter(|_| !mesh.is_empty())?);
        let is_covered = |at: Pos2| {
            let sides = rim
                .0
                .windows(2)
                .map(|it| (it[1] - it[0]).rot90().dot(at - it[0]));
            let is_inside = sides.clone().all(|it| it >= 0.0) || sides.clone().all(|it| it <= 0.0);
            is_inside || rim.distance(at) < (size::ISLAND + size::VERTEX) * pen.unit
        };
        let vertices = (0..).zip(self.vertices.iter_many(&self.piece_index.vertices));
        let mut others = vertices.filter(|it| region.spots.binary_search(&it.0).is_err());
        let is_clear = !others.any(|(_, (place, presence, _))| {
            presence.0 > 0.0 && is_covered(pen.lens.point(place.0))
        });
        is_clear.then_some(rim.0)
    }
}

impl RegionShape {
    fn paint(&self, pen: &Pen, margin: f32, colour: Color32) {
        let width = self.width + 2.0 * margin;
        if let Some(hull) = &self.hull {
            let corners = hull[1..].to_vec();
            pen.painter
                .add(Shape::convex_polygon(corners, colour, Stroke::NONE));
            pen.broad_band(&Curve(hull.clone()), width, colour);
        } else {
            self.bands
                .iter()
                .for_each(|band| pen.broad_band(band, width, colour));
        }
        for &(at, radius) in &self.discs {
            pen.dot(at, radius + margin, colour);
        }
    }
}

/// All the outlines first and then all the fills, so that the shapes of one region run together.
pub(super) fn regions(
    painter: BoardPainter,
    (shown, regions): (Res<ShownProof>, Res<Regions>),
    pieces: RegionPieces,
) {
    let (mut pen, side) = (painter.pen(), shown.side());
    // A terminal's halo reaches past the margin of a board that fills its room.
    let clip = pen.painter.clip_rect().expand(size::GAP);
    pen.painter.set_clip_rect(clip);
    let shapes = Vec::from_iter(
        regions
            .all
            .iter()
            .map(|it| (it.kind, pieces.shape(&pen, it, side))),
    );
    for (margin, is_outline) in [(1.5, true), (0.0, false)] {
        for (kind, shape) in &shapes {
            let (colour, strength) = match *kind {
                RegionKind::Tied => (pen.side_colour(side), 0.1),
                RegionKind::Ringed => (pen.palette.gold, 0.24),
                RegionKind::Piece(tree) => (pen.palette.tree(tree), 0.18),
            };
            let strength = if is_outline { 2.2 * strength } else { strength };
            shape.paint(&pen, margin, pen.palette.wash(colour, strength));
        }
    }
}
