//! Winning moves seen anywhere count as a hint in every open game that stands at that position.

use bevy::prelude::*;

use super::{Autosave, Happened, Intent, Playing};
use crate::app::data::Data;
use crate::app::navigation::Screen;
use crate::app::notices::Notices;
use shannon_core::store::Spoiler;
use shannon_core::text::msg;

#[derive(Event)]
pub(crate) struct Revealed(pub(crate) Spoiler);

pub(super) fn count_as_hint(
    revealed: On<Revealed>,
    screen: Res<State<Screen>>,
    playing: Option<Res<Playing>>,
    autosave: Res<Autosave>,
    mut data: ResMut<Data>,
    mut intents: MessageWriter<Intent>,
    mut notices: ResMut<Notices>,
) {
    let playing = playing.filter(|_| **screen == Screen::Play);
    // The game on the board keeps itself.
    let on_the_board = autosave.game().filter(|_| playing.is_some());
    let mut spoilt = data.count_spoiler(&revealed.0, on_the_board);
    if playing.is_some_and(|it| revealed.0.helps(it.session(), it.origin())) {
        intents.write(Intent::NoteHint);
        spoilt = true;
    }
    // A review has asked first.
    if spoilt && **screen != Screen::Replay {
        notices.remark(msg!("replay-is-a-hint"));
    }
}

pub(super) fn spread_hint(
    mut happened: MessageReader<Happened>,
    playing: Res<Playing>,
    autosave: Res<Autosave>,
    mut data: ResMut<Data>,
) {
    let hints = happened.read().filter(|it| matches!(it, Happened::Hinted));
    if hints.count() > 0 {
        let spoiler = Spoiler {
            game: playing.session.clone(),
            from: playing.session.moves().len(),
        };
        data.count_spoiler(&spoiler, autosave.game());
    }
}
