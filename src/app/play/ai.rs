//! Has the computer think, off the frame thread, whenever it is its turn.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Intent, PlaySet, Playing};
use crate::ai::Opponent;
use crate::app::job::Job;
use crate::app::screen::Screen;
use crate::level::Seat;
use crate::rules::{GameState, Move};
use crate::work::{Control, Rng};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mind>()
        .init_resource::<Thought>()
        .add_systems(Update, deliver_reply.in_set(PlaySet::Ask))
        .add_systems(
            Update,
            think
                .in_set(PlaySet::Follow)
                .run_if(resource_exists_and_changed::<Playing>.or_else(state_changed::<Screen>)),
        );
}

type Choose = fn(Opponent, &GameState, Option<Move>, u64, &Control) -> Option<Move>;

#[derive(Resource, Clone, Copy)]
pub(crate) struct Mind {
    pub(crate) choose: Choose,
    /// The least time that a reply takes, so that it can be followed.
    pub(crate) beat: Duration,
}

impl Default for Mind {
    fn default() -> Self {
        Self {
            choose: Opponent::choose,
            beat: Duration::from_millis(380),
        }
    }
}

/// The revision that is being thought about.
#[derive(Resource, Default)]
struct Thought(Option<(u64, Job<Option<Move>>)>);

fn think(
    playing: Option<Res<Playing>>,
    screen: Res<bevy::prelude::State<Screen>>,
    mind: Res<Mind>,
    mut thought: ResMut<Thought>,
) {
    let active = playing.filter(|playing| **screen == Screen::Play && !playing.is_held());
    let due = active
        .as_ref()
        .and_then(|playing| match playing.session().seat_to_move()? {
            Seat::Computer(opponent) => Some((playing, opponent)),
            Seat::Human => None,
        });
    let Some((playing, opponent)) = due else {
        thought.0 = None;
        return;
    };
    if thought
        .0
        .as_ref()
        .is_some_and(|(revision, _)| *revision == playing.revision())
    {
        return;
    }
    let session = playing.session();
    let (state, previous) = (session.state().clone(), session.moves().last().copied());
    let seed = Rng::stream(playing.seed(), session.moves().len() as u64).seed();
    // Nobody has just moved to set the pace of an opening, or of a game that is only watched.
    let unprompted = session.last_human_move().is_none();
    let (choose, beat) = (mind.choose, mind.beat * if unprompted { 2 } else { 1 });
    let job = Job::spawn(move |control| {
        let began = Instant::now();
        let choice = choose(opponent, &state, previous, seed, control);
        std::thread::sleep(beat.saturating_sub(began.elapsed()));
        choice
    });
    thought.0 = Some((playing.revision(), job));
}

fn deliver_reply(mut thought: ResMut<Thought>, mut intents: MessageWriter<Intent>) {
    if let Some((revision, job)) = &mut thought.0
        && let Some(choice) = job.take().flatten()
    {
        let revision = *revision;
        intents.write(Intent::Reply { choice, revision });
    }
}
