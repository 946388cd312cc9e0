//! The count of paths, and a strip of tiles that steps through them from the shortest.
//! Pointing at a tile, or tapping it, lights its path.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::app::games::switching::Sketch;
use crate::app::platform::Memo;
use crate::app::theme::{Button, Themed, Type, cells, centred_text, pane, size, tile};
use shannon_core::games::GameState;
use shannon_core::games::switching::EdgeId;
use shannon_core::requests::{CountPaths, ListPaths, line};
use shannon_core::text::{Message, msg};

const MOST_SHOWN: usize = 8;
/// Paths are asked for this many at a time.
const BATCH: usize = 64;
/// A picture of a larger board would be a smudge, so its tiles are numbered.
const MOST_PICTURED_EDGES: usize = 120;
const GAP: f32 = 5.0;

#[derive(Default)]
pub(super) struct Paths {
    count: Memo<CountPaths>,
    list: Memo<ListPaths>,
    picture: Option<Sketch>,
    chosen: Option<usize>,
    lit: Option<usize>,
}

impl Paths {
    pub(super) fn count(&mut self, state: &GameState) {
        self.count.ask(CountPaths(line(state, &[])));
    }

    /// `None` while there are too many for a figure to mean anything. It
    /// speaks of the edge that is pointed at, or else of the path that is lit.
    pub(super) fn words(&self, pointed: Option<EdgeId>) -> Option<Message> {
        let census = self.count.latest()?.as_ref()?;
        let through = pointed.and_then(|edge| census.through.get(edge.index()));
        Some(match (through, self.lit) {
            (Some(&through), _) => {
                msg!("paths-through", through = through, count = census.count)
            }
            (_, Some(lit)) => msg!("path-of", number = lit + 1, count = census.count),
            _ => msg!("path-count", count = census.count),
        })
    }

    pub(super) fn close(&mut self) {
        (self.chosen, self.lit) = (None, None);
    }

    pub(super) fn lit_path(&self) -> Vec<EdgeId> {
        let path = self.lit.and_then(|index| self.list.latest()?.get(index));
        path.cloned().unwrap_or_default()
    }

    /// Takes its strip from the foot of `room`.
    pub(super) fn show(&mut self, ui: &mut Ui, room: &mut Rect, state: &GameState) {
        let Some(position) = state.switching() else {
            return;
        };
        let height = (room.height() / 6.5).clamp(52.0, 104.0);
        let strip = room.with_min_y(room.bottom() - height);
        room.max.y = strip.top() - GAP;
        let is_new = !self.picture.as_ref().is_some_and(|it| it.is_of(position));
        if is_new {
            self.chosen = None;
        }
        let request = ListPaths {
            game: line(state, &[]),
            most: (self.chosen.unwrap_or(0) + MOST_SHOWN + 2).next_multiple_of(BATCH),
        };
        if self.list.ask(request).is_some() && is_new {
            self.picture = Some(Sketch::new(position));
        }
        let is_pictured = position.board().edge_count() <= MOST_PICTURED_EDGES;
        let (tiles, fitting) = self.show_arrows(ui, strip);
        let lit = self
            .show_tiles(ui, tiles, fitting, is_pictured)
            .or(self.chosen);
        if self.lit != lit {
            self.lit = lit;
            ui.ctx().request_repaint();
        }
    }

    /// Where the tiles do not all fit. Returns the room for tiles, and how many it holds.
    fn show_arrows(&mut self, ui: &mut Ui, strip: Rect) -> (Rect, usize) {
        let count = self.list.latest().map_or(0, Vec::len);
        let pitch = size::CONTROL + GAP;
        let fitting = |room: Rect| (((room.width() + GAP) / pitch) as usize).clamp(1, MOST_SHOWN);
        if count <= fitting(strip) {
            return (strip, count.max(1));
        }
        let earlier = self.chosen.and_then(|index| index.checked_sub(1));
        let later = Some(self.chosen.map_or(0, |index| index + 1)).filter(|&it| it < count);
        for (side, name, next) in [
            (Align2::LEFT_CENTER, "back", earlier),
            (Align2::RIGHT_CENTER, "on", later),
        ] {
            let square = side.align_size_within_rect(Vec2::splat(size::CONTROL), strip);
            let button =
                Button::new(msg!(format!("path-{name}"))).symbol(msg!(format!("symbol-{name}")));
            let place = &mut pane(ui, ("paths", name), square);
            if button.enabled(next.is_some()).repeating().show(place) {
                self.chosen = next;
            }
        }
        let tiles = strip.shrink2(vec2(pitch, 0.0));
        (tiles, fitting(tiles))
    }

    /// The page of tiles that holds the chosen one. Returns the one that is pointed at.
    fn show_tiles(
        &mut self,
        ui: &Ui,
        room: Rect,
        fitting: usize,
        is_pictured: bool,
    ) -> Option<usize> {
        let (paths, picture) = self.list.latest().zip(self.picture.as_ref())?;
        let palette = ui.palette();
        let width = room.width().min(fitting as f32 * 1.5 * room.height());
        let room = Rect::from_center_size(room.center(), vec2(width, room.height()));
        let first = self.chosen.unwrap_or(0) / fitting * fitting;
        let mut pointed = None;
        for (index, cell) in (first..paths.len()).zip(cells(room, fitting, GAP)) {
            let name = msg!("path-number", number = index + 1);
            let rim = (self.chosen == Some(index)).then_some(palette.blue);
            let response = tile(ui, cell, ui.id().with(("path", index)), &name, true, rim);
            if is_pictured {
                picture.draw_path(ui, cell.shrink(3.0), &paths[index]);
            } else {
                let number = (index + 1).to_string();
                centred_text(ui, cell, Type::Strong, &number);
            }
            if response.clicked() {
                // On a later page it stays chosen, or the strip would jump back to the first.
                self.chosen = Some(index).filter(|_| self.chosen != Some(index) || first > 0);
            }
            if (response.hovered() && !ui.by_touch()) || (response.has_focus() && ui.by_keys()) {
                pointed = Some(index);
            }
        }
        pointed
    }
}
