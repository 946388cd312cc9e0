//! The three views of a finite game: its situations, its tree, and strategies on that tree.

mod marks;
mod own_strategy;
mod situations;
mod strategies;
mod tree;

use bevy::prelude::Commands;
use egui::{Key, Rect, Stroke, Ui, vec2};

use crate::app::board::BoardViewport;
use crate::app::games::view_of;
use crate::app::theme::{Button, Themed, paint_card, pane, shortcut, size};
use shannon_core::games::theory::situations::Situations;
use shannon_core::games::{GameState, Move};
use shannon_core::store::Store;
use shannon_core::text::{Message, msg};
use strategies::StrategiesView;
use tree::TreeView;

/// More situations than this are no picture any more.
const MOST_DRAWN: usize = 600;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Situations,
    Tree,
    Strategies,
}

#[derive(Default)]
pub(super) struct Theory {
    pub(super) is_open: bool,
    /// The view takes the board's room too, as it always does on a small page.
    is_enlarged: bool,
    tab: Tab,
    map: Option<Result<Situations, Message>>,
    situations: situations::SituationsView,
    tree: Option<TreeView>,
    strategies: Option<StrategiesView>,
}

impl Theory {
    /// Takes what it needs from the foot of `room`: a row of tabs, or the open view as well.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        commands: &mut Commands,
        store: &Store,
        room: &mut Rect,
        start: &GameState,
        play: &[Move],
    ) {
        let tabs: &[_] = if view_of(start.kind()).has_theory_views() {
            &[
                (Tab::Situations, "theory-situations"),
                (Tab::Tree, "theory-tree"),
                (Tab::Strategies, "theory-strategies"),
            ]
        } else {
            self.tab = Tab::Tree;
            &[(Tab::Tree, "theory-tree")]
        };
        let by_key = shortcut(ui, Key::V);
        if by_key {
            self.is_open = !self.is_open;
        }
        let panel = room.with_min_y(room.bottom() - self.height(ui, *room, start));
        room.max.y = panel.top() - size::GAP;
        paint_card(ui.painter(), panel);
        let inside = panel.shrink2(vec2(6.0, 0.0));
        let (line, view) = inside.split_top_bottom_at_y(inside.top() + size::CONTROL);
        let was_open = self.is_open;
        self.tab_row(ui, line, tabs, by_key);
        if !was_open {
            return;
        }
        let ui = &mut pane(ui, "theory", view.shrink(4.0));
        match self.tab {
            Tab::Tree => {
                self.tree.take_if(|tree| !tree.starts_at(start));
                let tree = self.tree.get_or_insert_with(|| TreeView::of_game(start));
                tree.show(ui, play, play.len());
            }
            Tab::Situations | Tab::Strategies => {
                let map = self
                    .map
                    .get_or_insert_with(|| Situations::new(start, MOST_DRAWN));
                if self.tab == Tab::Situations {
                    self.situations.show(ui, map, play);
                } else {
                    let map = map.as_ref().ok();
                    let new = || StrategiesView::new(map, store);
                    self.strategies
                        .get_or_insert_with(new)
                        .follow(map, store)
                        .show(ui, commands, start, map);
                }
            }
        }
    }

    fn height(&self, ui: &Ui, room: Rect, start: &GameState) -> f32 {
        let wanted = match self.tab {
            _ if !self.is_open => size::CONTROL,
            _ if self.is_enlarged || !ui.is_roomy() => room.height(),
            Tab::Situations if start.place_in_row().is_some() => 220.0,
            Tab::Situations => (room.height() * 0.48).max(260.0),
            Tab::Tree => (room.height() * 0.55).max(300.0),
            Tab::Strategies => room.height(),
        };
        wanted.min(room.height())
    }

    /// A key that opens or closes the view takes the focus there and back.
    fn tab_row(&mut self, ui: &mut Ui, line: Rect, tabs: &[(Tab, &'static str)], by_key: bool) {
        if by_key && !self.is_open {
            ui.memory_mut(|memory| memory.request_focus(BoardViewport::id()));
        }
        let corner = line.with_min_x(line.right() - size::CONTROL);
        let mut left = line.left();
        for &(tab, key) in tabs {
            let response =
                Button::link(msg!(key)).response(&mut pane(ui, key, line.with_min_x(left)));
            left = response.rect.right();
            if response.clicked() {
                self.is_open = true;
                self.tab = tab;
            }
            if self.is_open && self.tab == tab {
                if by_key {
                    response.request_focus();
                }
                let underline = Stroke::new(size::RIM, ui.palette().ink);
                let across = response.rect.x_range().shrink(7.0);
                ui.painter().hline(across, line.bottom() - 6.0, underline);
            }
        }
        if !self.is_open {
            return;
        }
        if self.tab != Tab::Strategies && ui.is_roomy() {
            let name = if self.is_enlarged {
                "smaller"
            } else {
                "larger"
            };
            let resize =
                Button::link(msg!(format!("theory-{name}"))).symbol(msg!(format!("symbol-{name}")));
            let place = corner.translate(vec2(-size::CONTROL, 0.0));
            if resize.show(&mut pane(ui, "resize", place)) {
                self.is_enlarged = !self.is_enlarged;
            }
        }
        let close = Button::link(msg!("close")).symbol(msg!("symbol-close"));
        if close.show(&mut pane(ui, "close", corner)) {
            self.is_open = false;
        }
    }
}
