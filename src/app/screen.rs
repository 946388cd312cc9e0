//! The screens, as Bevy states.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_computed_state::<AtTable>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Title,
    Campaign,
    Play,
    Replay,
    Replays,
    Versus,
    Endless,
    MyLevels,
    Editor,
    Ending,
}

/// A game is laid out as entities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct AtTable;

impl ComputedStates for AtTable {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(screen, Screen::Play | Screen::Replay).then_some(Self)
    }
}
