//! The game's menu, where all that is seldom needed is tucked away.

use bevy::prelude::*;

use super::overlays::offers_currents;
use super::{Visit, link_game};
use crate::app::navigation::{Dialog, Go, Screen, Share, Show};
use crate::app::play::Playing;
use crate::app::theme::{Button, DialogBox, row, size, toggle};
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

/// Where leaving the game leads, and what that place is called.
pub(crate) fn way_back(origin: Origin) -> (Screen, text::Message) {
    match origin {
        Origin::Campaign => (Screen::Campaign, msg!("campaign")),
        Origin::Versus => (Screen::Versus, msg!("versus")),
        Origin::Endless(_) => (Screen::Endless, msg!("endless")),
        Origin::Puzzle(_) => (Screen::Puzzles, msg!("puzzles")),
        Origin::Homework { .. } => (Screen::Set, msg!("the-set")),
        Origin::Friend(_) => (Screen::Friends, msg!("friends")),
        Origin::Editor => (Screen::Editor, msg!("editor")),
        Origin::MyLevels => (Screen::MyLevels, msg!("my-levels")),
        Origin::Elsewhere => (Screen::Title, msg!("menu")),
    }
}

pub(super) fn draw(mut dialog: DialogBox, playing: Res<Playing>, mut visit: ResMut<Visit>) {
    let session = playing.session();
    dialog.show(&msg!("menu"), 360.0, |ui, commands| {
        let (home, name) = way_back(playing.origin());
        if Button::new(msg!("back-to", place = name))
            .primary()
            .show(ui)
        {
            commands.trigger(Go(home));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut switched = toggle(ui, &msg!("moves"), &mut visit.moves.is_open);
        let overlays = &mut visit.overlays;
        if session.state().switching().is_some()
            && toggle(ui, &msg!("paths"), &mut overlays.shows_paths(session))
        {
            overlays.flip_paths();
            switched = true;
        }
        if offers_currents(session)
            && toggle(ui, &msg!("currents"), &mut overlays.shows_currents(session))
        {
            overlays.flip_currents();
            switched = true;
        }
        ui.spacing_mut().item_spacing.y = size::GAP;
        ui.add_space(size::GAP);
        let [share, settings] = &mut row(ui);
        let [help, keys] = &mut row(ui);
        if Button::new(msg!("share")).show(share) {
            match playing.link_game() {
                Some(link_game) => link_game::send(commands, link_game),
                None => commands.trigger(Share(session.to_share())),
            }
        }
        for (ui, key, other) in [
            (settings, "settings", Dialog::Settings),
            (help, "how-to-play", Dialog::HowToPlay),
            (keys, "keys", Dialog::Keys),
        ] {
            if Button::new(msg!(key)).show(ui) {
                commands.trigger(Show(other));
            }
        }
        // What a switch shows lies under the menu.
        if switched {
            commands.trigger(Show(Dialog::Closed));
        }
    });
}
