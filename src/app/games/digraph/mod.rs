//! A digraph game on the board: situations, arrows, and the token that moves along them.

mod chart;
mod draw;
mod pick;
mod pieces;

use bevy::prelude::App;
use egui::{Rect, Stroke, Ui};

use super::nim::NimView;
use super::{GameView, RulesPage, StillPicture};
use crate::app::theme::{Themed, size};
use chart::Map;
use shannon_core::games::GameState;

pub(super) struct DigraphView;

impl GameView for DigraphView {
    fn add_pieces(&self, app: &mut App) {
        app.add_plugins((pick::plugin, pieces::plugin));
    }

    fn add_drawing(&self, app: &mut App) {
        app.add_plugins(draw::plugin);
    }

    fn still_picture(&self, start: &GameState, _: &GameState) -> Option<Box<dyn StillPicture>> {
        Some(Box::new(Map::new(start)?))
    }

    /// Nim's page tells how to work back from the end, which is all there is to a digraph.
    fn rules(&self) -> &'static RulesPage {
        NimView.rules()
    }

    fn has_theory_views(&self) -> bool {
        true
    }
}

impl StillPicture for Map {
    fn draw(&self, ui: &Ui, rect: Rect, faded: bool) {
        let (palette, chart) = (ui.palette(), self.chart(rect));
        let ink = Stroke::new(size::RULE, if faded { palette.faint } else { palette.ink });
        for arc in chart.arcs() {
            ui.painter().line(arc.0, ink);
        }
        for at in chart.places() {
            ui.painter()
                .circle(at, 0.45 * chart.radius, palette.card, ink);
        }
    }
}
