//! The components and the message that a piece of any game can have.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{BoardInput, BoardKey, BoardSet, Mode, ShownPosition, shown_position_changed};
use shannon_core::games::Move;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Picked>().add_systems(
        Update,
        (
            pick_selected.after(BoardSet::Pick).before(BoardSet::Ask),
            (forget_selection.run_if(shown_position_changed), preview)
                .chain()
                .in_set(BoardSet::Mark),
        ),
    );
}

/// The move that picking this piece stands for.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice(pub(crate) Move);

#[derive(Message, Clone, Copy)]
pub(crate) struct Picked(pub(crate) Entity);

/// Two vertices were picked, for a new edge.
#[derive(Message)]
pub(crate) struct Joined(pub(crate) [u32; 2]);

/// A line was drawn round these vertices or cells.
#[derive(Message)]
pub(crate) struct Ringed(pub(crate) Vec<u32>);

/// Under the pointer, or under a finger that has not let go.
#[derive(Component, Default)]
pub(crate) struct Hovered;

/// Reached by the keys, or tapped to be looked at.
#[derive(Component, Default)]
pub(crate) struct Selected;

/// The one of those two that the player is attending to.
#[derive(Component, Default)]
pub(crate) struct Previewed;

/// When the piece last changed, in seconds of `Time<Real>`.
#[derive(Component, Clone, Copy)]
pub(crate) struct Since(pub(crate) f64);

impl Default for Since {
    fn default() -> Self {
        Self(f64::NEG_INFINITY)
    }
}

/// A marker that one piece at most has.
#[derive(SystemParam)]
pub(crate) struct Marker<'w, 's, M: Component> {
    commands: Commands<'w, 's>,
    marked: Query<'w, 's, Entity, With<M>>,
}

impl<M: Component + Default> Marker<'_, '_, M> {
    pub(crate) fn piece(&self) -> Option<Entity> {
        self.marked.iter().next()
    }

    pub(crate) fn move_to(&mut self, piece: Option<Entity>) {
        if self.piece() == piece {
            return;
        }
        for former in &self.marked {
            self.commands.entity(former).remove::<M>();
        }
        if let Some(piece) = piece {
            self.commands.entity(piece).insert(M::default());
        }
    }
}

/// Touches the piece only where it has to change.
pub(crate) fn set_marker<M: Component + Default>(
    commands: &mut Commands,
    piece: Entity,
    has: bool,
    should_have: bool,
) {
    if should_have && !has {
        commands.entity(piece).insert(M::default());
    } else if has && !should_have {
        commands.entity(piece).remove::<M>();
    }
}

/// Starts the animation of each piece whose `Part` has changed.
pub(crate) fn stamp<Part: Component>(
    time: Res<Time<Real>>,
    mut pieces: Query<(Ref<Part>, &mut Since), Changed<Part>>,
) {
    for (part, mut since) in &mut pieces {
        if !part.is_added() {
            since.0 = time.elapsed_secs_f64();
        }
    }
}

fn pick_selected(
    input: Res<BoardInput>,
    selected: Single<Entity, With<Selected>>,
    mut picks: MessageWriter<Picked>,
) {
    if input.this_frame.keys.contains(&BoardKey::Confirm) {
        picks.write(Picked(*selected));
    }
}

/// Only the keys' cursor in a game outlasts the position that it was set in.
fn forget_selection(
    input: Res<BoardInput>,
    shown: Res<ShownPosition>,
    mut selected: Marker<Selected>,
) {
    if !input.by_keys || matches!(shown.mode, Mode::Watch | Mode::Explore) {
        selected.move_to(None);
    }
}

fn preview(
    input: Res<BoardInput>,
    hovered: Marker<Hovered>,
    selected: Marker<Selected>,
    mut previewed: Marker<Previewed>,
) {
    let piece = if input.by_keys {
        selected.piece()
    } else if input.by_touch {
        hovered.piece().or(selected.piece())
    } else {
        hovered.piece()
    };
    previewed.move_to(piece);
}
