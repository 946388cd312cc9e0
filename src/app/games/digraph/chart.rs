//! Where the situations of a digraph lie.

use bevy::prelude::{Component, Deref};
use egui::{Painter, Pos2, Rect, Stroke, Vec2, vec2};

use crate::app::board::curve::Curve;
use crate::app::board::diagram::{arc, arrow};
use crate::app::theme::size;
use shannon_core::games::GameState;
use shannon_core::games::theory::situations::Situations;
use shannon_core::graph::Point;
use shannon_core::session::MAX_PIECES;

#[derive(Component, Deref)]
pub(crate) struct Map(Situations);

/// A map in one rectangle.
pub(crate) struct Chart<'a> {
    map: &'a Situations,
    origin: Pos2,
    pub(super) step: Vec2,
    pub(crate) radius: f32,
}

impl Map {
    pub(crate) fn new(start: &GameState) -> Option<Self> {
        Situations::new(start, 2 * MAX_PIECES).ok().map(Self)
    }

    pub(crate) fn chart(&self, rect: Rect) -> Chart<'_> {
        let [last_tier, top] = self.0.reach().map(|it| it as f32);
        let step = (rect.size() / vec2(last_tier + 1.0, 2.0 * top + 1.0)).min(vec2(200.0, 150.0));
        let radius = (step.min_elem() * 0.25).max((step.min_elem() * 0.42).min(11.0));
        Chart {
            map: &self.0,
            origin: rect.center() - vec2(step.x * last_tier / 2.0, 0.0),
            radius: radius.min(size::TERMINAL),
            step,
        }
    }

    /// With room at the right for the results.
    pub(super) fn shown_chart(&self, rect: Rect) -> Chart<'_> {
        let room = rect.shrink2(vec2(0.0, size::GAP));
        self.chart(room.with_max_x(room.right() - size::RESULT_LABEL))
    }
}

impl Chart<'_> {
    pub(crate) fn places(&self) -> impl Iterator<Item = Pos2> {
        (0..self.map.vertices().len()).map(|index| self.place(index))
    }

    pub(super) fn place(&self, index: usize) -> Pos2 {
        self.on_screen(self.map.vertex(index).point)
    }

    fn on_screen(&self, [x, y]: Point) -> Pos2 {
        self.origin + self.step * vec2(x as f32, -y as f32)
    }

    /// In a digraph too large to have routes, an arc that skips tiers only bows.
    pub(super) fn arc(&self, from: usize, to: usize) -> Curve {
        if let Some(route) = self.map.route(from, to) {
            return Curve(route.iter().map(|&it| self.on_screen(it)).collect());
        }
        let skips = self.map.vertex(to).point[0] - self.map.vertex(from).point[0] > 1.5;
        let bow = if skips { 0.4 * self.step.y } else { 0.0 };
        arc(self.place(from), self.place(to), bow)
    }

    /// Its head stops at the rim of the situation that it leads to.
    pub(super) fn draw_arrow(&self, painter: &Painter, curve: Curve, stroke: Stroke) {
        arrow(painter, curve, self.radius + 3.0, stroke);
    }

    pub(crate) fn arcs(&self) -> impl Iterator<Item = Curve> {
        let numbered = self.map.vertices().enumerate();
        numbered.flat_map(move |(from, vertex)| {
            vertex.arcs.iter().map(move |&(_, to)| self.arc(from, to))
        })
    }
}
