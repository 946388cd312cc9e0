//! Has the computer think, off the frame thread, whenever it is its turn.

use bevy::prelude::*;

use super::{Intent, PlayOut, Playing};
use crate::app::board::BoardSet;
use crate::app::navigation::Screen;
use crate::app::platform::{Alarm, Memo};
use shannon_core::games::Move;
use shannon_core::requests::{ChooseReply, line};
use shannon_core::session::Player;

pub(super) fn plugin(app: &mut App) {
    let game_changed = resource_exists_and_changed::<Playing>.or_eager(state_changed::<Screen>);
    app.init_resource::<Pace>()
        .init_resource::<Thinking>()
        .add_systems(
            Update,
            (
                deliver_reply.in_set(BoardSet::Ask),
                think.in_set(BoardSet::Think).run_if(game_changed),
            ),
        );
}

/// The least time that a reply takes, in seconds, so that it can be followed.
#[derive(Resource)]
pub(crate) struct Pace(pub(crate) f32);

impl Default for Pace {
    fn default() -> Self {
        Self(0.38)
    }
}

#[derive(Resource, Default)]
struct Thinking(Option<PendingReply>);

struct PendingReply {
    revision: u64,
    /// The level's own move, which overrules the opponent's.
    fixed: Option<Move>,
    reply: Memo<ChooseReply>,
    due: Alarm,
}

fn think(
    playing: Option<Res<Playing>>,
    screen: Res<State<Screen>>,
    pace: Res<Pace>,
    time: Res<Time<Real>>,
    mut thinking: ResMut<Thinking>,
) {
    // The board holds still under a person who is tying.
    let is_free = |playing: &Playing| {
        let is_played_out = playing.play_out() == PlayOut::Running;
        !playing.is_held() && !playing.session.is_tying() && !is_played_out
    };
    let active = playing.filter(|playing| **screen == Screen::Play && is_free(playing));
    let player = active.as_ref().and_then(|it| it.session.player_to_move());
    let (Some(playing), Some(Player::Computer(opponent))) = (active, player) else {
        thinking.0 = None;
        return;
    };
    let revision = playing.revision;
    if thinking.0.as_ref().map(|it| it.revision) == Some(revision) {
        return;
    }
    let session = &playing.session;
    let mut reply = Memo::default();
    reply.ask(ChooseReply {
        game: line(&session.level().start, session.moves()),
        opponent,
        seed: session.reply_seed(playing.seed),
    });
    // Nobody has just moved to set the pace of an opening, or of a game that is only watched.
    let is_unprompted = session.last_human_move().is_none() && session.entry().is_none();
    let beats = if is_unprompted { 2.0 } else { 1.0 };
    thinking.0 = Some(PendingReply {
        revision,
        fixed: session.fixed_reply(),
        reply,
        due: Alarm::after(time.elapsed_secs_f64(), beats * pace.0),
    });
}

fn deliver_reply(
    time: Res<Time<Real>>,
    mut thinking: ResMut<Thinking>,
    mut intents: MessageWriter<Intent>,
) {
    if let Some(thought) = &mut thinking.0
        && thought.due.has_rung(time.elapsed_secs_f64())
        && let Some(&Some(chosen)) = thought.reply.ask_again()
    {
        let choice = thought.fixed.unwrap_or(chosen);
        let revision = thought.revision;
        intents.write(Intent::Reply { choice, revision });
    }
}
