//! A generated board, made in the background with a progress bar and a way to stop.

use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::job::Memo;
use crate::app::theme::{Button, Type, label, pane, progress_bar, size};
use crate::app::view::Thumbnail;
use crate::level::Level;
use crate::level::generator::{Request, generate};
use crate::text::{Message, msg};

#[derive(Default)]
pub(super) struct FreshBoard {
    memo: Memo<Request, Result<(Level, Thumbnail), Message>>,
    cancelled: Option<Request>,
}

impl FreshBoard {
    /// Draws the board in `rect` and returns it, or draws why there is none yet.
    pub(super) fn show(&mut self, ui: &mut Ui, rect: Rect, request: &Request) -> Option<Level> {
        let middle = Rect::from_center_size(
            rect.center(),
            vec2(rect.width().min(size::TIGHT_PANEL), 90.0),
        );
        let notice = &mut pane(ui, "fresh", middle);
        if self.cancelled.as_ref() == Some(request) {
            label(notice, Type::Note, &msg!("fresh-cancelled"));
            self.cancelled
                .take_if(|_| Button::new(msg!("fresh-resume")).small().show(notice));
            return None;
        }
        let made = self.memo.get(request, |request, control| {
            let level = generate(request, control)?;
            let picture = Thumbnail::of(&level);
            Ok((level, picture))
        });
        match made {
            Some(Ok((level, picture))) => {
                picture.draw(ui, rect, false);
                return Some(level.clone());
            }
            Some(Err(cause)) => {
                _ = label(
                    notice,
                    Type::Note,
                    &msg!("fresh-failed", cause = cause.clone()),
                )
            }
            None => {
                label(notice, Type::Note, &msg!("fresh-working"));
                progress_bar(notice, &msg!("fresh-working"), self.memo.progress());
                if Button::new(msg!("cancel")).small().show(notice) {
                    (self.memo, self.cancelled) = (Memo::default(), Some(*request));
                }
            }
        }
        None
    }
}
