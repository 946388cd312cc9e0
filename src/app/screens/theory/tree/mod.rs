//! A game tree or a strategy's, from left to right. It opens a tier at a time, or where it is pressed.

mod draw;
mod faces;
mod plot;

use egui::{Rect, ScrollArea, Ui, Vec2, vec2};

use super::marks::legend;
use crate::app::theme::{Button, pane, size};
use draw::Drawing;
use faces::Faces;
use plot::Plot;
use shannon_core::games::theory::situations::Mark;
use shannon_core::games::theory::tree::{NodeId, Tree};
use shannon_core::games::{GameState, Move};
use shannon_core::text::msg;

/// A longer play is lit only this far, which keeps the opened tree small.
const LONGEST_LIT: usize = 200;
const LARGEST_TIER: u64 = 1000;

pub(super) struct TreeView {
    tree: Tree,
    faces: Faces,
    /// Every vertex is on show down to this tier.
    depth: usize,
    /// How many vertices one more would add.
    next_tier: u64,
    play: Vec<Move>,
    /// The vertices of that play, from the root.
    spine: Vec<NodeId>,
    /// The vertex that was last scrolled to, and the size of the view then.
    followed: Option<(NodeId, Vec2)>,
    /// A vertex that was pressed stays this far from the view's corner as its neighbours move.
    pinned: Option<(NodeId, Vec2)>,
}

impl TreeView {
    pub(super) fn of_game(start: &GameState) -> Self {
        Self::new(Tree::new(start.clone()))
    }

    /// With as many tiers open as fit without scrolling.
    pub(super) fn of_strategy(tree: Tree) -> Self {
        const MOST_AT_FIRST: u64 = 9;
        let mut view = Self::new(tree);
        while view.depth < 4 && (1..=MOST_AT_FIRST).contains(&view.next_tier) {
            view.open_tiers(view.depth + 1);
        }
        view
    }

    fn new(tree: Tree) -> Self {
        let mut view = Self {
            faces: Faces::new(&tree.node(Tree::ROOT).state),
            tree,
            depth: 0,
            next_tier: 0,
            play: Vec::new(),
            spine: vec![Tree::ROOT],
            followed: None,
            pinned: None,
        };
        view.open_tiers(1);
        view
    }

    pub(super) fn starts_at(&self, start: &GameState) -> bool {
        self.tree.node(Tree::ROOT).state == *start
    }

    fn open_tiers(&mut self, depth: usize) {
        self.depth = depth;
        self.tree.open_tiers(depth);
        self.next_tier = self.tree.size_after(depth);
        self.spine = self.tree.follow(&self.play);
        self.followed = None;
    }

    /// Opens the tree along `play`, and lights this many of its moves.
    pub(super) fn show(&mut self, ui: &mut Ui, play: &[Move], lit: usize) {
        let play = &play[..play.len().min(LONGEST_LIT)];
        if self.play != play {
            self.play = play.to_vec();
            self.open_tiers(self.depth);
        }
        let room = self.surroundings(ui);
        let lit = &self.spine[..self.spine.len().min(lit + 1)];
        let plot = Plot::new(ui, &self.tree, &self.spine, room.size());
        let mut area = ScrollArea::both()
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        let newest = (lit[lit.len() - 1], room.size());
        if let Some((node, in_view)) = self.pinned.take() {
            area = area.scroll_offset(plot.offset_with(node, in_view));
        } else if self.followed.replace(newest) != Some(newest) {
            area = area.scroll_offset(plot.offset_showing(newest.0));
        }
        let shown = area.show(&mut pane(ui, "tree", room), |ui| {
            let drawing = Drawing {
                rect: ui.allocate_space(plot.extent).1,
                tree: &self.tree,
                plot: &plot,
                lit,
            };
            drawing.draw(ui, &mut self.faces)
        });
        if let Some(node) = shown.inner {
            self.pinned = Some((node, plot.place(node) - shown.state.offset));
            if self.tree.node(node).hidden() > 0 {
                self.tree.open(node);
            } else {
                self.tree.close(node);
            }
            ui.ctx().request_repaint();
        }
    }

    /// The two buttons and the legend. Returns the room that they leave.
    fn surroundings(&mut self, ui: &mut Ui) -> Rect {
        const WORDED: f32 = 112.0;
        let whole = ui.max_rect();
        let foot = whole.with_min_y(whole.bottom() - size::CONTROL);
        let (less, rest) = foot.split_left_right_at_x(foot.left() + size::CONTROL);
        let more = Rect::from_min_size(rest.min + vec2(4.0, 0.0), vec2(WORDED, size::CONTROL));
        let close = Button::new(msg!("tree-close-tier")).symbol(msg!("symbol-minus"));
        let close = close.enabled(self.depth > 1).repeating();
        if close.show(&mut pane(ui, "less", less)) {
            self.open_tiers(self.depth - 1);
        }
        let can_open = (1..=LARGEST_TIER).contains(&self.next_tier);
        let open = Button::new(msg!("tree-open-tier"))
            .enabled(can_open)
            .repeating();
        if open.show(&mut pane(ui, "more", more)) {
            self.open_tiers(self.depth + 1);
        }
        let has_draws = self.tree.node(Tree::ROOT).state.kind().facts().has_draws;
        let is_used = |mark| match mark {
            Mark::Won | Mark::Lost => self.faces.are_marked(),
            Mark::Drawn => has_draws,
            Mark::Depends | Mark::Final => false,
        };
        let mut room = whole.with_max_y(foot.top() - 4.0);
        let beside = foot.with_min_x(more.right() + size::GAP);
        if beside.width() > 300.0 {
            let is_one_line = beside.width() > 520.0;
            let lift = if is_one_line { size::LINE / 2.0 } else { 0.0 };
            legend(ui, beside.translate(vec2(0.0, -lift)), is_used);
        } else {
            room.max.y -= legend(ui, room, is_used);
        }
        room
    }
}
