//! Draws the open vertices of a tree, and finds the one that is pressed.

use egui::{Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetType, vec2};

use super::faces::Faces;
use super::plot::Plot;
use crate::app::screens::theory::marks::{meaning, style};
use crate::app::theme::{
    Themed, Type, announce, centred_text, focus_ring, left_text, pressable, size, text_width,
};
use shannon_core::games::theory::situations::Mark;
use shannon_core::games::theory::tree::{NodeId, Tree};
use shannon_core::games::{GameState, Rules, Side};
use shannon_core::text::msg;

pub(super) struct Drawing<'a> {
    pub(super) tree: &'a Tree,
    pub(super) plot: &'a Plot,
    pub(super) lit: &'a [NodeId],
    pub(super) rect: Rect,
}

impl Drawing<'_> {
    /// Returns the vertex that was pressed.
    pub(super) fn draw(&self, ui: &Ui, faces: &mut Faces) -> Option<NodeId> {
        if !ui.clip_rect().is_positive() {
            return None;
        }
        for tier in (0..self.plot.tiers).filter(|&tier| self.mover(tier) == Side::B) {
            ui.painter()
                .rect_filled(self.band(tier), 0.0, ui.palette().paper);
        }
        for &id in self.plot.vertices.keys() {
            self.draw_branch(ui, id);
        }
        let mut pressed = None;
        for (&id, (_, name)) in &self.plot.vertices {
            // With its neighbours, so that the keys can move on to them.
            let around = Rect::from_center_size(self.place(id), 3.0 * self.plot.step);
            if ui.is_rect_visible(around) && self.draw_vertex(ui, id, name, faces) {
                pressed = Some(id);
            }
        }
        self.draw_headings(ui);
        pressed
    }

    fn root(&self) -> &GameState {
        &self.tree.node(Tree::ROOT).state
    }

    fn place(&self, id: NodeId) -> Pos2 {
        self.rect.min + self.plot.place(id)
    }

    fn mover(&self, tier: usize) -> Side {
        Side::BOTH[(self.root().to_move() as usize + tier) % 2]
    }

    fn band(&self, tier: usize) -> Rect {
        let left = self.rect.left() + self.plot.step.x * tier as f32;
        Rect::from_x_y_ranges(left..=left + self.plot.step.x, self.rect.y_range())
    }

    fn is_lit(&self, id: NodeId) -> bool {
        self.lit.get(self.tree.node(id).tier) == Some(&id)
    }

    fn draw_branch(&self, ui: &Ui, id: NodeId) {
        let Some((parent, _)) = self.tree.node(id).from else {
            return;
        };
        let stroke = if self.is_lit(id) {
            Stroke::new(3.5, ui.palette().gold)
        } else {
            Stroke::new(1.2, ui.palette().soft_ink)
        };
        // Between close tiers the lines would be upright, unless they start under the vertices.
        let is_close = self.plot.step.x - self.plot.shape.x < size::MARGIN;
        let rim = if is_close {
            Vec2::ZERO
        } else {
            vec2(self.plot.shape.x / 2.0, 0.0)
        };
        let ends = [self.place(parent) + rim, self.place(id) - rim];
        if ui.is_rect_visible(Rect::from_two_pos(ends[0], ends[1])) {
            ui.painter().line_segment(ends, stroke);
        }
    }

    /// Whether it was pressed.
    fn draw_vertex(&self, ui: &Ui, id: NodeId, name: &str, faces: &mut Faces) -> bool {
        let (palette, mark) = (ui.palette(), faces.mark(self.tree, id));
        let shape = Rect::from_center_size(self.place(id), self.plot.shape);
        let response = self.sense(ui, id, name, mark);
        let mut style = style(palette, mark.unwrap_or(Mark::Depends));
        if self.is_lit(id) {
            style.rim = Stroke::new(3.0, palette.gold);
        } else if response.hovered() && self.tree.node(id).branches > 0 {
            style.rim = Stroke::new(size::RIM, palette.blue);
        }
        self.draw_what_follows(ui, id, shape.right_center());
        style.draw(ui.painter(), shape, name);
        focus_ring(ui, &response);
        response.clicked()
    }

    /// Where the vertices have closed up, the keys have the buttons for whole tiers.
    fn sense(&self, ui: &Ui, id: NodeId, name: &str, mark: Option<Mark>) -> Response {
        let (node, key) = (self.tree.node(id), ui.id().with(id));
        let cell = Rect::from_center_size(self.place(id), self.plot.step);
        let mut spoken = msg!("tree-node", name = name, tier = node.tier);
        if let Some(meaning) = mark.and_then(meaning) {
            spoken = msg!("tree-marked-node", node = spoken, mark = meaning);
        }
        if self.plot.step.min_elem() >= size::CONTROL {
            let (opens, spoken) = (node.branches > 0, ui.say(&spoken));
            return pressable(ui, cell, key, opens, WidgetType::Button, &spoken);
        }
        let response = ui.interact(cell, key, Sense::CLICK);
        announce(&response, WidgetType::Button, &spoken);
        response
    }

    /// What lies beyond a vertex: the result, or stubs for the branches that are not on show.
    fn draw_what_follows(&self, ui: &Ui, id: NodeId, rim: Pos2) {
        let node = self.tree.node(id);
        let words = match node.state.outcome() {
            Some(outcome) => outcome.label(self.root().kind()),
            None if node.hidden() == 0 => return,
            None if node.children().is_empty() => return self.draw_stubs(ui, rim, node.branches),
            None => {
                let more = ui.say(&msg!("tree-more", count = node.hidden()));
                let room = Rect::from_center_size(rim, vec2(size::RESULT_LABEL, 0.0));
                let room =
                    room.translate(vec2(-self.plot.shape.x / 2.0, self.plot.step.y / 2.0 + 4.0));
                centred_text(ui, room, Type::Note, &more);
                return;
            }
        };
        let words = ui.say(&words);
        let width = text_width(ui, Type::Note, &words) + size::GAP;
        if !self.plot.is_taken_beside(id, width) {
            let room = Rect::from_min_size(rim + vec2(6.0, 0.0), vec2(width, 0.0));
            left_text(ui, room, Type::Note, &words);
        }
    }

    fn draw_stubs(&self, ui: &Ui, rim: Pos2, branches: u64) {
        let count = branches.min(3) as usize;
        let length = (0.5 * (self.plot.step.x - self.plot.shape.x)).min(12.0);
        let stroke = Stroke::new(1.2, ui.palette().faint);
        for index in 0..count {
            let angle = 0.55 * (index as f32 - (count - 1) as f32 / 2.0);
            ui.painter()
                .line_segment([rim, rim + Vec2::angled(angle) * length], stroke);
        }
    }

    /// They stay at the top while the tree scrolls under them.
    fn draw_headings(&self, ui: &Ui) {
        let (palette, top) = (ui.palette(), ui.clip_rect().top().max(self.rect.top()));
        let side = |tier| self.root().kind().side_label(self.mover(tier));
        let in_full = |tier: usize| ui.say(&msg!("tree-tier", tier = tier, side = side(tier)));
        let mut last_two = self.plot.tiers.saturating_sub(2)..self.plot.tiers;
        let fits = |tier| text_width(ui, Type::Note, &in_full(tier)) + 4.0 <= self.plot.step.x;
        let has_room = last_two.all(fits);
        for tier in (0..self.plot.tiers).filter(|&tier| ui.is_rect_visible(self.band(tier))) {
            let head = Rect::from_x_y_ranges(self.band(tier).x_range(), top..=top + size::LINE);
            let fill = match self.mover(tier) {
                Side::A => palette.card,
                Side::B => palette.paper,
            };
            ui.painter().rect_filled(head, 0.0, fill);
            let words = if has_room {
                in_full(tier)
            } else {
                ui.say(&side(tier))
            };
            centred_text(ui, head, Type::Note, &words);
        }
    }
}
