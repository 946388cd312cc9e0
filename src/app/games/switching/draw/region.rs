//! A proof's regions, each one shape with a rounded outline.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Shape, Stroke};

use super::BoardPainter;
use crate::app::board::curve::Curve;
use crate::app::games::switching::Pen;
use crate::app::games::switching::pieces::{
    Link, Numbered, PieceIndex, Place, Presence, Route, Terminal,
};
use crate::app::games::switching::region::{Region, RegionKind, Regions};
use crate::app::games::switching::wall::WallView;
use crate::app::theme::{Themed, size};
use shannon_core::games::Side;
use shannon_core::games::switching::EdgeId;

/// A larger region is left as bands, which spares finding its hull on every frame.
const MOST_FILLED: usize = 400;

type EdgeParts<'a> = (&'a Route, Option<&'a Link>, Option<&'a Numbered>);

#[derive(SystemParam)]
pub(super) struct RegionPieces<'w, 's> {
    piece_index: Single<'w, 's, &'static PieceIndex>,
    wall: Res<'w, WallView>,
    vertices: Query<'w, 's, (&'static Place, &'static Presence, Has<Terminal>)>,
    edges: Query<'w, 's, EdgeParts<'static>>,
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
        let (route, link, _) = self.edges.get(self.piece_index.edge(edge)?).ok()?;
        Some(pen.course(route, link.filter(|_| side == Side::Green)))
    }

    fn shape(&self, pen: &Pen, region: &Region) -> RegionShape {
        let width = match (region.kind, region.side) {
            (RegionKind::Tied | RegionKind::Island, Side::Red) => 2.0 * size::ISLAND,
            _ => 1.3 * size::ISLAND,
        };
        let course = |&edge: &EdgeId| self.course(pen, edge, region.side);
        let vertices = region.vertices.iter().map(|&it| it as usize);
        let mut shape = RegionShape {
            discs: Vec::new(),
            bands: region.edges.iter().filter_map(course).collect(),
            width,
            hull: None,
        };
        match (region.side, self.wall.visible()) {
            (Side::Red, _) => {
                let pieces = vertices.map(|it| self.piece_index.vertices[it]);
                for (place, _, is_terminal) in self.vertices.iter_many(pieces) {
                    let radius = if is_terminal {
                        1.35 * size::ISLAND
                    } else {
                        width / 2.0
                    };
                    shape.discs.push((pen.lens.point(place.0), radius));
                }
                if !matches!(region.kind, RegionKind::Half(_)) {
                    shape.hull = self.clear_hull(pen, region, &shape);
                }
            }
            (Side::Green, Some(wall)) => {
                let shores = wall.network.terminals.iter().zip(&wall.shores);
                for (_, line) in shores.filter(|(shore, _)| region.vertices.contains(shore)) {
                    shape.bands.push(pen.lens.curve(line));
                }
                for spot in vertices.filter_map(|it| wall.spots[it]) {
                    shape.discs.push((pen.lens.point(spot), width / 2.0));
                }
            }
            (Side::Green, None) => {}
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
        let mut others = vertices.filter(|it| region.vertices.binary_search(&it.0).is_err());
        let is_clear = !others.any(|(_, (place, presence, _))| {
            presence.0 > 0.0 && is_covered(pen.lens.point(place.0))
        });
        is_clear.then_some(rim.0)
    }
}

impl RegionShape {
    fn grown_from(mut self, centre: Pos2, share: f32) -> Self {
        let bands = self.bands.iter_mut().flat_map(|band| &mut band.0);
        let discs = self.discs.iter_mut().map(|disc| &mut disc.0);
        for point in bands.chain(discs).chain(self.hull.iter_mut().flatten()) {
            *point = centre.lerp(*point, share);
        }
        self.width *= share;
        self.discs.iter_mut().for_each(|disc| disc.1 *= share);
        self
    }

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
pub(super) fn regions(painter: BoardPainter, regions: Res<Regions>, pieces: RegionPieces) {
    let pen = painter.pen();
    let palette = pen.palette;
    let settled = regions.settled.iter();
    let mut shapes = Vec::from_iter(settled.map(|it| (it, pieces.shape(&pen, it))));
    if let Some((region, step)) = &regions.newest {
        let edges = step.edges().map(|edge| pieces.piece_index.edge(edge));
        let marked = Vec::from_iter(pieces.edges.iter_many(edges.into_iter().flatten()));
        if let [(one, _, Some(numbered)), (other, ..)] = marked[..] {
            let [one, other] = [one, other].map(|route| pen.curve(route).middle());
            let grown = springy(pen.animation(numbered.since, size::TIE_SECONDS));
            let shape = pieces.shape(&pen, region);
            shapes.push((region, shape.grown_from(one.lerp(other, 0.5), grown)));
        }
    }
    let colours = |region: &Region| match region.kind {
        RegionKind::Tied => {
            let colour = pen.side_colour(region.side);
            [palette.wash(colour, 0.34), palette.wash(colour, 0.13)]
        }
        RegionKind::Island | RegionKind::Half(0) => {
            [palette.faint, palette.wash(palette.rule, 0.8)]
        }
        RegionKind::Half(_) => [palette.faint, palette.card],
    };
    for (layer, margin) in [(0, 1.5), (1, 0.0)] {
        for (region, shape) in &shapes {
            shape.paint(&pen, margin, colours(region)[layer]);
        }
    }
}

/// It overshoots a little, and settles.
pub(super) fn springy(done: f32) -> f32 {
    let left = done - 1.0;
    1.0 + left * left * (2.4 * left + 1.4)
}
