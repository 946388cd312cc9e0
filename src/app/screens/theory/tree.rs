//! The game tree, tier by tier from left to right. Branches open when they are pressed.

use std::collections::HashMap;

use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetType, pos2, vec2};

use crate::app::theme::{Themed, Type, announce, focus_ring, paint_text, size};
use crate::app::view::diagram::Node;
use crate::app::words::outcome_label;
use crate::rules::tree::{NodeId, Tree};
use crate::rules::{Game, GameState, Kind, Move, Outcome, Side};
use crate::text::msg;

const STEP: Vec2 = vec2(104.0, 32.0);
const NODE: Vec2 = vec2(50.0, 24.0);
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
            self.lit.iter().for_each(|&node| tree.close(node));
            tree.open(Tree::ROOT);
            self.lit = tree.follow(&play[..play.len().min(LONGEST_LIT)]);
            (self.play, self.scroll_to) = (Some(play.to_vec()), self.lit.last().copied());
        }
        let area = ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let pressed = area
            .show(ui, |ui| draw(ui, tree, &self.lit, self.scroll_to.take()))
            .inner;
        match pressed {
            Some(node) if tree.node(node).hidden() > 0 => {
                tree.open(node);
                self.scroll_to = Some(node);
            }
            Some(node) => tree.close(node),
            None => {}
        }
    }
}

fn draw(ui: &mut Ui, tree: &Tree, lit: &[NodeId], scroll_to: Option<NodeId>) -> Option<NodeId> {
    let (palette, placed, root) = (ui.palette(), tree.layout(), &tree.node(Tree::ROOT).state);
    let (low, high) = placed.iter().fold((0.0, 0.0), |(low, high), it| {
        (it.column.min(low), it.column.max(high))
    });
    let tiers = placed.last().map_or(0, |it| tree.node(it.id).tier) + 1;
    let drawing = STEP * vec2(tiers as f32 + 0.6, (high - low) as f32 + 2.0);
    let (_, rect) =
        ui.allocate_space(drawing.max(ui.available_size() - Vec2::splat(size::GAP + 2.0)));
    let top = rect.center().y - drawing.y / 2.0 + 1.3 * STEP.y;
    let place = |id: NodeId, column: f64| {
        pos2(
            rect.left() + STEP.x * (tree.node(id).tier as f32 + 0.5),
            top + STEP.y * (column - low) as f32,
        )
    };
    let places: HashMap<_, _> = placed
        .iter()
        .map(|it| (it.id, place(it.id, it.column)))
        .collect();
    let band = |tier: usize| {
        Rect::from_x_y_ranges(
            rect.left() + STEP.x * tier as f32..=rect.left() + STEP.x * (tier + 1) as f32,
            rect.y_range(),
        )
    };
    let mover = |tier: usize| Side::BOTH[(root.to_move() as usize + tier) % 2];
    for tier in (0..tiers).filter(|&tier| mover(tier) == Side::B) {
        ui.painter().rect_filled(band(tier), 0.0, palette.paper);
    }
    let mut pressed = None;
    for id in placed.iter().map(|it| it.id) {
        let (node, at, is_lit) = (
            tree.node(id),
            places[&id],
            lit.get(tree.node(id).tier) == Some(&id),
        );
        let shape = Rect::from_center_size(at, NODE);
        (scroll_to == Some(id))
            .then(|| ui.scroll_to_rect(shape.expand2(STEP * vec2(1.3, 2.0)), None));
        let mut text = node.state.label();
        if let Some((parent, choice)) = node.from {
            let stroke = if is_lit {
                Stroke::new(3.5, palette.gold)
            } else {
                Stroke::new(size::RULE, palette.faint)
            };
            ui.painter().line_segment(
                [
                    places[&parent] + vec2(NODE.x / 2.0, 0.0),
                    shape.left_center(),
                ],
                stroke,
            );
            if root.kind() == Kind::Switching {
                text = root.move_label(choice);
            }
        } else if root.kind() == Kind::Switching {
            text = ui.say(&msg!("tree-now"));
        }
        if !ui.is_rect_visible(shape.expand2(STEP)) {
            continue;
        }
        let response = ui.interact(
            shape,
            ui.id().with(id),
            if node.branches > 0 {
                Sense::click()
            } else {
                Sense::hover()
            },
        );
        announce(
            &response,
            WidgetType::Button,
            &msg!("tree-node", name = text.as_str(), tier = node.tier),
        );
        pressed = pressed.or(response.clicked().then_some(id));
        let outcome = node.state.outcome();
        let colour = outcome.map_or(palette.side(root.kind(), node.state.to_move()), |it| {
            palette.outcome(root.kind(), it)
        });
        let look = Node {
            square: node.state.to_move() == Side::B,
            fill: if outcome.is_some() {
                colour
            } else if response.hovered() {
                palette.rule
            } else {
                palette.card
            },
            rim: if is_lit {
                Stroke::new(3.0, palette.gold)
            } else {
                Stroke::new(1.4, colour)
            },
            ink: if outcome.is_some() {
                palette.card
            } else {
                palette.ink
            },
        };
        look.draw(ui, shape, &text);
        let roomy = lit.last() == Some(&id) || node.tier + 1 == tiers;
        let aside = match outcome {
            Some(Outcome::Win(side)) if !roomy => Some(root.kind().side_label(side)),
            Some(outcome) => Some(outcome_label(root.kind(), outcome)),
            None => (node.hidden() > 0).then(|| msg!("tree-more", count = node.hidden())),
        };
        if let Some(aside) = aside {
            let room = if roomy { STEP.x } else { STEP.x - NODE.x - 6.0 };
            paint_text(
                ui,
                (shape.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER),
                room,
                Type::Small,
                palette.soft_ink,
                &ui.say(&aside),
            );
        }
        focus_ring(ui, &response);
    }
    for tier in (0..tiers).filter(|&tier| ui.is_rect_visible(band(tier))) {
        let head = Rect::from_x_y_ranges(
            band(tier).x_range(),
            ui.clip_rect().top()..=ui.clip_rect().top() + 22.0,
        );
        ui.painter().rect_filled(
            head,
            0.0,
            if mover(tier) == Side::B {
                palette.paper
            } else {
                palette.card
            },
        );
        let words = ui.say(&msg!(
            "tree-tier",
            tier = tier,
            side = root.kind().side_label(mover(tier))
        ));
        paint_text(
            ui,
            (head.center(), Align2::CENTER_CENTER),
            STEP.x - 4.0,
            Type::Small,
            palette.soft_ink,
            &words,
        );
    }
    pressed
}
