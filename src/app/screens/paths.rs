//! A strip with a tile for each of the shortest paths. Pointing at one, or tapping it, lights it.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::app::platform::Memo;
use crate::app::requests::{ListPaths, line};
use crate::app::theme::{Themed, Type, cells, paint_text, size, tile};
use crate::app::thumbnail::Sketch;
use crate::rules::GameState;
use crate::rules::switching::EdgeId;
use crate::text::msg;

const MOST_SHOWN: usize = 8;
/// A picture of a larger board would be a smudge, so its tiles are numbered.
const MOST_PICTURED_EDGES: usize = 120;
const GAP: f32 = 5.0;

#[derive(Default)]
pub(super) struct PathStrip {
    paths: Memo<ListPaths>,
    picture: Option<Sketch>,
    tapped: Option<usize>,
    lit: Option<usize>,
}

impl PathStrip {
    pub(super) fn lit_path(&self) -> Vec<EdgeId> {
        let path = self.lit.and_then(|index| self.paths.answer()?.get(index));
        path.cloned().unwrap_or_default()
    }

    /// Takes its strip from the foot of `room`.
    pub(super) fn show(&mut self, ui: &Ui, room: &mut Rect, state: &GameState) {
        let Some(position) = state.position() else {
            return;
        };
        let height = (room.height() / 6.5).clamp(52.0, 104.0);
        let strip = room.with_min_y(room.bottom() - height);
        room.max.y = strip.top() - GAP;
        let request = ListPaths {
            game: line(state, &[]),
            most: MOST_SHOWN + 1,
        };
        let is_ready = self.paths.ask(request).is_some();
        if is_ready && !self.picture.as_ref().is_some_and(|it| it.is_of(position)) {
            self.picture = Some(Sketch::new(position));
            self.tapped = None;
        }
        let is_pictured = position.board().edge_count() <= MOST_PICTURED_EDGES;
        let lit = self.show_tiles(ui, strip, is_pictured).or(self.tapped);
        if self.lit != lit {
            self.lit = lit;
            ui.ctx().request_repaint();
        }
    }

    /// Returns the one that is pointed at.
    fn show_tiles(&mut self, ui: &Ui, strip: Rect, is_pictured: bool) -> Option<usize> {
        let (paths, picture) = self.paths.latest().zip(self.picture.as_ref())?;
        let palette = ui.palette();
        let fitting = ((strip.width() + GAP) / (size::CONTROL + GAP)) as usize;
        let count = paths.len().min(fitting);
        let width = strip.width().min(count as f32 * 1.5 * strip.height());
        let strip = Rect::from_center_size(strip.center(), vec2(width, strip.height()));
        let mut pointed = None;
        for (index, cell) in cells(strip, count, GAP).enumerate() {
            if index == MOST_SHOWN || (index + 1 == count && paths.len() > count) {
                let more = ui.say(&msg!("symbol-wait"));
                paint_text(
                    ui,
                    cell,
                    Align2::CENTER_CENTER,
                    Type::Heading,
                    palette.soft_ink,
                    &more,
                );
                break;
            }
            let name = msg!("path-number", number = index + 1);
            let rim = (self.tapped == Some(index)).then_some(palette.blue);
            let response = tile(ui, cell, ui.id().with(("path", index)), &name, true, rim);
            if is_pictured {
                picture.draw_path(ui, cell.shrink(3.0), &paths[index]);
            } else {
                let number = (index + 1).to_string();
                paint_text(
                    ui,
                    cell,
                    Align2::CENTER_CENTER,
                    Type::Strong,
                    palette.ink,
                    &number,
                );
            }
            if response.clicked() {
                self.tapped = Some(index).filter(|_| self.tapped != Some(index));
            }
            if (response.hovered() && !ui.by_touch()) || (response.has_focus() && ui.by_keys()) {
                pointed = Some(index);
            }
        }
        pointed
    }
}
