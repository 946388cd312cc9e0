//! How the editor's sheet looks: its grid, the board, and what a press would do.

use bevy_egui::egui::{Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::tools::{Target, Tool};
use crate::app::theme::{Themed, size};
use crate::app::view::curve::Curve;
use crate::app::view::pen::Pen;
use crate::app::view::sketch::Viewpoint;
use crate::rules::switching::{Colour, Position};
use crate::session::Draft;

pub(super) fn draw_sheet(ui: &Ui, rect: Rect, view: Viewpoint, free_hand: bool) {
    let palette = ui.palette();
    ui.painter().rect(
        rect,
        size::CORNER,
        palette.card,
        Stroke::new(size::RULE, palette.rule),
        StrokeKind::Inside,
    );
    let step = (Draft::GRID * view.scale) as f32;
    if free_hand || step < 12.0 {
        return;
    }
    let first = view.project(
        rect.center(),
        Draft::snap(view.unproject(rect.center(), rect.min)),
    );
    let count = rect.size() / step + Vec2::splat(2.0);
    let dots = (0..count.y as u32)
        .flat_map(|y| (0..count.x as u32).map(move |x| first + step * vec2(x as f32, y as f32)));
    dots.filter(|&at| rect.shrink(4.0).contains(at))
        .for_each(|at| _ = ui.painter().circle_filled(at, 1.3, palette.rule));
}

/// `landing` is what a press would hit, and where a new or moved vertex would go.
pub(super) fn draw_board(
    pen: &Pen,
    position: &Position,
    tool: Tool,
    held: Option<u32>,
    landing: Option<(Target, Pos2)>,
) {
    let palette = pen.palette;
    let glow = palette.wash(
        if tool == Tool::Erase {
            palette.red
        } else {
            palette.blue
        },
        0.35,
    );
    let ring = |vertex: u32| {
        if pen.sketch.terminals.contains(&vertex) {
            size::TERMINAL + 13.0
        } else {
            size::VERTEX + 8.0
        }
    };
    for vertex in position
        .board()
        .irregularities()
        .into_iter()
        .map(|fault| fault.vertex())
    {
        pen.dot(
            pen.point(vertex),
            ring(vertex),
            palette.wash(palette.gold, 0.55),
        );
    }
    held.inspect(|&vertex| pen.dot(pen.point(vertex), ring(vertex), glow));
    match landing {
        Some((Target::Edge(edge), _)) => pen.band(edge, size::GLOW, glow),
        Some((Target::Vertex(vertex), _)) => pen.dot(pen.point(vertex), ring(vertex), glow),
        Some((Target::Nothing, at)) if tool == Tool::Draw || held.is_some() => {
            pen.dot(at, size::VERTEX, glow)
        }
        _ => {}
    }
    if let (Tool::Draw, Some(from), Some((target, at))) = (tool, held, landing) {
        let to = if let Target::Vertex(vertex) = target {
            pen.point(vertex)
        } else {
            at
        };
        pen.stroke(
            Curve(vec![pen.point(from), to]),
            size::BLACK_EDGE,
            palette.blue,
        );
    }
    position
        .colours()
        .iter()
        .enumerate()
        .for_each(|(edge, &colour)| pen.edge(pen.curve(edge), colour, 1.0));
    (0..pen.sketch.points.len() as u32).for_each(|vertex| pen.vertex(vertex, Colour::Black));
    pen.terminals();
    pen.vertex_names(position.board());
}
