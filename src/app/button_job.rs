//! Slow work that a button starts, and whose answer is taken once.

use bevy::prelude::Commands;
use egui::Ui;

use crate::app::notices::Notices;
use crate::app::platform::{Memo, SaveFile};
use crate::app::theme::progress_bar;
use shannon_core::requests::Request;
use shannon_core::requests::WriteOut;
use shannon_core::store::file_stem;
use shannon_core::text::{Message, msg};

pub(crate) struct ButtonJob<R: Request>(Option<(R, Memo<R>)>);

impl<R: Request> Default for ButtonJob<R> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone, R: Request<Answer = Result<T, Message>>> ButtonJob<R> {
    pub(crate) fn start(&mut self, ui: &Ui, request: R) {
        self.0 = Some((request, Memo::default()));
        ui.ctx().request_repaint();
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    /// Shows how far it is, until it returns the answer. A failure is told to the player.
    pub(crate) fn follow(&mut self, ui: &mut Ui, notices: &mut Notices) -> Option<T> {
        let (request, memo) = self.0.as_mut()?;
        let Some(answer) = memo.ask(request.clone()).cloned() else {
            progress_bar(ui, &msg!("working"), memo.progress());
            return None;
        };
        self.0 = None;
        ui.ctx().request_repaint();
        answer
            .inspect_err(|cause| notices.warn(msg!("cannot-do", cause = cause.clone())))
            .ok()
    }
}

impl ButtonJob<WriteOut> {
    /// Whether the file has just been offered.
    pub(crate) fn save_as(
        &mut self,
        ui: &mut Ui,
        commands: &mut Commands,
        notices: &mut Notices,
        [title, ending]: [&str; 2],
    ) -> bool {
        let Some((bytes, notice)) = self.follow(ui, notices) else {
            return false;
        };
        commands.trigger(SaveFile {
            name: file_stem(title) + ending,
            bytes: bytes.0.to_vec(),
        });
        notice.into_iter().for_each(|notice| notices.warn(notice));
        true
    }
}
