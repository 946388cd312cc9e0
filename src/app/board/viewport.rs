//! Where the screen has put the board. That is all that a screen tells it about input.

use bevy::prelude::*;
use egui::{Id, LayerId};

use crate::app::platform::EguiPrimaryContextPass;
use crate::app::theme::{DrawSet, Surface};

pub(in crate::app) fn drawing(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, withdraw.before(DrawSet::Screen))
        .configure_sets(
            EguiPrimaryContextPass,
            (DrawSet::Board, DrawSet::BoardControls)
                .run_if(|viewport: Res<BoardViewport>| viewport.rect.is_positive()),
        );
}

#[derive(Resource, Clone, Copy, Debug)]
pub(crate) struct BoardViewport {
    pub(crate) rect: egui::Rect,
    /// Where a press is meant for the board. A ring round a part at its rim may begin beyond it.
    pub(crate) reach: egui::Rect,
    /// On a tall page, the room that a board can count on however the panel grows and shrinks.
    pub(crate) upright_room: Option<egui::Vec2>,
    /// A dialog lies over it.
    pub(crate) is_covered: bool,
    pub(crate) takes_keys: bool,
    /// The arrows and Enter are meant for it.
    pub(crate) has_focus: bool,
}

impl Default for BoardViewport {
    fn default() -> Self {
        Self {
            rect: egui::Rect::NOTHING,
            reach: egui::Rect::NOTHING,
            upright_room: None,
            is_covered: true,
            takes_keys: false,
            has_focus: false,
        }
    }
}

impl BoardViewport {
    pub(crate) fn id() -> Id {
        Id::new("board viewport")
    }

    pub(crate) fn accepts(&self, at: egui::Pos2) -> bool {
        !self.is_covered && self.reach.contains(at)
    }

    pub(crate) fn painter(&self, surface: &Surface) -> egui::Painter {
        egui::Painter::new(surface.context.clone(), LayerId::background(), self.rect)
    }
}

fn withdraw(mut viewport: ResMut<BoardViewport>) {
    *viewport = BoardViewport::default();
}
