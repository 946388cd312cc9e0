//! The three views of a finite game: its situations, its tree, and strategies on that tree.

mod situations;
mod strategies;
mod tree;

use bevy_egui::egui::{Align, Key, Layout, Rect, Stroke, Ui, UiBuilder, Vec2};

use crate::app::theme::{Button, Themed, card, pane, shortcut, size};
use crate::app::view::TableView;
use crate::rules::{GameState, Kind, Move};
use crate::text::msg;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Situations,
    Tree,
    Strategies,
}

#[derive(Default)]
pub(super) struct Theory {
    pub(super) open: bool,
    /// The view takes the table's room too.
    enlarged: bool,
    tab: Tab,
    situations: situations::SituationsView,
    tree: tree::TreeView,
    strategies: strategies::StrategiesView,
}

impl Theory {
    /// Takes what it needs from the foot of `room`: a row of tabs, or the open view as well.
    pub(super) fn show(&mut self, ui: &mut Ui, room: &mut Rect, start: &GameState, play: &[Move]) {
        let tabs: &[_] = match start.kind() {
            Kind::Switching => &[(Tab::Tree, "theory-tree")],
            _ => &[
                (Tab::Situations, "theory-situations"),
                (Tab::Tree, "theory-tree"),
                (Tab::Strategies, "theory-strategies"),
            ],
        };
        if tabs.len() == 1 {
            self.tab = tabs[0].0;
        }
        let toggled = shortcut(ui, Key::V);
        self.open ^= toggled;
        let one_row = matches!(start, GameState::Nim(heaps) if heaps.sizes().len() == 1);
        let wanted = match self.tab {
            _ if !self.open => size::CONTROL + 26.0,
            _ if self.enlarged => room.height(),
            Tab::Situations if one_row => 220.0,
            Tab::Situations | Tab::Tree => (room.height() * 0.48).max(260.0),
            Tab::Strategies => room.height(),
        };
        let panel;
        (*room, panel) = room.split_top_bottom_at_y(room.bottom() - wanted.min(room.height()));
        room.max.y -= size::GAP;
        card(&mut pane(ui, "theory", panel), |ui| {
            ui.set_height(panel.height() - 26.0);
            self.tab_row(ui, tabs, toggled);
            match self.tab {
                _ if !self.open => {}
                Tab::Situations => self.situations.show(ui, start, play),
                Tab::Tree => self.tree.show(ui, start, play),
                Tab::Strategies => self.strategies.show(ui, start, self.situations.map(start)),
            }
        });
    }

    /// A key that opens or closes the view takes the focus there and back.
    fn tab_row(&mut self, ui: &mut Ui, tabs: &[(Tab, &'static str)], by_key: bool) {
        let (_, line) = ui.allocate_space(Vec2::new(ui.available_width(), size::CONTROL));
        let (left, corner) = line.split_left_right_at_x(line.right() - size::CONTROL);
        let row = &mut ui.new_child(
            UiBuilder::new()
                .max_rect(left)
                .layout(Layout::left_to_right(Align::Center)),
        );
        for &(tab, key) in tabs {
            let response = Button::link(msg!(key)).response(row);
            if response.clicked() {
                (self.open, self.tab) = (true, tab);
            }
            if by_key && !self.open {
                ui.memory_mut(|memory| memory.request_focus(TableView::id()));
            }
            if self.open && self.tab == tab {
                by_key.then(|| response.request_focus());
                let underline = Stroke::new(size::RIM, ui.palette().ink);
                ui.painter().hline(
                    response.rect.x_range().shrink(8.0),
                    line.bottom() - 1.0,
                    underline,
                );
            }
        }
        if self.open && self.tab != Tab::Strategies {
            let name = if self.enlarged { "smaller" } else { "larger" };
            let resize =
                Button::link(msg!(format!("theory-{name}"))).symbol(msg!(format!("symbol-{name}")));
            let place = corner.translate(Vec2::new(-size::CONTROL, 0.0));
            self.enlarged ^= resize.show(&mut pane(ui, "resize", place));
        }
        let close = Button::link(msg!("close")).symbol(msg!("symbol-close"));
        self.open = self.open && !close.show(&mut pane(ui, "close", corner));
    }
}
