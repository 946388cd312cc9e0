//! A board's geometry, and where a camera puts it on the screen.

use bevy::prelude::Component;
use bevy_egui::egui::Key;
use bevy_egui::egui::{Pos2, Rect, Response, Ui, Vec2, vec2};

use crate::app::theme::{size, takes_keys};
use crate::graph::Point;
use crate::graph::geometry::edge_curves;
use crate::rules::switching::Board;

#[derive(Component)]
pub(crate) struct Sketch {
    pub(crate) points: Vec<Point>,
    pub(crate) curves: Vec<Vec<Point>>,
    pub(crate) terminals: [u32; 2],
    low: Point,
    high: Point,
    /// The length of a rather short edge, which decides how large things are drawn.
    spacing: f64,
}

impl Sketch {
    pub(crate) fn new(board: &Board) -> Self {
        let (points, network) = (board.drawing().into_owned(), board.network());
        let curves = edge_curves(&network.edges, &points);
        let all = || points.iter().chain(curves.iter().flatten());
        let bound = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| all().map(|it| it[axis]).reduce(pick).unwrap_or(0.0))
        };
        let length = |&[from, to]: &[u32; 2]| {
            let ([x, y], [u, v]) = (points[from as usize], points[to as usize]);
            (x - u).hypot(y - v)
        };
        let mut lengths: Vec<f64> = network
            .edges
            .iter()
            .map(length)
            .filter(|&it| it > 0.0)
            .collect();
        lengths.sort_by(f64::total_cmp);
        Self {
            low: bound(f64::min),
            high: bound(f64::max),
            spacing: lengths
                .get(lengths.len() / 5)
                .copied()
                .unwrap_or(f64::INFINITY),
            terminals: network.terminals,
            points,
            curves,
        }
    }

    /// The view that shows the whole board in this rectangle.
    pub(crate) fn fitted(&self, rect: Rect) -> Viewpoint {
        let extent = |axis: usize| (self.high[axis] - self.low[axis]).max(1e-9);
        let room = rect.size().max(Vec2::splat(1.0));
        Viewpoint {
            focus: [0, 1].map(|axis| self.low[axis].midpoint(self.high[axis])),
            scale: (f64::from(room.x) / extent(0)).min(f64::from(room.y) / extent(1)),
        }
    }

    /// The whole board with a margin round it, which is wider where there is room to spare.
    pub(crate) fn framed(&self, rect: Rect) -> Viewpoint {
        self.fitted(rect.shrink((rect.size().min_elem() * 0.085).max(size::BOARD_MARGIN)))
    }

    /// 1 on a roomy board, and less on a crowded one.
    pub(crate) fn roominess(&self, scale: f64) -> f32 {
        ((self.spacing * scale) as f32 / size::ROOMY_EDGE)
            .clamp(0.08, 1.0)
            .powf(0.8)
    }
}

/// The point of the board in the middle of the picture, and the screen points to a board unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewpoint {
    pub(crate) focus: Point,
    pub(crate) scale: f64,
}

impl Viewpoint {
    pub(crate) fn project(self, centre: Pos2, [x, y]: Point) -> Pos2 {
        centre
            + vec2(
                ((x - self.focus[0]) * self.scale) as f32,
                ((self.focus[1] - y) * self.scale) as f32,
            )
    }

    pub(crate) fn unproject(self, centre: Pos2, at: Pos2) -> Point {
        let offset = at - centre;
        [
            self.focus[0] + f64::from(offset.x) / self.scale,
            self.focus[1] - f64::from(offset.y) / self.scale,
        ]
    }

    pub(crate) fn pan(&mut self, by: Vec2) {
        self.focus = self.unproject(Pos2::ZERO, Pos2::ZERO - by);
    }

    /// Follows the wheel, a pinch and the + and − keys, keeping what is under the pointer in place.
    pub(crate) fn zoom(
        &mut self,
        ui: &Ui,
        response: &Response,
        scales: std::ops::RangeInclusive<f64>,
    ) {
        use Key;
        let centre = response.rect.center();
        let pressed = |keys: &[Key]| {
            takes_keys(ui) && ui.input(|input| keys.iter().any(|&key| input.key_pressed(key)))
        };
        let keyed = f32::from(
            i8::from(pressed(&[Key::Plus, Key::Equals])) - i8::from(pressed(&[Key::Minus])),
        );
        let wheeled =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 250.0).exp());
        let factor = 1.4f32.powf(keyed) * if response.hovered() { wheeled } else { 1.0 };
        if factor != 1.0 {
            let anchor = response
                .hover_pos()
                .filter(|_| keyed == 0.0)
                .unwrap_or(centre);
            let held = self.unproject(centre, anchor);
            self.scale = (self.scale * f64::from(factor)).clamp(*scales.start(), *scales.end());
            self.pan(anchor - self.project(centre, held));
        }
    }
}

#[derive(Component, Default)]
pub(crate) struct Zoom {
    /// `None` while the whole board is in view, which then follows the window's size.
    view: Option<Viewpoint>,
    /// The edge that the player was last meant to see.
    followed: Option<usize>,
}

impl Zoom {
    const DEEPEST: f64 = 40.0;

    /// Only a board that has been zoomed into pans, so a slip of the hand moves nothing.
    pub(crate) fn steer(&mut self, ui: &Ui, response: &Response, sketch: &Sketch) -> Viewpoint {
        let whole = sketch.framed(response.rect);
        let mut view = self.view.unwrap_or(whole);
        view.zoom(ui, response, whole.scale..=whole.scale * Self::DEEPEST);
        view.pan(response.drag_delta());
        view.focus = [0, 1].map(|axis| view.focus[axis].clamp(sketch.low[axis], sketch.high[axis]));
        self.view = (view.scale > whole.scale * 1.001).then_some(view);
        self.view.unwrap_or(whole)
    }

    /// Brings an edge into sight once, and then leaves the player free to look elsewhere.
    pub(crate) fn follow(&mut self, edge: Option<usize>, sketch: &Sketch, rect: Rect) {
        if std::mem::replace(&mut self.followed, edge) != edge
            && let (Some(view), Some(curve)) =
                (self.view, edge.and_then(|it| sketch.curves.get(it)))
            && !curve
                .iter()
                .all(|&it| rect.contains(view.project(rect.center(), it)))
        {
            let (from, to) = (curve[0], curve[curve.len() - 1]);
            self.look_at([0, 1].map(|axis| from[axis].midpoint(to[axis])));
        }
    }

    /// Pans, where the board is zoomed, to put this point in the middle.
    pub(crate) fn look_at(&mut self, point: Point) {
        if let Some(view) = &mut self.view {
            view.focus = point;
        }
    }
}
