//! Gives a level or a game away: as a link, as a share code, or as a file.

mod export;
mod qr;

use bevy::prelude::*;
use egui::Ui;

use crate::app::navigation::{Dialog, OfferPayload, Share, Show};
use crate::app::notices::Notices;
use crate::app::platform::{Host, ShareText};
use crate::app::play::Intent;
use crate::app::theme::{Button, Form, Surface, Themed, Type, dialog, label, row, size};
use export::Printing;
use qr::Qr;
use shannon_core::level::SavedGame;
use shannon_core::share::{LONGEST_MESSAGE, SharePayload};
use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(begin_with_payload);
}

#[derive(Resource)]
pub(super) struct Sharing {
    subject: Subject,
    link: Option<String>,
    qr: Option<Qr>,
    /// It is a payload that a chat would cut.
    is_too_long: bool,
}

enum Subject {
    Game(Box<SavedGame>),
    SharePayload(SharePayload),
}

fn begin(share: On<Share>, mut commands: Commands, host: Res<Host>) {
    let game = share.0.clone();
    let link = host.site.as_ref().and_then(|site| game.link(site));
    open(&mut commands, Subject::Game(Box::new(game)), link);
}

fn begin_with_payload(share: On<OfferPayload>, mut commands: Commands, host: Res<Host>) {
    let link = host.site.as_ref().and_then(|site| share.0.link(site));
    open(&mut commands, Subject::SharePayload(share.0.clone()), link);
}

fn open(commands: &mut Commands, subject: Subject, link: Option<String>) {
    let qr = link.as_deref().and_then(Qr::of);
    let is_too_long = match &subject {
        Subject::SharePayload(payload) => {
            link.clone().unwrap_or_else(|| payload.share_code()).len() > LONGEST_MESSAGE
        }
        Subject::Game(_) => false,
    };
    commands.insert_resource(Sharing {
        subject,
        link,
        qr,
        is_too_long,
    });
    commands.insert_resource(Printing::default());
    commands.trigger(Show(Dialog::Share));
}

pub(super) fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    sharing: Res<Sharing>,
    host: Res<Host>,
    mut printing: ResMut<Printing>,
    mut notices: ResMut<Notices>,
) {
    let (form, height) = (surface.form(), surface.viewport_rect().height());
    let width = match sharing.qr {
        Some(_) if form != Form::Tall => size::WIDE_DIALOG,
        _ => size::DIALOG,
    };
    let dismissed = dialog(&surface, &msg!("share-title"), width, |ui| {
        let mut offer = |ui: &mut Ui| {
            sharing.offer(ui, &mut commands, &mut notices, &host);
            if let Subject::Game(game) = &sharing.subject {
                printing.offer_files(ui, &mut commands, &mut notices, game);
            }
        };
        match (&sharing.qr, form) {
            (None, _) => offer(ui),
            (Some(qr), Form::Tall) => {
                qr.show(ui, ui.available_width().min(0.34 * height));
                offer(ui);
            }
            (Some(qr), Form::Short | Form::Roomy) => ui.columns_const(|[left, right]| {
                let side = (0.68 * height).min(left.available_width() - size::MARGIN);
                qr.show(left, side);
                // A column would stretch the lines of text.
                right.vertical(offer);
            }),
        }
    });
    if dismissed {
        commands.trigger(Show(Dialog::Closed));
    }
}

impl Sharing {
    fn code(&self) -> String {
        match &self.subject {
            Subject::Game(game) => game.share_code(),
            Subject::SharePayload(payload) => payload.share_code(),
        }
    }

    /// Only now is a friend's link sent.
    fn close_as_given(&self, commands: &mut Commands) {
        if let Subject::SharePayload(SharePayload::LinkGame(_)) = self.subject {
            commands.write_message(Intent::NoteSent(true));
        }
        commands.trigger(Show(Dialog::Closed));
    }

    /// Any of its buttons closes the dialog.
    fn offer(&self, ui: &mut Ui, commands: &mut Commands, notices: &mut Notices, host: &Host) {
        if let Subject::SharePayload(payload) = &self.subject
            && self.is_too_long
        {
            label(ui, Type::Body, &msg!("share-too-long"));
            self.offer_file(ui, commands, payload);
        }
        let help = match (&self.subject, &self.link, &self.qr) {
            (Subject::SharePayload(SharePayload::Set(_)), ..) => msg!("share-set-help"),
            (Subject::SharePayload(SharePayload::Submission(_)), ..) => msg!("share-return-help"),
            (Subject::SharePayload(SharePayload::LinkGame(_)), ..) => msg!("share-friend-help"),
            (Subject::Game(_), None, _) => msg!("share-help"),
            (Subject::Game(_), Some(_), Some(_)) => msg!("share-link-help"),
            (Subject::Game(_), Some(_), None) => msg!("share-long-link-help"),
        };
        label(ui, Type::Note, &help);
        let can_send = host.has_share_sheet && !self.is_too_long;
        if can_send && Button::new(msg!("send-link")).primary().show(ui) {
            self.close_as_given(commands);
            commands.trigger(ShareText(self.link.clone().unwrap_or_else(|| self.code())));
        }
        let is_copy_first = !can_send && !self.is_too_long;
        let mut copy = |ui: &Ui, text: String, remark| {
            ui.ctx().copy_text(text);
            notices.remark(remark);
            self.close_as_given(commands);
        };
        if let Some(link) = &self.link {
            let [left, right] = &mut row(ui);
            if Button::new(msg!("copy-link"))
                .primary_if(is_copy_first)
                .show(left)
            {
                copy(ui, link.clone(), msg!("link-copied"));
            }
            if Button::new(msg!("copy-code")).show(right) {
                copy(ui, self.code(), msg!("code-copied"));
            }
        } else if Button::new(msg!("copy-code"))
            .primary_if(is_copy_first)
            .show(ui)
        {
            copy(ui, self.code(), msg!("code-copied"));
        }
        if let Subject::SharePayload(payload) = &self.subject
            && !self.is_too_long
        {
            self.offer_file(ui, commands, payload);
        }
    }

    fn offer_file(&self, ui: &mut Ui, commands: &mut Commands, payload: &SharePayload) {
        if Button::new(msg!("save-as-file"))
            .primary_if(self.is_too_long)
            .show(ui)
        {
            self.close_as_given(commands);
            commands.trigger(export::payload_file(payload));
        }
    }
}
