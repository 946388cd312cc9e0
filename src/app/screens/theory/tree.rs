//! The game tree, tier by tier from left to right. Branches open when they are pressed.

use std::collections::HashMap;

use bevy_egui::egui::{Align2, Pos2, Rect, ScrollArea, Stroke, Ui, Vec2, WidgetType, pos2, vec2};

use crate::app::table::diagram::NodeStyle;
use crate::app::theme::{Themed, Type, focus_ring, paint_text, pressable, size};
use crate::app::words::outcome_label;
use crate::rules::tree::{NodeId, Tree};
use crate::rules::{Game, GameState, Kind, Move, Outcome, Side};
use crate::text::msg;

const STEP: Vec2 = vec2(116.0, size::CONTROL);
const NODE: Vec2 = vec2(58.0, 30.0);
/// A longer play is lit only this far, which keeps the opened tree small.
const LONGEST_LIT: usize = 200;

#[derive(Default)]
pub(super) struct TreeView {
    tree: Option<Tree>,
    play: Option<Vec<Move>>,
    lit: Vec<NodeId>,
    scroll_to: Option<NodeId>,
}

impl TreeView {
    /// Lights up `play`, opening the tree along it.
    pub(super) fn show(&mut self, ui: &mut Ui, start: &GameState, play: &[Move]) {
        if self
            .tree
            .as_ref()
            .is_some_and(|tree| tree.node(Tree::ROOT).state != *start)
        {
            *self = Self::default();
        }
        let tree = self.tree.get_or_insert_with(|| Tree::new(start.clone()));
        if self.play.as_deref() != Some(play) {
            for &node in &self.lit {
                tree.close(node);
            }
            tree.open(Tree::ROOT);
            self.lit = tree.follow(&play[..play.len().min(LONGEST_LIT)]);
            self.play = Some(play.to_vec());
            self.scroll_to = self.lit.last().copied();
        }
        let area = ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let shown = area.show(ui, |ui| {
            let plot = Plot::new(ui, tree, &self.lit);
            if let Some(&at) = self
                .scroll_to
                .take()
                .and_then(|node| plot.places.get(&node))
            {
                ui.scroll_to_rect(Rect::from_center_size(at, STEP * vec2(2.4, 3.5)), None);
            }
            plot.draw(ui)
        });
        match shown.inner {
            Some(node) if tree.node(node).hidden() > 0 => {
                tree.open(node);
                self.scroll_to = Some(node);
            }
            Some(node) => tree.close(node),
            None => {}
        }
    }
}

/// Where the open nodes lie in the scrolled area.
struct Plot<'a> {
    tree: &'a Tree,
    lit: &'a [NodeId],
    rect: Rect,
    tiers: usize,
    order: Vec<NodeId>,
    places: HashMap<NodeId, Pos2>,
}

impl<'a> Plot<'a> {
    fn new(ui: &mut Ui, tree: &'a Tree, lit: &'a [NodeId]) -> Self {
        let placed = tree.layout();
        let columns = || placed.iter().map(|it| it.column);
        let (low, high) = (columns().fold(0.0, f64::min), columns().fold(0.0, f64::max));
        let tiers = placed.last().map_or(0, |it| tree.node(it.id).tier) + 1;
        let drawing = STEP * vec2(tiers as f32 + 0.8, (high - low) as f32 + 1.6);
        let (_, rect) =
            ui.allocate_space(drawing.max(ui.available_size() - Vec2::splat(size::PADDING)));
        let top = rect.center().y - drawing.y / 2.0 + 1.1 * STEP.y;
        let place = |id: NodeId, column: f64| {
            let tier = tree.node(id).tier as f32;
            pos2(
                rect.left() + STEP.x * (tier + 0.5),
                top + STEP.y * (column - low) as f32,
            )
        };
        Self {
            order: placed.iter().map(|it| it.id).collect(),
            places: placed
                .iter()
                .map(|it| (it.id, place(it.id, it.column)))
                .collect(),
            tree,
            lit,
            rect,
            tiers,
        }
    }

    fn root(&self) -> &GameState {
        &self.tree.node(Tree::ROOT).state
    }

    fn mover(&self, tier: usize) -> Side {
        Side::BOTH[(self.root().to_move() as usize + tier) % 2]
    }

    fn band(&self, tier: usize) -> Rect {
        let left = self.rect.left() + STEP.x * tier as f32;
        Rect::from_x_y_ranges(left..=left + STEP.x, self.rect.y_range())
    }

    /// Returns the node that was pressed.
    fn draw(&self, ui: &Ui) -> Option<NodeId> {
        for tier in (0..self.tiers).filter(|&tier| self.mover(tier) == Side::B) {
            ui.painter()
                .rect_filled(self.band(tier), 0.0, ui.palette().paper);
        }
        let mut pressed = None;
        for &id in &self.order {
            self.draw_branch(ui, id);
            let around = Rect::from_center_size(self.places[&id], 3.0 * STEP);
            if ui.is_rect_visible(around) && self.draw_node(ui, id) {
                pressed = Some(id);
            }
        }
        self.draw_headings(ui);
        pressed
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
            Stroke::new(size::RULE, ui.palette().faint)
        };
        let rim = vec2(NODE.x / 2.0, 0.0);
        ui.painter()
            .line_segment([self.places[&parent] + rim, self.places[&id] - rim], stroke);
    }

    /// Whether it was pressed.
    fn draw_node(&self, ui: &Ui, id: NodeId) -> bool {
        let (palette, node, kind) = (ui.palette(), self.tree.node(id), self.root().kind());
        let text = match (kind, node.from) {
            (Kind::Switching, Some((_, choice))) => self.root().move_label(choice),
            (Kind::Switching, None) => ui.say(&msg!("tree-now")),
            (Kind::Nim | Kind::Digraph, _) => node.state.label(),
        };
        let shape = Rect::from_center_size(self.places[&id], NODE);
        let target = Rect::from_center_size(shape.center(), vec2(NODE.x, STEP.y));
        let name = ui.say(&msg!("tree-node", name = text.as_str(), tier = node.tier));
        let response = pressable(
            ui,
            target,
            ui.id().with(id),
            node.branches > 0,
            WidgetType::Button,
            &name,
        );
        let outcome = node.state.outcome();
        let (colour, fill, ink) = match outcome.map(|it| palette.outcome(kind, it)) {
            Some(colour) => (colour, colour, palette.card),
            None => {
                let fill = if response.hovered() {
                    palette.rule
                } else {
                    palette.card
                };
                (palette.side(kind, node.state.to_move()), fill, palette.ink)
            }
        };
        let rim = if self.is_lit(id) {
            Stroke::new(3.0, palette.gold)
        } else {
            Stroke::new(1.4, colour)
        };
        let square = node.state.to_move() == Side::B;
        NodeStyle {
            square,
            fill,
            rim,
            ink,
        }
        .draw(ui.painter(), shape, &text);
        let has_room = self.lit.last() == Some(&id) || node.tier + 1 == self.tiers;
        let aside = match outcome {
            Some(Outcome::Win(side)) if !has_room => Some(kind.side_label(side)),
            Some(outcome) => Some(outcome_label(kind, outcome)),
            None => (node.hidden() > 0).then(|| msg!("tree-more", count = node.hidden())),
        };
        if let Some(aside) = aside {
            let width = if has_room {
                STEP.x
            } else {
                STEP.x - NODE.x - 6.0
            };
            let room =
                Rect::from_min_size(target.right_top() + vec2(5.0, 0.0), vec2(width, STEP.y));
            paint_text(
                ui,
                room,
                Align2::LEFT_CENTER,
                Type::Note,
                palette.soft_ink,
                &ui.say(&aside),
            );
        }
        focus_ring(ui, &response);
        response.clicked()
    }

    /// They stay at the top while the tree scrolls under them.
    fn draw_headings(&self, ui: &Ui) {
        let (palette, top) = (ui.palette(), ui.clip_rect().top().max(self.rect.top()));
        for tier in (0..self.tiers).filter(|&tier| ui.is_rect_visible(self.band(tier))) {
            let head = Rect::from_x_y_ranges(self.band(tier).x_range(), top..=top + size::LINE);
            let mover = self.mover(tier);
            let fill = if mover == Side::B {
                palette.paper
            } else {
                palette.card
            };
            ui.painter().rect_filled(head, 0.0, fill);
            let words = msg!(
                "tree-tier",
                tier = tier,
                side = self.root().kind().side_label(mover)
            );
            paint_text(
                ui,
                head,
                Align2::CENTER_CENTER,
                Type::Note,
                palette.soft_ink,
                &ui.say(&words),
            );
        }
    }
}
