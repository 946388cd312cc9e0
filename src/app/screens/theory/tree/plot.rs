//! Where the open vertices lie. The tiers close up where that brings the whole tree into sight.

use egui::{Ui, Vec2, vec2};
use indexmap::IndexMap;

use super::faces::name;
use crate::app::theme::{Themed, Type, size, text_width};
use shannon_core::games::theory::tree::{NodeId, Tree};

/// The closest that two vertices of a tier come.
const TIGHTEST_ROW: f32 = 26.0;

pub(super) struct Plot {
    /// From the drawing's corner, tier by tier, with each vertex's name.
    pub(super) vertices: IndexMap<NodeId, (Vec2, String)>,
    pub(super) tiers: usize,
    pub(super) step: Vec2,
    pub(super) shape: Vec2,
    pub(super) extent: Vec2,
    view: Vec2,
}

impl Plot {
    pub(super) fn new(ui: &Ui, tree: &Tree, spine: &[NodeId], room: Vec2) -> Self {
        let placed = tree.layout(spine);
        let names: Vec<String> = placed.iter().map(|it| name(ui, tree, it.id)).collect();
        let longest = names.iter().map(|it| it.chars().count()).max();
        let long = names
            .iter()
            .filter(|it| Some(it.chars().count()) == longest);
        let widths = long.take(40).map(|it| text_width(ui, Type::Tag, it));
        let widest = widths.fold(18.0, f32::max);
        let columns = || placed.iter().map(|it| it.column as f32);
        let (low, high) = (columns().fold(0.0, f32::min), columns().fold(0.0, f32::max));
        let tiers = placed.last().map_or(0, |it| tree.node(it.id).tier) + 1;

        let bar = ui.spacing().scroll.allocated_width() + 1.0;
        let (rows, height) = (high - low + 1.0, room.y - size::LINE - bar);
        let row = row_step(ui, height / rows);
        let view = room - vec2(if row * rows > height + 0.5 { bar } else { 1.0 }, bar);
        let (tier, margin) = tier_step(view.x, tiers as f32, widest);
        let extent = vec2(tier * tiers as f32 + margin, size::LINE + row * rows).max(view);
        let top = size::LINE + (extent.y - size::LINE - row * (rows - 1.0)) / 2.0;
        let place = |id: NodeId, column: f64| {
            let x = tier * (tree.node(id).tier as f32 + 0.5);
            vec2(x, top + row * (column as f32 - low))
        };
        let named = placed.iter().zip(names);
        let width = (0.6 * tier).clamp(widest + 6.0, widest + 22.0);
        Self {
            vertices: named
                .map(|(it, name)| (it.id, (place(it.id, it.column), name)))
                .collect(),
            tiers,
            step: vec2(tier, row),
            shape: vec2(width, (row - 4.0).min(30.0)),
            extent,
            view,
        }
    }

    pub(super) fn place(&self, id: NodeId) -> Vec2 {
        self.vertices.get(&id).map_or(Vec2::ZERO, |it| it.0)
    }

    /// How far to scroll, to have the vertex this far from the view's corner.
    pub(super) fn offset_with(&self, id: NodeId, in_view: Vec2) -> Vec2 {
        (self.place(id) - in_view).clamp(Vec2::ZERO, self.extent - self.view)
    }

    /// The root stays in sight for as long as this vertex can be too.
    pub(super) fn offset_showing(&self, id: NodeId) -> Vec2 {
        let x = (self.view.x - self.step.x / 2.0 - size::RESULT_LABEL).max(self.view.x / 2.0);
        self.offset_with(id, vec2(x, (self.view.y + size::LINE) / 2.0))
    }

    /// Whether a vertex lies in the way of words that run this far to the right of another.
    pub(super) fn is_taken_beside(&self, id: NodeId, width: f32) -> bool {
        let at = self.place(id);
        let is_in_the_way = |(other, _): &(Vec2, String)| {
            let apart = *other - at;
            apart.x > 0.0 && apart.x < self.shape.x + width && apart.y.abs() < self.step.y
        };
        at.x + self.shape.x / 2.0 + width > self.extent.x
            || self.vertices.values().any(is_in_the_way)
    }
}

/// `fitting` would show every row. A finger needs them all a control apart.
fn row_step(ui: &Ui, fitting: f32) -> f32 {
    if ui.is_roomy() && !ui.by_touch() {
        fitting.clamp(TIGHTEST_ROW, size::CONTROL)
    } else {
        size::CONTROL
    }
}

/// From one tier to the next, and the margin for the results after the last.
fn tier_step(room: f32, tiers: f32, widest: f32) -> (f32, f32) {
    let (tightest, easy, widest_apart) = (widest + 9.0, widest + 34.0, widest + 110.0);
    let with_results = (room - size::RESULT_LABEL) / tiers;
    if with_results >= easy {
        (with_results.min(widest_apart), size::RESULT_LABEL)
    } else if room / tiers >= tightest {
        (room / tiers, 0.0)
    } else {
        (easy, size::RESULT_LABEL)
    }
}
