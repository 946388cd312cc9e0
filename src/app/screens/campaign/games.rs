//! The dialog of a level that has been played: its picture, and its stored games.

use bevy::prelude::*;
use egui::vec2;

use super::Visit;
use super::stop::Face;
use crate::app::data::Data;
use crate::app::pictures::Frame;
use crate::app::play::{OpenStored, Start};
use crate::app::theme::{Button, DialogBox, size};
use crate::app::words;
use shannon_core::clock::now_seconds;
use shannon_core::session::Session;
use shannon_core::text::msg;
use shannon_core::versus::Origin;

pub(super) fn draw(mut dialog: DialogBox, data: Res<Data>, mut visit: ResMut<Visit>) {
    let Some(entry) = visit.games_of else {
        return;
    };
    let standing = data.progress().standing(&entry.id);
    let standing = standing.cloned().unwrap_or_default();
    dialog.show(&words::title(&entry.level), size::DIALOG, |ui, commands| {
        let height = 0.36 * ui.ctx().viewport_rect().height();
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), height));
        match visit.face(entry, &data) {
            Face::Earned(picture) => picture.draw(ui.painter(), Frame::Card(place)),
            Face::Board(board) => board.draw(ui, place, false),
        }
        if Button::new(msg!("play-again")).primary().show(ui) {
            let session = Session::attempt(entry, now_seconds());
            commands.trigger(Start::new(session, Origin::Campaign));
        }
        for (key, game) in [
            ("watch-last", standing.last_game),
            ("watch-best", standing.best_game),
        ] {
            if Button::new(msg!(key)).enabled(game.is_some()).show(ui)
                && let Some(game) = game
            {
                commands.trigger(OpenStored(game));
            }
        }
    });
}
