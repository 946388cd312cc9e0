//! The digraph of situations, each marked won, lost or drawn, with the play so far traced on it.

use bevy_egui::egui::{Align2, Pos2, Rect, ScrollArea, Stroke, Ui, Vec2, pos2, vec2};

use crate::app::table::curve::Curve;
use crate::app::table::diagram::{NodeStyle, arc, arrow};
use crate::app::theme::{Palette, Themed, Type, label, paint_text, size, text_width};
use crate::app::words::outcome_label;
use crate::graph::Point;
use crate::rules::{Game, Kind, Move, Side};
use crate::solver::finite::situations::{Mark, Situations};
use crate::text::{Message, msg};

const MOST_ARCS: usize = 400;

#[derive(Default)]
pub(super) struct SituationsView {
    /// The situation that was last scrolled to.
    followed: Option<usize>,
}

fn style(palette: &Palette, mark: Mark) -> NodeStyle {
    let (square, fill, ink) = match mark {
        Mark::Lost => (true, palette.ink, palette.card),
        Mark::Won => (false, palette.card, palette.ink),
        Mark::Drawn => (true, palette.rule, palette.ink),
        Mark::Depends => (false, palette.rule, palette.ink),
        Mark::Final => (true, palette.card, palette.ink),
    };
    let rim = Stroke::new(size::RULE, palette.soft_ink);
    NodeStyle {
        square,
        fill,
        rim,
        ink,
    }
}

impl SituationsView {
    pub(super) fn show(&mut self, ui: &mut Ui, map: &Result<Situations, Message>, play: &[Move]) {
        let map = match map {
            Ok(map) => map,
            Err(cause) => {
                label(
                    ui,
                    Type::Note,
                    &msg!("theory-too-large", cause = cause.clone()),
                );
                return;
            }
        };
        let legend_height = legend(ui, map);
        let room = ui.available_size() - vec2(0.0, legend_height);
        let area = ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(room.y);
        area.show(ui, |ui| {
            let plot = Plot::new(ui, map, room - Vec2::splat(size::PADDING));
            let trace = map.trace(play);
            plot.draw_arcs(ui, &trace);
            plot.draw_situations(ui, &trace);
            let here = trace.last().copied();
            if self.followed != here {
                self.followed = here;
                let around = plot
                    .node(here.unwrap_or(0))
                    .expand(3.0 * plot.step.x.min(40.0));
                ui.scroll_to_rect(around, None);
            }
        });
    }
}

/// Where the situations lie in the scrolled area.
struct Plot<'a> {
    map: &'a Situations,
    origin: Pos2,
    step: Vec2,
    shape: Vec2,
    /// For a single row, how high an arc may bow over it.
    headroom: Option<f32>,
}

impl<'a> Plot<'a> {
    fn new(ui: &mut Ui, map: &'a Situations, room: Vec2) -> Self {
        let [last_tier, top] = map.reach().map(|it| it as f32);
        let (cells, is_one_row) = (vec2(last_tier + 1.0, 2.0 * top + 1.0), top == 0.0);
        let widths = map
            .vertices()
            .map(|it| text_width(ui, Type::Tag, &it.state.label()));
        let widest = widths.fold(0.0, f32::max).min(110.0);
        let height = (room.y / cells.y - 6.0)
            .min(room.x / cells.x - 8.0)
            .clamp(24.0, 32.0);
        let shape = vec2(height.max(widest + 8.0), height);
        let has_results = map.vertex(0).state.kind() == Kind::Digraph;
        let results = vec2(
            if has_results {
                1.3 * size::RESULT_LABEL
            } else {
                0.0
            },
            0.0,
        );
        let least_step = shape + vec2(if is_one_row { 4.0 } else { 22.0 }, 4.0);
        let step = ((room - results) / cells).max(least_step);
        let (_, rect) = ui.allocate_space(step * cells + results);
        let middle = if is_one_row {
            rect.bottom() - height
        } else {
            rect.center().y
        };
        Self {
            map,
            origin: pos2(rect.left() + step.x / 2.0, middle),
            step,
            shape,
            headroom: is_one_row.then_some(room.y - 1.5 * height),
        }
    }

    fn place(&self, index: usize) -> Pos2 {
        self.on_screen(self.map.vertex(index).point)
    }

    fn on_screen(&self, [x, y]: Point) -> Pos2 {
        self.origin + self.step * vec2(x as f32, -y as f32)
    }

    fn node(&self, index: usize) -> Rect {
        Rect::from_center_size(self.place(index), self.shape)
    }

    fn plain_arc(&self, from: usize, to: usize) -> Curve {
        if let Some(route) = self.map.route(from, to) {
            return Curve(route.iter().map(|&it| self.on_screen(it)).collect());
        }
        let skipped = (self.map.vertex(to).point[0] - self.map.vertex(from).point[0]) as f32 - 1.0;
        let bow = match self.headroom {
            Some(headroom) => (36.0 * skipped.sqrt()).min(headroom),
            None => (8.0 * skipped).min(self.step.y / 2.0),
        };
        arc(self.place(from), self.place(to), bow)
    }

    /// An arrow through a situation would seem to stop there.
    fn clear_arc(&self, from: usize, to: usize) -> Curve {
        if self.map.route(from, to).is_some() {
            return self.plain_arc(from, to);
        }
        let (start, end) = (self.place(from), self.place(to));
        let places = (0..self.map.vertices().len()).map(|index| self.place(index));
        let between: Vec<Pos2> = places.filter(|at| start.x < at.x && at.x < end.x).collect();
        let crossings = |curve: &Curve| {
            between
                .iter()
                .filter(|&&at| curve.distance(at) < 0.6 * self.shape.y)
                .count()
        };
        let bows = [0.5, -0.5, 1.0, -1.0, 1.5, -1.5]
            .into_iter()
            .filter(|_| self.headroom.is_none());
        let detours = bows.map(|bow| arc(start, end, bow * self.step.y));
        detours.fold(self.plain_arc(from, to), |best, detour| {
            std::cmp::min_by_key(best, detour, crossings)
        })
    }

    fn draw_arcs(&self, ui: &Ui, trace: &[usize]) {
        let (palette, map) = (ui.palette(), self.map);
        let draw = |curve, width: f32, colour| {
            arrow(
                ui.painter(),
                curve,
                self.shape.x / 2.0 + 1.0,
                Stroke::new(width, colour),
            );
        };
        if map.vertices().map(|it| it.arcs.len()).sum::<usize>() <= MOST_ARCS {
            for (from, vertex) in map.vertices().enumerate() {
                for &(_, to) in &vertex.arcs {
                    draw(self.plain_arc(from, to), 1.0, palette.rule);
                }
            }
        }
        let here = trace[trace.len() - 1];
        let mover = Side::BOTH[(map.vertex(0).state.to_move() as usize + trace.len() - 1) % 2];
        let value = map.vertex(here).values[mover as usize].filter(|it| it.worth(mover) >= 0);
        for &(_, to) in &map.vertex(here).arcs {
            if value.is_some() && map.vertex(to).values[mover.other() as usize] == value {
                draw(self.clear_arc(here, to), 3.0, palette.gold);
            } else {
                draw(self.clear_arc(here, to), 1.2, palette.faint);
            }
        }
        for pair in trace.windows(2) {
            draw(self.clear_arc(pair[0], pair[1]), 3.0, palette.ink);
        }
    }

    fn draw_situations(&self, ui: &Ui, trace: &[usize]) {
        let palette = ui.palette();
        for (index, vertex) in self.map.vertices().enumerate() {
            let (mut style, rect) = (style(palette, vertex.mark()), self.node(index));
            if trace.last() == Some(&index) {
                style.rim = Stroke::new(3.5, palette.gold);
            } else if trace.contains(&index) {
                style.rim = Stroke::new(2.5, palette.ink);
            }
            style.draw(ui.painter(), rect, &vertex.state.label());
            // On a digraph a final situation names its winner, whoever is to move.
            if let (Kind::Digraph, Some(result)) = (vertex.state.kind(), vertex.state.outcome()) {
                let words = ui.say(&outcome_label(Kind::Digraph, result));
                let beside = rect.right_top() + vec2(5.0, 0.0);
                let room =
                    Rect::from_min_size(beside, vec2(1.3 * size::RESULT_LABEL, rect.height()));
                paint_text(
                    ui,
                    room,
                    Align2::LEFT_CENTER,
                    Type::Note,
                    palette.soft_ink,
                    &words,
                );
            }
        }
    }
}

/// At the foot of `ui`, in as many lines as it needs. Returns its height.
fn legend(ui: &Ui, map: &Situations) -> f32 {
    const SWATCH: f32 = 18.0;
    let all = [
        (Mark::Lost, "mark-lost"),
        (Mark::Won, "mark-won"),
        (Mark::Drawn, "mark-drawn"),
        (Mark::Depends, "mark-depends"),
    ];
    let (room, palette) = (ui.max_rect().shrink2(vec2(4.0, 0.0)), ui.palette());
    let (mut entries, mut offset) = (Vec::new(), Vec2::ZERO);
    for (mark, key) in all {
        if map.vertices().any(|it| it.mark() == mark) {
            let words = ui.say(&msg!(key));
            let width = SWATCH + text_width(ui, Type::Note, &words);
            if offset.x > 0.0 && offset.x + width > room.width() {
                offset = vec2(0.0, offset.y + size::LINE);
            }
            entries.push((mark, words, offset, width));
            offset.x += width + size::PADDING;
        }
    }
    let height = offset.y + size::LINE;
    for (mark, words, offset, width) in entries {
        let corner = room.left_bottom() + offset - vec2(0.0, height);
        let line = Rect::from_min_size(corner, vec2(width, size::LINE));
        let swatch = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(12.0), line);
        style(palette, mark).draw(ui.painter(), swatch, "");
        let line = line.with_min_x(line.left() + SWATCH);
        paint_text(
            ui,
            line,
            Align2::LEFT_CENTER,
            Type::Note,
            palette.soft_ink,
            &words,
        );
    }
    height
}
