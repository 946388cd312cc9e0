//! The count of paths, and the switches for drawing the paths and the currents.

use bevy_egui::egui::{Align2, Key, Ui, pos2};

use crate::ai::Opponent;
use crate::app::screens::insight::PathCounter;
use crate::app::theme::{Themed, Type, card, label, paint_text, shortcut, size, toggle};
use crate::level::{Aid, Seat};
use crate::session::Session;
use crate::text::msg;

#[derive(Default)]
pub(super) struct PathsCard {
    now: PathCounter,
    at_start: PathCounter,
    /// The player has switched an overlay away from what the level asks for.
    flipped_paths: bool,
    flipped_currents: bool,
}

fn offers_currents(session: &Session) -> bool {
    session.level().aids.contains(&Aid::Currents)
        || session
            .record()
            .seats
            .contains(&Seat::Computer(Opponent::Machine))
}

impl PathsCard {
    pub(super) fn shows_paths(&self, session: &Session) -> bool {
        session.level().aids.contains(&Aid::Paths) != self.flipped_paths
    }

    pub(super) fn shows_currents(&self, session: &Session) -> bool {
        offers_currents(session)
            && session.level().aids.contains(&Aid::Currents) != self.flipped_currents
    }

    /// The keys work even while a hint has taken the card's place.
    pub(super) fn read_keys(&mut self, ui: &Ui) {
        self.flipped_paths ^= shortcut(ui, Key::L);
        self.flipped_currents ^= shortcut(ui, Key::C);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, session: &Session) {
        let (Some(now), Some(start)) =
            (session.state().position(), session.level().start.position())
        else {
            return;
        };
        card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            label(ui, Type::Caption, &msg!("paths"));
            let figure = label(
                ui,
                Type::Figure,
                &self.now.figure(now).unwrap_or(msg!("symbol-wait")),
            )
            .rect;
            if let Some(count) = self.at_start.figure(start).filter(|_| now != start) {
                let at = (
                    pos2(ui.max_rect().right(), figure.center().y + 5.0),
                    Align2::RIGHT_CENTER,
                );
                let room = ui.max_rect().right() - figure.right() - size::GAP;
                paint_text(
                    ui,
                    at,
                    room,
                    Type::Small,
                    ui.palette().soft_ink,
                    &ui.say(&msg!("paths-at-start", count = count)),
                );
            }
            self.flipped_paths ^= toggle(ui, &msg!("show-paths"), &mut self.shows_paths(session));
            if offers_currents(session) {
                self.flipped_currents ^= toggle(
                    ui,
                    &msg!("show-currents"),
                    &mut self.shows_currents(session),
                );
            }
        });
    }
}
