//! The count of paths, the paths themselves, and the currents.

use bevy_egui::egui::{Rect, Ui};

use crate::app::board::Annotations;
use crate::app::platform::Memo;
use crate::app::requests::{FindCurrents, line};
use crate::app::screens::paths::Paths;
use shannon_core::games::Opponent;
use shannon_core::level::{Aid, Seat};
use shannon_core::session::Session;

#[derive(Default)]
pub(super) struct Overlays {
    pub(super) paths: Paths,
    currents: Memo<FindCurrents>,
    /// The player has switched an overlay away from what the level asks for.
    flipped_paths: bool,
    flipped_currents: bool,
}

pub(super) fn offers_currents(session: &Session) -> bool {
    let machine = Seat::Computer(Opponent::Machine);
    session.level().aids.contains(&Aid::Currents) || session.record().seats.contains(&machine)
}

impl Overlays {
    pub(super) fn shows_paths(&self, session: &Session) -> bool {
        session.level().aids.contains(&Aid::Paths) != self.flipped_paths
    }

    pub(super) fn shows_currents(&self, session: &Session) -> bool {
        let is_asked_for = session.level().aids.contains(&Aid::Currents) != self.flipped_currents;
        is_asked_for && offers_currents(session)
    }

    pub(super) fn flip_paths(&mut self) {
        self.flipped_paths = !self.flipped_paths;
    }

    pub(super) fn flip_currents(&mut self) {
        self.flipped_currents = !self.flipped_currents;
    }

    pub(super) fn annotate(&mut self, session: &Session, annotations: &mut Annotations) {
        if session.state().position().is_none() || session.is_finished() {
            return;
        }
        if self.shows_currents(session)
            && let Some(currents) = self.currents.ask(FindCurrents(line(session.state(), &[])))
        {
            annotations.currents.clone_from(currents);
        }
        if self.shows_paths(session) {
            annotations.path = self.paths.lit_path();
        }
        self.paths.count(session.state());
    }

    pub(super) fn show_paths(&mut self, ui: &mut Ui, room: &mut Rect, session: &Session) {
        if self.shows_paths(session) && !session.is_finished() {
            self.paths.show(ui, room, session.state());
        }
    }
}
