//! Gives a level or a game away: as a link, as a share code, or as a file.

mod export;
mod qr;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::navigation::{Dialog, OfferPayload, Share, Show};
use crate::app::notices::Notices;
use crate::app::platform::Host;
use crate::app::play::Revealed;
use crate::app::theme::{Button, Form, Surface, Themed, Type, dialog, label, row, size};
use export::Export;
use qr::Qr;
use shannon_core::clock::now_seconds;
use shannon_core::level::SavedGame;
use shannon_core::session::Session;
use shannon_core::share::SharePayload;
use shannon_core::store::Spoiler;
use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(begin_with_payload);
}

#[derive(Resource)]
pub(super) struct Sharing {
    subject: Subject,
    link: Option<String>,
    qr: Option<Qr>,
}

enum Subject {
    Game(Box<SavedGame>),
    SharePayload(SharePayload),
}

enum ShareForm {
    Link(String),
    Code,
    File(Export),
    PayloadFile,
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
    commands.insert_resource(Sharing { subject, link, qr });
    commands.trigger(Show(Dialog::Share));
}

pub(super) fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    sharing: Res<Sharing>,
    mut notices: ResMut<Notices>,
) {
    let (form, mut chosen) = (surface.form(), None);
    let width = match sharing.qr {
        Some(_) if form != Form::Tall => size::WIDE_DIALOG,
        _ => size::DIALOG,
    };
    let dismissed = dialog(&surface, &msg!("share-title"), width, |ui| {
        chosen = match (&sharing.qr, form) {
            (None, _) => sharing.offer(ui),
            (Some(qr), Form::Tall) => {
                qr.show(
                    ui,
                    ui.available_width()
                        .min(0.34 * surface.viewport_rect().height()),
                );
                sharing.offer(ui)
            }
            (Some(qr), Form::Short | Form::Roomy) => ui.columns_const(|[left, right]| {
                let side = 0.68 * surface.viewport_rect().height();
                qr.show(left, side.min(left.available_width() - size::MARGIN));
                // A column would stretch the lines of text.
                right.vertical(|ui| sharing.offer(ui)).inner
            }),
        }
    });
    if dismissed || chosen.is_some() {
        commands.trigger(Show(Dialog::Closed));
    }
    match (chosen, &sharing.subject) {
        (Some(ShareForm::Link(link)), _) => {
            surface.copy_text(link);
            notices.remark(msg!("link-copied"));
        }
        (Some(ShareForm::Code), subject) => {
            surface.copy_text(match subject {
                Subject::Game(game) => game.share_code(),
                Subject::SharePayload(payload) => payload.share_code(),
            });
            notices.remark(msg!("code-copied"));
        }
        (Some(ShareForm::PayloadFile), Subject::SharePayload(payload)) => {
            commands.trigger(export::payload_file(payload))
        }
        (Some(ShareForm::File(export)), Subject::Game(game)) => {
            commands.trigger(export.file(game, surface.language()));
            if export == Export::Answer {
                commands.trigger(Revealed(Spoiler {
                    game: Session::resume(SavedGame::clone(game), now_seconds()),
                    from: game.moves.len(),
                }));
            }
        }
        _ => {}
    }
}

impl Sharing {
    fn offer(&self, ui: &mut Ui) -> Option<ShareForm> {
        let mut chosen = None;
        let help = match (&self.subject, &self.link, &self.qr) {
            (Subject::SharePayload(SharePayload::Set(_)), ..) => msg!("share-set-help"),
            (Subject::SharePayload(SharePayload::Submission(_)), ..) => msg!("share-return-help"),
            (Subject::SharePayload(SharePayload::LinkGame(_)), ..) => msg!("share-friend-help"),
            (Subject::Game(_), None, _) => msg!("share-help"),
            (Subject::Game(_), Some(_), Some(_)) => msg!("share-link-help"),
            (Subject::Game(_), Some(_), None) => msg!("share-long-link-help"),
        };
        label(ui, Type::Note, &help);
        if let Some(link) = &self.link {
            let [left, right] = &mut row(ui);
            if Button::new(msg!("copy-link")).primary().show(left) {
                chosen = Some(ShareForm::Link(link.clone()));
            }
            if Button::new(msg!("copy-code")).show(right) {
                chosen = Some(ShareForm::Code);
            }
        } else if Button::new(msg!("copy-code")).primary().show(ui) {
            chosen = Some(ShareForm::Code);
        }
        if matches!(self.subject, Subject::SharePayload(_)) {
            let saves = Button::new(msg!("save-as-file")).show(ui);
            return chosen.or(saves.then_some(ShareForm::PayloadFile));
        }
        label(ui, Type::Caption, &msg!("save-as"));
        for pair in [
            [(Export::Ron, "as-ron"), (Export::Dot, "as-dot")],
            [
                (Export::Worksheet, "as-worksheet"),
                (Export::Answer, "as-answer"),
            ],
        ] {
            for ((export, key), mut ui) in pair.into_iter().zip(row::<2>(ui)) {
                if Button::new(msg!(key)).show(&mut ui) {
                    chosen = Some(ShareForm::File(export));
                }
            }
        }
        chosen
    }
}
