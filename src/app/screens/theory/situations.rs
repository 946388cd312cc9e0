//! The digraph of situations, each marked won, lost or drawn, with the play so far traced on it.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Pos2, Rect, ScrollArea, Stroke, Ui, Vec2, pos2, vec2};

use crate::app::job::Memo;
use crate::app::theme::{Palette, Themed, Type, label, paint_text, size};
use crate::app::view::curve::Curve;
use crate::app::view::diagram::{Node, arc, arrow};
use crate::app::words::outcome_label;
use crate::rules::{Game, GameState, Kind, Move, Side};
use crate::solver::finite::situations::{Mark, Situations};
use crate::text::{Message, msg};

/// More than this is no picture any more.
const MOST_DRAWN: usize = 600;
const MOST_ARCS: usize = 400;

#[derive(Default)]
pub(super) struct SituationsView {
    memo: Memo<GameState, Result<Arc<Situations>, Message>>,
    shown: Option<usize>,
}

fn node(palette: &Palette, mark: Mark) -> Node {
    let rim = Stroke::new(size::RULE, palette.soft_ink);
    let (square, fill, ink) = match mark {
        Mark::Lost => (true, palette.ink, palette.card),
        Mark::Won => (false, palette.card, palette.ink),
        Mark::Drawn => (true, palette.rule, palette.ink),
        Mark::Depends => (false, palette.rule, palette.ink),
    };
    Node {
        square,
        fill,
        rim,
        ink,
    }
}

impl SituationsView {
    pub(super) fn map(&mut self, start: &GameState) -> Option<Result<Arc<Situations>, Message>> {
        self.memo
            .get(start, |start, _| {
                Situations::new(start, MOST_DRAWN).map(Arc::new)
            })
            .cloned()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, start: &GameState, play: &[Move]) {
        let map = match self.map(start) {
            Some(Ok(map)) => map,
            Some(Err(cause)) => {
                label(ui, Type::Note, &msg!("theory-too-large", cause = cause));
                return;
            }
            None => return,
        };
        let room = ui.available_size() - vec2(0.0, size::LINE + size::GAP / 2.0);
        let area = ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(room.y);
        area.show(ui, |ui| {
            self.draw(ui, &map, play, room - Vec2::splat(size::GAP + 2.0))
        });
        legend(ui, &map);
    }

    fn draw(&mut self, ui: &mut Ui, map: &Situations, play: &[Move], room: Vec2) {
        let palette = ui.palette();
        let [last_tier, top] = map.reach().map(|it| it as f32);
        let letters = map
            .vertices()
            .map(|it| it.state.label().chars().count())
            .max()
            .unwrap_or(1)
            .min(12);
        let (cells, one_row) = (vec2(last_tier + 1.0, 2.0 * top + 1.0), top == 0.0);
        let height = (room.y / cells.y - 6.0)
            .min(room.x / cells.x - 8.0)
            .clamp(22.0, size::CONTROL);
        let shape = vec2(height.max(8.0 + 7.0 * letters as f32), height);
        let names = vec2(
            if map.vertex(0).state.kind() == Kind::Digraph {
                size::RESULT_LABEL
            } else {
                0.0
            },
            0.0,
        );
        let step =
            ((room - names) / cells).max(shape + vec2(if one_row { 4.0 } else { 22.0 }, 4.0));
        let (_, rect) = ui.allocate_space(step * cells + names);
        let middle = if one_row {
            rect.bottom() - height
        } else {
            rect.center().y
        };
        let place = |index: usize| {
            let [x, y] = map.vertex(index).point;
            pos2(
                rect.left() + step.x * (x as f32 + 0.5),
                middle - step.y * y as f32,
            )
        };
        let plain = |from: usize, to: usize| {
            let skipped = (map.vertex(to).point[0] - map.vertex(from).point[0]) as f32 - 1.0;
            let bow = if one_row {
                (30.0 * skipped.sqrt() * 1.2).min(room.y - 1.5 * height)
            } else {
                (8.0 * skipped).min(step.y / 2.0)
            };
            arc(place(from), place(to), bow)
        };
        let point = |curve, stroke| arrow(ui.painter(), curve, shape.x / 2.0 + 1.0, stroke);
        // An arrow through a situation would seem to stop there.
        let link = |from: usize, to: usize, width: f32, colour| {
            let detours = [0.5, -0.5, 1.0, -1.0, 1.5, -1.5]
                .into_iter()
                .filter(|_| !one_row);
            let curves = detours.map(|bow| arc(place(from), place(to), bow * step.y));
            let between = |at: &Pos2| place(from).x < at.x && at.x < place(to).x;
            let others: Vec<Pos2> = (0..map.vertices().len())
                .map(place)
                .filter(between)
                .collect();
            let crossed = |curve: &Curve| {
                others
                    .iter()
                    .filter(|&&at| curve.distance(at) < 0.6 * shape.y)
                    .count()
            };
            let clearest = std::iter::once(plain(from, to))
                .chain(curves)
                .min_by_key(crossed);
            clearest
                .into_iter()
                .for_each(|curve| point(curve, Stroke::new(width, colour)));
        };
        let all = || {
            map.vertices()
                .enumerate()
                .flat_map(|(from, it)| it.arcs.iter().map(move |arc| (from, arc.1)))
        };
        if all().count() <= MOST_ARCS {
            all().for_each(|(from, to)| point(plain(from, to), Stroke::new(1.0, palette.rule)));
        }
        let trace = map.trace(play);
        let here = trace[trace.len() - 1];
        for &(_, to) in &map.vertex(here).arcs {
            let mover = Side::BOTH[(map.vertex(0).state.to_move() as usize + play.len()) % 2];
            let value =
                map.vertex(here).values[mover as usize].filter(|value| value.worth(mover) >= 0);
            let keeps = value.is_some() && map.vertex(to).values[mover.other() as usize] == value;
            link(
                here,
                to,
                if keeps { 3.0 } else { 1.2 },
                if keeps { palette.gold } else { palette.faint },
            );
        }
        trace
            .windows(2)
            .for_each(|pair| link(pair[0], pair[1], 3.0, palette.ink));
        for (index, vertex) in map.vertices().enumerate() {
            let (mut node, rect) = (
                node(palette, vertex.mark()),
                Rect::from_center_size(place(index), shape),
            );
            if trace.contains(&index) {
                node.rim = Stroke::new(2.5, palette.ink);
            }
            if index == here {
                node.rim = Stroke::new(3.5, palette.gold);
                (self.shown.replace(here) != Some(here))
                    .then(|| ui.scroll_to_rect(rect.expand(3.0 * step.x.min(40.0)), None));
            }
            node.draw(ui, rect, &vertex.state.label());
            // On a digraph a final situation names its winner, whoever is to move.
            if let (GameState::Digraph(_), Some(result)) = (&vertex.state, vertex.state.outcome()) {
                let words = ui.say(&outcome_label(vertex.state.kind(), result));
                paint_text(
                    ui,
                    (rect.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER),
                    size::RESULT_LABEL,
                    Type::Small,
                    palette.soft_ink,
                    &words,
                );
            }
        }
    }
}

fn legend(ui: &mut Ui, map: &Situations) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::LINE));
    let all = [
        (Mark::Lost, "mark-lost"),
        (Mark::Won, "mark-won"),
        (Mark::Drawn, "mark-drawn"),
        (Mark::Depends, "mark-depends"),
    ];
    let used: Vec<_> = all
        .into_iter()
        .filter(|(mark, _)| map.vertices().any(|it| it.mark() == *mark))
        .collect();
    let mut at = line.left_center();
    for (order, &(mark, key)) in used.iter().enumerate() {
        node(ui.palette(), mark).draw(
            ui,
            Align2::LEFT_CENTER.anchor_size(at, Vec2::splat(12.0)),
            "",
        );
        let width = (line.right() - at.x) / (used.len() - order) as f32 - 20.0;
        let words = paint_text(
            ui,
            (at + vec2(18.0, 0.0), Align2::LEFT_CENTER),
            width,
            Type::Small,
            ui.palette().soft_ink,
            &ui.say(&msg!(key)),
        );
        at.x = words.right() + size::MARGIN / 2.0;
    }
}
