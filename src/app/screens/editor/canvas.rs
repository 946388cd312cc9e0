//! The sheet that a board is drawn on, with the mouse or with a cursor that the arrow keys move.

use bevy_egui::egui::{
    Align2, EventFilter, Key, PointerButton, Pos2, Response, Sense, Stroke, Ui, WidgetType,
};

use super::drawing::{draw_board, draw_sheet};
use super::tools::{Target, Tool};
use crate::app::theme::{Themed, Type, announce, hold_focus, paint_text, segments, shortcut, size};
use crate::app::view::curve::{arrows, nearest};
use crate::app::view::pen::Pen;
use crate::app::view::sketch::{Sketch, Viewpoint};
use crate::app::view::{click_point, confirmed, is_steering};
use crate::graph::Point;
use crate::rules::switching::Position;
use crate::session::{Document, Draft};
use crate::text::msg;

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) free_hand: bool,
    /// `None` fits the board anew.
    pub(super) view: Option<Viewpoint>,
    tool: Tool,
    held: Option<u32>,
    cursor: Point,
    /// The draft as last drawn, with what is derived from it.
    shown: Option<(Draft, Position, Sketch)>,
}

impl Canvas {
    pub(super) fn drop_selection_on_escape(&mut self, ui: &Ui) {
        self.held.take_if(|_| shortcut(ui, Key::Escape));
    }

    pub(super) fn position(&self) -> Option<&Position> {
        self.shown.as_ref().map(|(_, position, _)| position)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, document: &mut Document) {
        let before = self.tool;
        segments(
            ui,
            &mut self.tool,
            &Tool::ALL.map(|(tool, name, _)| (tool, msg!(format!("tool-{name}")))),
        );
        for (tool, name, key) in Tool::ALL {
            self.tool = if shortcut(ui, key) { tool } else { self.tool };
            if tool == before {
                let foot = (ui.max_rect().center_bottom(), Align2::CENTER_BOTTOM);
                paint_text(
                    ui,
                    foot,
                    ui.max_rect().width(),
                    Type::Small,
                    ui.palette().soft_ink,
                    &ui.say(&msg!(format!("tool-{name}-help"))),
                );
            }
        }
        if self
            .shown
            .as_ref()
            .is_none_or(|(draft, ..)| draft != document.draft())
        {
            let position = document.draft().position();
            let sketch = Sketch::new(position.board());
            self.shown = Some((document.draft().clone(), position, sketch));
        }
        let Some((_, position, sketch)) = &self.shown else {
            return;
        };
        self.held
            .take_if(|held| self.tool != before || *held as usize >= sketch.points.len());
        let rect = ui
            .available_rect_before_wrap()
            .with_max_y(ui.max_rect().bottom() - size::LINE);
        let response = ui.interact(rect, ui.id().with("sheet"), Sense::click_and_drag());
        announce(&response, WidgetType::Other, &msg!("editor-sheet"));
        hold_focus(ui, &response);
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let fitted = sketch.fitted(rect.shrink(1.5 * size::BOARD_MARGIN));
        let mut view = self.view.unwrap_or_else(|| {
            self.cursor = Draft::snap(fitted.focus);
            // A blank sheet leaves room to draw in.
            let largest = if sketch.curves.is_empty() {
                80.0
            } else {
                140.0
            };
            Viewpoint {
                scale: fitted.scale.min(largest),
                ..fitted
            }
        });
        view.zoom(ui, &response, fitted.scale.min(10.0)..=400.0);

        let steering = is_steering(ui, &response);
        for direction in arrows(ui).into_iter().filter(|_| steering) {
            self.cursor = Draft::snap([
                self.cursor[0] + f64::from(direction.x) * Draft::GRID,
                self.cursor[1] - f64::from(direction.y) * Draft::GRID,
            ]);
            if !rect
                .shrink(size::GAP)
                .contains(view.project(rect.center(), self.cursor))
            {
                view.focus = self.cursor;
            }
        }
        draw_sheet(ui, rect, view, self.free_hand);
        let pen = Pen::new(ui, rect, sketch, view);
        let keyed = steering.then(|| view.project(rect.center(), self.cursor));
        let pointer = keyed
            .or(response.hover_pos())
            .or(response.interact_pointer_pos());
        // The cursor moves in whole steps, so it has to reach what lies between them.
        let reach = size::REACH.max(if steering {
            0.72 * (Draft::GRID * view.scale) as f32
        } else {
            0.0
        });
        let aim = |tool: Tool, at: Pos2| {
            let point = view.unproject(rect.center(), at);
            (
                target(&pen, at, reach, tool.picks_edges()),
                if self.free_hand {
                    point.map(|it| (it * 100.0).round() / 100.0)
                } else {
                    Draft::snap(point)
                },
            )
        };
        let landing = pointer
            .map(|at| aim(self.tool, at))
            .map(|(target, point)| (target, view.project(rect.center(), point)));
        draw_board(&pen, position, self.tool, self.held, landing);
        keyed.map(|at| {
            pen.painter.circle_stroke(
                at,
                size::BADGE + 4.0,
                Stroke::new(size::RIM, pen.palette.blue),
            )
        });
        self.held = act(ui, &response, document, (self.tool, self.held), keyed, aim);
        if self.held.is_none() && !response.drag_stopped() {
            view.pan(response.drag_delta());
        }
        self.view = Some(view);
    }
}

/// Returns the vertex that is held afterwards. A drag from a vertex is two presses in one.
fn act(
    ui: &Ui,
    response: &Response,
    document: &mut Document,
    (tool, held): (Tool, Option<u32>),
    keyed: Option<Pos2>,
    aim: impl Fn(Tool, Pos2) -> (Target, Point),
) -> Option<u32> {
    let pointer = response.interact_pointer_pos();
    let mut press = |tool: Tool, held, at: Pos2| {
        let (target, point) = aim(tool, at);
        document.continue_gesture(|draft| tool.press(draft, held, target, point))
    };
    if response.drag_started_by(PointerButton::Primary) && matches!(tool, Tool::Draw | Tool::Move) {
        let origin = ui.input(|input| input.pointer.press_origin())?;
        return matches!(aim(tool, origin).0, Target::Vertex(_))
            .then(|| press(tool, None, origin))?;
    }
    if response.dragged() {
        pointer
            .filter(|_| tool == Tool::Move && held.is_some())
            .map(|at| press(tool, held, at));
        return held;
    }
    let erased = pointer
        .filter(|_| response.secondary_clicked())
        .or(keyed.filter(|_| shortcut(ui, Key::Delete)));
    let dropped = pointer.filter(|_| response.drag_stopped() && held.is_some());
    let held = match (
        erased,
        click_point(ui, response)
            .or(dropped)
            .or(keyed.filter(|_| confirmed(ui, response))),
    ) {
        (Some(at), _) => press(Tool::Erase, None, at),
        (None, Some(at)) => press(tool, held, at),
        (None, None) => return held,
    };
    document.end_gesture();
    ui.ctx().request_repaint();
    held
}

fn target(pen: &Pen, at: Pos2, reach: f32, with_edges: bool) -> Target {
    let distance = |&vertex: &u32| pen.point(vertex).distance(at);
    let closest =
        (0..pen.sketch.points.len() as u32).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let edges = (0..pen.sketch.curves.len())
        .filter(|_| with_edges)
        .map(|edge| (edge, pen.curve(edge)));
    let edge = nearest(edges, at).map(Target::Edge);
    let reach = if edge.is_some() {
        reach * pen.unit.max(0.5)
    } else {
        reach
    };
    closest
        .filter(|it| distance(it) <= reach)
        .map(Target::Vertex)
        .or(edge)
        .unwrap_or(Target::Nothing)
}
