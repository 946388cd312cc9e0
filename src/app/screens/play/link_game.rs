//! What a game with a friend adds to the screen: how it stands, and the link to send.

use bevy::prelude::*;
use egui::{Align2, Key, Ui};

use super::controls::link;
use super::layout::Places;
use super::prompt::Prompt;
use crate::app::navigation::{OfferPayload, OpenReplay};
use crate::app::play::{BeginLinkGame, Intent, Playing};
use crate::app::theme::{Button, DialogBox, Type, pane};
use crate::app::words;
use shannon_core::games::Side;
use shannon_core::link_play::{Action, StoredLinkGame};
use shannon_core::session::OpenLinkGame;
use shannon_core::share::SharePayload;
use shannon_core::text::msg;
use shannon_core::versus::Origin;

pub(super) fn prompt(link_game: &OpenLinkGame) -> Prompt {
    let (record, game) = (&link_game.record, &link_game.record.game);
    let standing = Prompt::default().line(Type::Heading, words::link_game_standing(record));
    let prompt = standing.line(Type::Note, game.status());
    if !record.is_my_turn() {
        let button = Button::new(msg!("friend-send-short")).key(Key::S);
        let link_game = link_game.clone();
        return prompt.offer(button.filled(record.is_unsent), move |commands, _| {
            send(commands, &link_game)
        });
    }
    let with_side = |prompt: Prompt, side: Side| {
        let words = msg!(
            "friend-play-as",
            side = game.state().kind().side_label(side)
        );
        prompt.intend(
            Button::new(words).filled(true),
            Intent::Act(Action::Take(side)),
        )
    };
    Side::BOTH
        .into_iter()
        .filter(|_| game.awaits_a_side())
        .fold(prompt, with_side)
}

pub(super) fn send(commands: &mut Commands, link_game: &OpenLinkGame) {
    commands.trigger(OfferPayload(SharePayload::LinkGame(Box::new(
        link_game.record.game.clone(),
    ))));
}

/// Once the game is over.
pub(super) fn foot(ui: &mut Ui, commands: &mut Commands, places: &Places, playing: &Playing) {
    let Some(record) = playing.link_game().map(|it| &it.record) else {
        return;
    };
    if link(
        ui,
        places.right,
        Align2::RIGHT_CENTER,
        Button::link(msg!("review")).key(Key::W),
    ) {
        commands.trigger(OpenReplay::new(
            playing.session().clone(),
            Origin::Elsewhere,
        ));
    }
    if Button::new(msg!("friend-rematch")).show(&mut pane(ui, "rematch", places.centre))
        && let Ok(next) = record.game.rematch()
    {
        let mut next = StoredLinkGame::new(next, record.me.other());
        next.is_unsent = true;
        commands.trigger(BeginLinkGame(next));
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
