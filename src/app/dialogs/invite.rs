//! Starts a game with a friend: a name, and a side or the fair way.

use bevy::prelude::*;

use crate::app::data::{Data, DataIntent, Seeds};
use crate::app::navigation::{Dialog, Invite, Show};
use crate::app::platform::Memo;
use crate::app::play::BeginLinkGame;
use crate::app::theme::{Button, DialogBox, Type, hold_focus, label, segments, size, text_field};
use shannon_core::games::{Rules, Side};
use shannon_core::level::Level;
use shannon_core::link_play::{LinkGame, Opening, Person, StoredLinkGame};
use shannon_core::requests::StarterWins;
use shannon_core::text::msg;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        |invite: On<Invite>, mut commands: Commands, mut seeds: ResMut<Seeds>| {
            commands.insert_resource(Inviting {
                id: seeds.seed() as u32,
                level: invite.0.clone(),
                opening: None,
                starter_wins: Memo::default(),
            });
            commands.trigger(Show(Dialog::Invite));
        },
    );
}

#[derive(Resource)]
pub(super) struct Inviting {
    id: u32,
    level: Level,
    /// `None` until the player has chosen.
    opening: Option<Opening>,
    starter_wins: Memo<StarterWins>,
}

impl Inviting {
    /// `None` until it is known.
    fn starter_wins(&mut self) -> Option<bool> {
        self.starter_wins
            .ask(StarterWins(self.level.clone().into()))
            .copied()
    }
}

pub(super) fn draw(mut dialog: DialogBox, mut inviting: ResMut<Inviting>, data: Res<Data>) {
    let (kind, first) = (inviting.level.start.kind(), inviting.level.start.to_move());
    let starter_wins = inviting.starter_wins();
    let mut options =
        Vec::from(Side::BOTH.map(|side| (Opening::Fixed(side), kind.side_label(side))));
    let mut opening = inviting.opening.unwrap_or(Opening::Fixed(first));
    if starter_wins == Some(true) {
        options.push((Opening::Fair, msg!("fair-way")));
        opening = inviting.opening.unwrap_or(Opening::Fair);
    }
    let mut name = data.settings().own_name.clone();
    dialog.show(&msg!("invite-title"), size::DIALOG, |ui, commands| {
        let field = text_field(ui, &msg!("your-name"), &mut name);
        hold_focus(ui, &field);
        if segments(ui, &mut opening, &options) {
            inviting.opening = Some(opening);
        }
        let help = match opening {
            Opening::Fair => msg!("fair-way-help"),
            Opening::Fixed(_) => msg!("invite-help", side = kind.side_label(first)),
        };
        label(ui, Type::Note, &help);
        let game = LinkGame::new(inviting.id, 1, &name, opening, &inviting.level);
        if let Some(cause) = game.as_ref().err().filter(|_| !name.trim().is_empty()) {
            label(ui, Type::Note, &msg!("cannot-do", cause = cause.clone()));
        }
        let start = Button::new(msg!("invite-start")).filled(true);
        if start
            .enabled(game.is_ok() && starter_wins.is_some())
            .show(ui)
            && let Ok(game) = game
        {
            let mut record = StoredLinkGame::new(game, Person::Host);
            record.is_unsent = true;
            commands.trigger(BeginLinkGame(record));
        }
    });
    dialog.commands.trigger(DataIntent::own_name(name));
}
