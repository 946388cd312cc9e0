//! Paths and currents of the position on show, worked out off the frame thread.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use crate::app::job::Memo;
use crate::app::theme::{Themed, Type, paint_text, size, tile};
use crate::app::view::Thumbnail;
use crate::graph::currents::currents;
use crate::graph::paths::{count_paths, list_paths};
use crate::rules::GameState;
use crate::rules::switching::{EdgeId, Position};
use crate::text::{Message, msg};

const COUNTED: u64 = 1_000;
const DRAWN: usize = 8;

#[derive(Default)]
pub(super) struct PathCounter(Memo<Position, Message>);

impl PathCounter {
    pub(super) fn figure(&mut self, position: &Position) -> Option<Message> {
        let count = self.0.latest(position, |position, _| {
            let found = count_paths(&position.open_network().0, COUNTED);
            match (found.exact, found.count) {
                (true, count) if count < COUNTED => msg!("number", number = count),
                (_, COUNTED..) => msg!("paths-thousand"),
                (_, count) => msg!("paths-at-least", count = count),
            }
        });
        count.cloned()
    }
}

#[derive(Default)]
pub(super) struct Insight {
    paths: Memo<Position, (Thumbnail, Vec<Vec<EdgeId>>)>,
    currents: Memo<Position, Vec<(EdgeId, f64)>>,
}

impl Insight {
    pub(super) fn currents(&mut self, position: &Position) -> Vec<(EdgeId, f64)> {
        let found = self.currents.get(position, |position, _| {
            let reduced = position.reduced();
            let flows = currents(&reduced.network);
            reduced.edge_ids.into_iter().zip(flows).collect()
        });
        found.cloned().unwrap_or_default()
    }

    /// Takes a strip from the foot of `room` for a small picture of each of the shortest paths.
    /// Returns the path that the player is pointing at.
    pub(super) fn path_strip(
        &mut self,
        ui: &Ui,
        room: &mut Rect,
        position: &Position,
    ) -> Vec<EdgeId> {
        let strip;
        (*room, strip) =
            room.split_top_bottom_at_y(room.bottom() - (room.height() / 6.5).min(110.0));
        let listed = self.paths.latest(position, |position, _| {
            let (network, ids) = position.open_network();
            let named = |path: Vec<usize>| path.into_iter().map(|edge| ids[edge]).collect();
            let state = GameState::Switching(position.clone());
            (
                Thumbnail::new(&state, &state),
                list_paths(&network, DRAWN + 1)
                    .into_iter()
                    .map(named)
                    .collect(),
            )
        });
        let Some((picture, paths)) = listed else {
            return Vec::new();
        };
        let pitch = (strip.width() / paths.len().max(1) as f32).min(1.5 * strip.height());
        let left = strip.center().x - pitch * paths.len() as f32 / 2.0;
        let mut pointed = Vec::new();
        for (index, path) in paths.iter().enumerate() {
            let from = left + pitch * index as f32;
            let cell =
                Rect::from_x_y_ranges(from..=from + pitch, strip.y_range()).shrink2(vec2(3.0, 0.0));
            if index == DRAWN {
                let at = (cell.center(), Align2::CENTER_CENTER);
                paint_text(
                    ui,
                    at,
                    pitch,
                    Type::Small,
                    ui.palette().soft_ink,
                    &ui.say(&msg!("paths-more")),
                );
                break;
            }
            let response = tile(
                ui,
                cell,
                ui.id().with(("path", index)),
                &msg!("path-number", number = index + 1),
                true,
                None,
            );
            picture.draw_path(ui, cell.shrink(size::GAP / 3.0), path);
            if response.hovered() || (response.has_focus() && ui.keyboard_in_use()) {
                pointed.clone_from(path);
            }
        }
        pointed.retain(|edge| edge.index() < position.colours().len());
        pointed
    }
}
