//! A generated board, made in the background with a progress bar and a way to stop.

use bevy::prelude::*;
use egui::{Rect, Ui, vec2};

use crate::app::platform::Memo;
use crate::app::theme::{Button, Type, label, pane, progress_bar, size};
use crate::app::thumbnail::Thumbnail;
use shannon_core::generator::Request;
use shannon_core::level::Level;
use shannon_core::requests::Generate;
use shannon_core::text::msg;

#[derive(Resource, Default)]
pub(super) struct FreshBoard {
    memo: Memo<Generate>,
    picture: Option<(Request, Thumbnail)>,
    cancelled: Option<Request>,
}

impl FreshBoard {
    /// Draws the board in `rect` and returns it, or draws why there is none yet.
    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, request: Request) -> Option<Level> {
        let size = vec2(rect.width().min(size::TIGHT_PANEL), 90.0);
        let notice = &mut pane(ui, "fresh", Rect::from_center_size(rect.center(), size));
        if self.cancelled == Some(request) {
            label(notice, Type::Note, &msg!("fresh-cancelled"));
            if Button::new(msg!("fresh-resume")).show(notice) {
                self.cancelled = None;
            }
            return None;
        }
        match self.memo.ask(Generate(request)) {
            Some(Ok(game)) => {
                self.picture.take_if(|(drawn, _)| *drawn != request);
                let (_, picture) = self
                    .picture
                    .get_or_insert_with(|| (request, Thumbnail::of(game)));
                picture.draw(ui, rect, false);
                return Some(game.level.clone());
            }
            Some(Err(cause)) => {
                let reason = msg!("fresh-failed", cause = cause.clone());
                label(notice, Type::Note, &reason);
            }
            None => {
                label(notice, Type::Note, &msg!("fresh-working"));
                progress_bar(notice, &msg!("fresh-working"), self.memo.progress());
                if Button::new(msg!("cancel")).show(notice) {
                    self.memo = Memo::default();
                    self.cancelled = Some(request);
                }
            }
        }
        None
    }
}
