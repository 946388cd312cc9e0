//! The digraph of situations, each marked won, lost or drawn, with the play so far traced on it.

mod horseshoe;
mod plot;

use egui::{Rect, ScrollArea, Stroke, Ui, Vec2, vec2};

use super::marks::{legend, style};
use crate::app::board::diagram::arrow;
use crate::app::theme::{Themed, Type, label, left_text, size};
use plot::Plot;
use shannon_core::games::theory::situations::Mark;
use shannon_core::games::theory::situations::Situations;
use shannon_core::games::{Move, Rules, Side};
use shannon_core::text::{Message, msg};

const MOST_ARCS: usize = 400;

#[derive(Default)]
pub(super) struct SituationsView {
    /// The situation that was last scrolled to.
    followed: Option<usize>,
}

impl SituationsView {
    pub(super) fn show(&mut self, ui: &mut Ui, map: &Result<Situations, Message>, play: &[Move]) {
        let map = match map {
            Ok(map) => map,
            Err(cause) => {
                let reason = msg!("theory-too-large", cause = cause.clone());
                label(ui, Type::Note, &reason);
                return;
            }
        };
        let legend_height = legend(ui, ui.max_rect(), |mark| {
            map.vertices().any(|it| it.mark() == mark)
        });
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
                let around = plot.node(here.unwrap_or(0)).expand(100.0);
                ui.scroll_to_rect(around, None);
            }
        });
    }
}

impl Plot<'_> {
    fn draw_arcs(&self, ui: &Ui, trace: &[usize]) {
        let (palette, map) = (ui.palette(), self.map);
        let draw = |curve, width: f32, colour| {
            let stroke = Stroke::new(width, colour);
            arrow(ui.painter(), curve, self.shape.x / 2.0 + 1.0, stroke);
        };
        if map.vertices().map(|it| it.arcs.len()).sum::<usize>() <= MOST_ARCS {
            // In a single row they lie so thick that they must stay in the background.
            let colour = if self.is_row() {
                palette.rule
            } else {
                palette.faint
            };
            for (from, vertex) in map.vertices().enumerate() {
                for &(_, to) in &vertex.arcs {
                    draw(self.plain_arc(from, to), self.shape.y / 32.0, colour);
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
            if let (Mark::Final, Some(result)) = (vertex.mark(), vertex.state.outcome()) {
                let words = ui.say(&result.label(vertex.state.kind()));
                let beside = rect.right_top() + vec2(5.0, 0.0);
                let room =
                    Rect::from_min_size(beside, vec2(1.3 * size::RESULT_LABEL, rect.height()));
                left_text(ui, room, Type::Note, &words);
            }
        }
    }
}
