//! The panel of a game with a friend: whose turn it is, and the link to send.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use crate::app::navigation::{Dialog, OfferPayload, OpenReplay, Show};
use crate::app::play::{BeginLinkGame, Intent, Playing};
use crate::app::theme::{Button, DialogBox, Themed, Type, card_with_rim, label, row};
use crate::app::words;
use shannon_core::games::Side;
use shannon_core::link_play::{Action, StoredLinkGame};
use shannon_core::session::{OpenLinkGame, Tool, ToolAction};
use shannon_core::share::SharePayload;
use shannon_core::text::msg;
use shannon_core::versus::Origin;

pub(super) fn card(ui: &mut Ui, commands: &mut Commands, link_game: &OpenLinkGame) {
    let (record, game) = (&link_game.record, &link_game.record.game);
    let kind = game.state().kind();
    let my_side = Side::BOTH
        .into_iter()
        .find(|&side| game.player_of(side) == Some(record.me));
    let rim = match my_side {
        Some(side) if record.is_my_turn() => ui.palette().side(kind, side),
        _ => ui.palette().rule,
    };
    card_with_rim(ui, rim, |ui| {
        label(ui, Type::Heading, &words::link_game_standing(record));
        label(ui, Type::Note, &game.status());
        if record.is_unsent && !record.is_my_turn() && ui.is_roomy() {
            label(ui, Type::Body, &msg!("friend-send-help"));
        }
        if record.is_my_turn() && game.awaits_a_side() {
            for (side, mut ui) in Side::BOTH.into_iter().zip(row::<2>(ui)) {
                let words = msg!("friend-play-as", side = kind.side_label(side));
                if Button::new(words).filled(true).show(&mut ui) {
                    commands.write_message(Intent::Act(Action::Take(side)));
                }
            }
        }
    });
}

pub(super) fn send(commands: &mut Commands, link_game: &OpenLinkGame) {
    commands.trigger(OfferPayload(SharePayload::LinkGame(Box::new(
        link_game.record.game.clone(),
    ))));
}

pub(super) fn buttons(
    ui: &mut Ui,
    commands: &mut Commands,
    playing: &Playing,
    link_game: &OpenLinkGame,
) {
    let (record, session) = (&link_game.record, playing.session());
    let [left, right, link] = &mut if ui.is_roomy() {
        let ([left, right], [link]) = (row(ui), row(ui));
        [left, right, link]
    } else {
        row(ui)
    };
    let is_owed = record.is_unsent && !record.is_my_turn();
    let words = msg!(ui.if_roomy("friend-send", "friend-send-short"));
    if Button::new(words)
        .key(Key::S)
        .filled(is_owed)
        .enabled(!record.is_my_turn())
        .show(link)
    {
        send(commands, link_game);
    }
    if link_game.is_over() {
        if Button::new(msg!("review")).key(Key::W).show(left) {
            commands.trigger(OpenReplay::new(session.clone(), Origin::Elsewhere));
        }
        if Button::new(msg!("friend-rematch")).show(right)
            && let Ok(next) = record.game.rematch()
        {
            let mut next = StoredLinkGame::new(next, record.me.other());
            next.is_unsent = true;
            commands.trigger(BeginLinkGame(next));
        }
        return;
    }
    let (can_undo, undo) = match session.tool_state().tool() {
        Tool::Move => (link_game.can_take_back(), Intent::Undo),
        Tool::Pair | Tool::Pencil(_) => (
            session.tool_state().can_undo(),
            Intent::ToolAction(ToolAction::Undo),
        ),
    };
    if Button::new(msg!("undo"))
        .key(Key::U)
        .enabled(can_undo)
        .show(left)
    {
        commands.write_message(undo);
    }
    if Button::new(msg!("resign")).show(right) {
        commands.trigger(Show(Dialog::Question));
    }
}

pub(super) fn ask_to_resign(mut dialog: DialogBox, playing: Res<Playing>) {
    let Some(link_game) = playing.link_game() else {
        return;
    };
    let answers = [msg!("play-on"), msg!("resign-for-good")];
    if dialog.confirm(&msg!("resign-question"), &msg!("resign-warning"), answers) {
        let resignation = Action::Resign(link_game.record.me);
        dialog.commands.write_message(Intent::Act(resignation));
    }
}
