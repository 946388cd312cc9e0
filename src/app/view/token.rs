//! A digraph game: situations, arrows, and the token that moves along them.

use bevy::prelude::Component;
use bevy_egui::egui::{Align2, CursorIcon, Pos2, Rect, Response, Stroke, Ui, Vec2, vec2};

use super::curve::{Curve, arrows};
use super::diagram::{Node, arc, arrow, node_rect};
use super::pen::badge;
use super::table::{Marks, TableView, click_point, confirmed, is_steering};
use crate::app::theme::{Themed, Type, paint_text, size};
use crate::app::words::outcome_label;
use crate::rules::Side;
use crate::rules::{Game, GameState, Kind, Move};
use crate::session::MAX_PIECES;
use crate::solver::finite::situations::Situations;
use crate::text::msg;

#[derive(Component)]
pub(super) struct Map(Situations);

/// Where the situations of a map are in one rectangle.
pub(super) struct Chart<'a> {
    map: &'a Situations,
    origin: Pos2,
    step: Vec2,
    pub(super) radius: f32,
}

impl Map {
    pub(super) fn new(start: &GameState) -> Option<Self> {
        Situations::new(start, 2 * MAX_PIECES).ok().map(Self)
    }

    pub(super) fn chart(&self, rect: Rect) -> Chart<'_> {
        let [last_tier, top] = self.0.reach().map(|it| it as f32);
        let step = (rect.size() / vec2(last_tier + 1.0, 2.0 * top + 1.0)).min(vec2(200.0, 150.0));
        Chart {
            map: &self.0,
            origin: rect.center() - vec2(step.x * last_tier / 2.0, 0.0),
            radius: (step.min_elem() * 0.25).min(size::TERMINAL),
            step,
        }
    }
}

impl Chart<'_> {
    pub(super) fn places(&self) -> impl Iterator<Item = Pos2> {
        (0..self.map.vertices().len()).map(|index| self.place(index))
    }

    fn place(&self, index: usize) -> Pos2 {
        let [x, y] = self.map.vertex(index).point;
        self.origin + self.step * vec2(x as f32, -y as f32)
    }

    /// An arc that skips tiers bows, to pass the situations in between.
    fn arc(&self, from: usize, to: usize) -> Curve {
        let skips = self.map.vertex(to).point[0] - self.map.vertex(from).point[0] > 1.5;
        arc(
            self.place(from),
            self.place(to),
            if skips { 0.4 * self.step.y } else { 0.0 },
        )
    }

    pub(super) fn arcs(&self) -> impl Iterator<Item = Curve> {
        let numbered = self.map.vertices().enumerate();
        numbered.flat_map(move |(from, vertex)| {
            vertex.arcs.iter().map(move |&(_, to)| self.arc(from, to))
        })
    }
}

impl TableView<'_, '_> {
    pub(super) fn show_digraph(
        &self,
        ui: &Ui,
        response: &Response,
        marks: &Marks,
        cursor: &mut Option<Move>,
    ) -> Option<Move> {
        let (stage, map) = (self.stage.as_ref()?, self.digraphs.single().ok()?);
        let (palette, painter) = (ui.palette(), ui.painter_at(response.rect));
        let chart = map.chart(
            response
                .rect
                .with_max_x(response.rect.right() - size::RESULT_LABEL),
        );
        let (radius, trace) = (chart.radius, map.0.trace(&stage.moves));
        let here = *trace.last()?;
        let mut exits = map.0.vertex(here).arcs.clone();
        exits.sort_by(|a, b| chart.place(a.1).y.total_cmp(&chart.place(b.1).y));
        let pick = |at: Pos2| {
            let distance = |to| {
                chart
                    .arc(here, to)
                    .distance(at)
                    .min(chart.place(to).distance(at) - radius)
            };
            let within_reach = exits.iter().filter(|exit| distance(exit.1) <= size::REACH);
            within_reach
                .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
                .map(|exit| exit.0)
        };
        let steering = is_steering(ui, response) && !exits.is_empty();
        for direction in arrows(ui).into_iter().filter(|_| steering) {
            let step = if direction.x + direction.y > 0.0 {
                1
            } else {
                exits.len() - 1
            };
            let at = exits.iter().position(|exit| Some(exit.0) == *cursor);
            *cursor = Some(exits[at.map_or(0, |at| (at + step) % exits.len())].0);
        }
        let keyed = cursor.filter(|it| steering && exits.iter().any(|exit| exit.0 == *it));
        let hovered = response
            .hover_pos()
            .and_then(pick)
            .filter(|_| marks.playable);
        if hovered.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        for curve in chart.arcs() {
            arrow(
                &painter,
                curve,
                radius + 3.0,
                Stroke::new(1.6, palette.faint),
            );
        }
        for &(choice, to) in &exits {
            let pointed = marks.playable && keyed.or(hovered) == Some(choice);
            if pointed || marks.region.contains(&choice) {
                let wash = palette.wash(if pointed { palette.blue } else { palette.gold }, 0.4);
                painter.line(chart.arc(here, to).0, Stroke::new(size::HALO, wash));
                painter.circle_filled(chart.place(to), radius + 7.0, wash);
            }
            arrow(
                &painter,
                chart.arc(here, to),
                radius + 3.0,
                Stroke::new(2.2, palette.ink),
            );
        }
        for (index, pair) in trace.windows(2).enumerate() {
            let colour = palette.side(Kind::Digraph, Side::BOTH[index % 2]);
            arrow(
                &painter,
                chart.arc(pair[0], pair[1]),
                radius + 3.0,
                Stroke::new(5.0, colour),
            );
        }
        for (vertex, at) in map.0.vertices().zip(chart.places()) {
            let result = vertex.state.outcome();
            let rim = result.map_or(palette.ink, |it| palette.outcome(Kind::Digraph, it));
            let node = Node {
                square: result.is_some(),
                fill: palette.card,
                rim: Stroke::new(radius / 9.0, rim),
                ink: palette.ink,
            };
            node.draw(ui, node_rect(at, radius), &vertex.state.label());
            if let Some(result) = result.filter(|_| radius > 8.0) {
                // No arrow leaves a final situation, so that side of it is free.
                let beside = (at + vec2(radius + 6.0, 0.0), Align2::LEFT_CENTER);
                paint_text(
                    ui,
                    beside,
                    (response.rect.right() - beside.0.x)
                        .min(chart.step.x + size::RESULT_LABEL / 2.0),
                    Type::Mark(13.0),
                    palette.ink,
                    &ui.say(&outcome_label(Kind::Digraph, result)),
                );
            }
        }
        let came = chart.arc(trace[trace.len().saturating_sub(2)], here);
        let travelled = ui.animation(self.last_change.0, 2.0 * size::MOVE_SECONDS);
        let token = Node {
            square: false,
            fill: palette.red,
            rim: Stroke::NONE,
            ink: palette.card,
        };
        token.draw(
            ui,
            node_rect(came.at(came.length() * travelled).0, radius + 2.0),
            &stage.state.label(),
        );
        for &(choice, to) in &exits {
            let sign = match (marks.good.contains(&choice), marks.bad == Some(choice)) {
                (true, _) => ("symbol-good", palette.green),
                (_, true) => ("symbol-bad", palette.ink),
                _ => continue,
            };
            badge(
                &painter,
                chart.arc(here, to).middle(),
                size::BADGE,
                &ui.say(&msg!(sign.0)),
                sign.1,
            );
        }
        click_point(ui, response)
            .and_then(pick)
            .or(keyed.filter(|_| confirmed(ui, response)))
    }
}
