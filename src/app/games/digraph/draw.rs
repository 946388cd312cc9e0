//! Draws the digraph. These systems only read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use egui::{Painter, Pos2, Stroke, vec2};

use super::Map;
use super::chart::Chart;
use super::pieces::{SituationPiece, Visited};
use crate::app::board::diagram::NodeStyle;
use crate::app::board::{
    BoardViewport, Choice, Hinted, LastChange, Mode, Previewed, Questioned, ShownPosition, Ticked,
};
use crate::app::platform::EguiPrimaryContextPass;
use crate::app::theme::{
    DrawSet, Palette, Surface, Themed, Type, badge, left_text, size, text_width,
};
use shannon_core::encoding::error::shortened_to;
use shannon_core::games::{Kind, Rules, Side};
use shannon_core::text::{msg, printable};

pub(in crate::app) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (arcs, exits, visited, long_names, situations, token, badges)
            .chain()
            .in_set(DrawSet::Board),
    );
}

#[derive(SystemParam)]
struct DigraphPainter<'w, 's> {
    surface: Res<'w, Surface>,
    viewport: Res<'w, BoardViewport>,
    map: Single<'w, 's, &'static Map>,
    visited: Single<'w, 's, &'static Visited>,
}

impl DigraphPainter<'_, '_> {
    fn open(&self) -> (Painter, Chart<'_>, &'static Palette) {
        let chart = self.map.shown_chart(self.viewport.rect);
        let painter = self.viewport.painter(&self.surface);
        (painter, chart, self.surface.palette())
    }
}

fn node_rect(centre: Pos2, radius: f32) -> egui::Rect {
    egui::Rect::from_center_size(centre, egui::Vec2::splat(2.0 * radius))
}

/// The lines that there is room for beneath a situation whose name does not fit inside it.
fn rows_beneath(painter: &Painter, chart: &Chart, name: &str) -> usize {
    if text_width(painter, Type::Mark(0.88 * chart.radius), name) <= 2.0 * chart.radius {
        return 0;
    }
    ((chart.step.y - 2.0 * chart.radius) / (1.21 * Type::Tag.font().size)) as usize
}

fn name_inside(painter: &Painter, chart: &Chart, name: String) -> String {
    match rows_beneath(painter, chart, &name) {
        0 => name,
        _ => String::new(),
    }
}

fn long_names(digraph: DigraphPainter, stops: Query<&SituationPiece>) {
    let (painter, chart, palette) = digraph.open();
    for stop in &stops {
        let name = digraph.map.vertex(stop.0).state.label();
        let max_rows = rows_beneath(&painter, &chart, &name);
        if max_rows == 0 {
            continue;
        }
        let (name, width) = (printable(&shortened_to(&name, 80)), chart.step.x - 4.0);
        let mut job = egui::text::LayoutJob::simple(name, Type::Tag.font(), palette.ink, width);
        (job.halign, job.wrap.max_rows) = (egui::Align::Center, max_rows);
        let galley = painter.layout_job(job);
        let top = chart.place(stop.0) + vec2(0.0, chart.radius + 3.0);
        painter.rect_filled(galley.rect.translate(top.to_vec2()), 5.0, palette.card);
        painter.galley(top, galley, palette.ink);
    }
}

fn arcs(digraph: DigraphPainter) {
    let (painter, chart, palette) = digraph.open();
    let stroke = Stroke::new(1.6, palette.faint);
    for curve in chart.arcs() {
        chart.draw_arrow(&painter, curve, stroke);
    }
}

fn exits(
    digraph: DigraphPainter,
    shown: Res<ShownPosition>,
    exits: Query<(&SituationPiece, Has<Previewed>, Has<Hinted>), With<Choice>>,
) {
    let (painter, chart, palette) = digraph.open();
    for (stop, is_previewed, is_hinted) in &exits {
        let curve = chart.arc(digraph.visited.here(), stop.0);
        let is_pointed_at = is_previewed && shown.mode == Mode::Move;
        if is_pointed_at || is_hinted {
            let colour = if is_pointed_at {
                palette.blue
            } else {
                palette.gold
            };
            let wash = palette.wash(colour, 0.4);
            painter.line(curve.0.clone(), Stroke::new(size::HALO, wash));
            painter.circle_filled(chart.place(stop.0), chart.radius + 7.0, wash);
        }
        chart.draw_arrow(&painter, curve, Stroke::new(2.2, palette.ink));
    }
}

fn visited(digraph: DigraphPainter) {
    let (painter, chart, palette) = digraph.open();
    for (index, pair) in digraph.visited.0.windows(2).enumerate() {
        let colour = palette.side(Kind::Digraph, Side::BOTH[index % 2]);
        let stroke = Stroke::new((chart.radius / 4.0).clamp(3.0, 5.0), colour);
        chart.draw_arrow(&painter, chart.arc(pair[0], pair[1]), stroke);
    }
}

fn situations(digraph: DigraphPainter, stops: Query<&SituationPiece>) {
    let (painter, chart, palette) = digraph.open();
    for stop in &stops {
        let (state, at) = (&digraph.map.vertex(stop.0).state, chart.place(stop.0));
        let result = state.outcome();
        let rim = result.map_or(palette.ink, |it| palette.outcome(Kind::Digraph, it));
        let style = NodeStyle {
            square: result.is_some(),
            fill: palette.card,
            rim: Stroke::new(chart.radius / 9.0, rim),
            ink: palette.ink,
        };
        let name = name_inside(&painter, &chart, state.label());
        style.draw(&painter, node_rect(at, chart.radius), &name);
        if let Some(result) = result.filter(|_| chart.radius > 8.0) {
            // No arrow leaves a final situation, so that side of it is free.
            let left = at.x + chart.radius + 6.0;
            let widest = left + chart.step.x + size::RESULT_LABEL;
            let right = digraph.viewport.rect.right().min(widest);
            let room = egui::Rect::from_x_y_ranges(left..=right, at.y..=at.y)
                .expand2(vec2(0.0, chart.step.y.min(2.0 * size::LINE) / 2.0));
            let words = digraph.surface.say(&result.label(Kind::Digraph));
            left_text(&painter, room, Type::Tag, &words);
        }
    }
}

fn token(digraph: DigraphPainter, shown: Res<ShownPosition>, last_change: Res<LastChange>) {
    let (painter, chart, palette) = digraph.open();
    let came = chart.arc(digraph.visited.before(), digraph.visited.here());
    let travelled = digraph
        .surface
        .animation(last_change.at, 2.0 * size::MOVE_SECONDS);
    let style = NodeStyle {
        square: false,
        fill: palette.red,
        rim: Stroke::NONE,
        ink: palette.card,
    };
    let (at, _) = came.at(came.length() * travelled);
    let rect = node_rect(at, chart.radius + 2.0);
    style.draw(
        &painter,
        rect,
        &name_inside(&painter, &chart, shown.state.label()),
    );
}

fn badges(
    digraph: DigraphPainter,
    marked: Query<(&SituationPiece, Has<Ticked>), Or<(With<Ticked>, With<Questioned>)>>,
) {
    let (painter, chart, palette) = digraph.open();
    let radius = chart.radius.clamp(size::SMALLEST_BADGE, size::BADGE);
    for (stop, is_ticked) in &marked {
        let (sign, fill) = if is_ticked {
            (msg!("symbol-good"), palette.green)
        } else {
            (msg!("symbol-bad"), palette.ink)
        };
        let at = chart.arc(digraph.visited.here(), stop.0).middle();
        badge(&painter, at, radius, &sign, fill);
    }
}
