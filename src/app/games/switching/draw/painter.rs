//! What every drawing system of the board is handed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::board::Table;
use crate::app::games::switching::{Pen, View};
use crate::app::theme::Surface;

#[derive(SystemParam)]
pub(crate) struct Easel<'w> {
    surface: Res<'w, Surface>,
    table: Res<'w, Table>,
    view: Res<'w, View>,
}

impl Easel<'_> {
    pub(crate) fn pen(&self) -> Pen {
        let painter = self.table.painter(&self.surface);
        let mut pen = Pen::new(painter, &self.view.extent, self.view.lens(&self.table));
        // On a small table even a board of few edges is drawn with a finer pen.
        let window = self.surface.viewport_rect().size().min_elem();
        pen.unit = pen.unit.min((window / 560.0).max(0.66));
        pen
    }
}
