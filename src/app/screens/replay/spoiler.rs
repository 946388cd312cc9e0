//! The viewer shows every winning move, so a replay that reaches a game still open is a hint.

use bevy::prelude::*;

use crate::app::gui::{Gui, Open};
use crate::app::play::{Intent, Playing};
use crate::app::screen::Screen;
use crate::session::Session;
use crate::store::Shelf;
use crate::text::msg;
use crate::work::now_seconds;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, count_as_hint);
}

fn count_as_hint(
    mut gui: Gui,
    mut requests: MessageReader<Open>,
    screen: Res<State<Screen>>,
    playing: Option<Res<Playing>>,
) {
    for request in requests.read() {
        let Open::Replay {
            session, stored_as, ..
        } = request
        else {
            continue;
        };
        let costs_a_star = |open: &Session| {
            session.spoils(open) && open.entry().is_some() && !open.record().used_hint
        };
        let mut spoilt = false;
        if let Some(playing) = playing.as_ref().filter(|_| **screen == Screen::Play) {
            spoilt = costs_a_star(playing.session());
            spoilt.then(|| gui.ask(Intent::NoteHint));
        } else {
            let unfinished = gui.data.progress().unfinished.clone().map(|it| it.game);
            for name in stored_as.iter().chain(&unfinished) {
                let Some((level, mut slot)) = gui.data.load(Shelf::Games, name) else {
                    continue;
                };
                let mut open = Session::resume(level, now_seconds());
                if costs_a_star(&open) {
                    open.note_hint();
                    gui.data.save(&mut slot, &open.saved());
                    spoilt = true;
                }
            }
        }
        if spoilt {
            gui.notices.remark = Some(msg!("replay-is-a-hint"));
        }
    }
}
