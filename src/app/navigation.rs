//! The screens and dialogs, as states, and the events by which one leads to another.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::platform::RequestRedraw;
use shannon_core::level::{Level, SavedGame};
use shannon_core::requests::Source;
use shannon_core::session::Session;
use shannon_core::share::SharePayload;
use shannon_core::store::Slot;
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Dialog>()
        .add_computed_state::<ShowsBoard>()
        .add_observer(go)
        .add_observer(show)
        .add_systems(Last, stay_awake_for_a_change);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Screen {
    #[default]
    Title,
    Campaign,
    Play,
    Replay,
    MyGames,
    MyLevels,
    Versus,
    OtherGames,
    Endless,
    Editor,
    Ending,
    Notebook,
    Puzzles,
    Friends,
    Sets,
    NewSet,
    Set,
    Results,
}

/// What lies over the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    Closed,
    /// The menu of the screen underneath.
    Menu,
    /// The question that the screen underneath asks before something is lost.
    Question,
    Settings,
    HowToPlay,
    Keys,
    /// The book of knots.
    Book,
    Share,
    Import,
    Invite,
    /// In the editor: one vertex or edge.
    Piece,
    /// In the editor: the task, and the terms on which it is played.
    Task,
}

/// A game is laid out as entities.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ShowsBoard;

impl ComputedStates for ShowsBoard {
    type SourceStates = Screen;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(screen: Screen) -> Option<Self> {
        matches!(
            screen,
            Screen::Play | Screen::Replay | Screen::Editor | Screen::Notebook | Screen::Versus
        )
        .then_some(Self)
    }
}

/// Also closes any dialog.
#[derive(Event)]
pub(crate) struct Go(pub(crate) Screen);

#[derive(Event)]
pub(crate) struct Show(pub(crate) Dialog);

#[derive(Event)]
pub(crate) struct OpenReplay {
    pub(crate) session: Session,
    /// What a second try from it counts towards.
    pub(crate) origin: Origin,
    pub(crate) at_turning_point: bool,
    /// After this many moves, in place of the start.
    pub(crate) at: Option<usize>,
    /// Where leaving it leads, if not to the screen that opened it.
    pub(crate) came_from: Option<Screen>,
}

impl OpenReplay {
    pub(crate) fn new(session: Session, origin: Origin) -> Self {
        Self {
            session,
            origin,
            at_turning_point: false,
            at: None,
            came_from: None,
        }
    }
}

/// On a blank board, where there is no game.
#[derive(Event, Clone, Default)]
pub(crate) struct OpenEditor {
    pub(crate) game: Option<SavedGame>,
    /// Its place in My levels.
    pub(crate) slot: Option<Slot>,
}

/// Opens the editor on the unsaved work of this name.
#[derive(Event)]
pub(crate) struct OpenDraft(pub(crate) String);

#[derive(Event)]
pub(crate) struct Share(pub(crate) SavedGame);

#[derive(Event)]
pub(crate) struct OfferPayload(pub(crate) SharePayload);

/// To a game by link on this level.
#[derive(Event)]
pub(crate) struct Invite(pub(crate) Level);

#[derive(Event)]
pub(crate) struct Import(pub(crate) Source);

#[derive(Event)]
pub(crate) struct Quit;

fn go(go: On<Go>, mut screen: ResMut<NextState<Screen>>, mut dialog: ResMut<NextState<Dialog>>) {
    NextState::set_if_neq(&mut screen, go.0);
    NextState::set_if_neq(&mut dialog, Dialog::Closed);
}

fn show(show: On<Show>, mut dialog: ResMut<NextState<Dialog>>) {
    NextState::set_if_neq(&mut dialog, show.0);
}

/// A change of state takes effect on the next frame, which a sleeping window would not draw.
fn stay_awake_for_a_change(
    screen: Res<NextState<Screen>>,
    dialog: Res<NextState<Dialog>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !matches!(*screen, NextState::Unchanged) || !matches!(*dialog, NextState::Unchanged) {
        redraw.write(RequestRedraw);
    }
}
