//! What every drawing system of the board is handed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::board::BoardViewport;
use crate::app::games::switching::wall::WallView;
use crate::app::games::switching::{Pen, ShownProof, View};
use crate::app::theme::Surface;

#[derive(SystemParam)]
pub(crate) struct BoardPainter<'w> {
    surface: Res<'w, Surface>,
    viewport: Res<'w, BoardViewport>,
    view: Res<'w, View>,
    wall: Res<'w, WallView>,
    shown: Res<'w, ShownProof>,
}

impl BoardPainter<'_> {
    pub(crate) fn pen(&self) -> Pen {
        let painter = self.viewport.painter(&self.surface);
        let mut pen = Pen::new(painter, &self.view.extent, self.view.lens(&self.viewport));
        // In a small window even a board of few edges is drawn with a finer pen.
        let window = self.surface.viewport_rect().size().min_elem();
        pen.unit = pen.unit.min((window / 560.0).max(0.66));
        pen.is_on_wall = self.shown.is_collapsed && self.wall.standing().is_some();
        pen
    }
}
