//! An edge's number, typed and entered.

use bevy::prelude::*;
use egui::{Event, Key};

use super::path::Ending;
use super::pieces::PieceIndex;
use crate::app::board::{
    BoardInput, BoardSet, BoardViewport, Choice, Marker, Mode, Picked, PieceRoot, Selected,
    ShownPosition, reset,
};
use crate::app::input::InputSet;
use crate::app::platform::EguiInput;
use crate::app::play::Intent;
use shannon_core::games::switching::EdgeId;
use shannon_core::games::{Kind, Move};

const LARGEST: u32 = 99_999;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typed>()
        .add_systems(
            PreUpdate,
            read_typing.after(InputSet::Filter).before(InputSet::Read),
        )
        .add_systems(
            Update,
            (
                select_typed_edge
                    .in_set(BoardSet::Pick)
                    .run_if(resource_changed::<Typed>.and_eager(resource_exists::<ShownPosition>)),
                reset::<Typed>
                    .in_set(BoardSet::Lay)
                    .run_if(any_match_filter::<Added<PieceRoot>>),
            ),
        );
}

/// The number so far.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Typed(pub(super) Option<u32>);

/// Takes the keys that spell a number out of the frame's input, in their order.
fn read_typing(
    mut input: Single<&mut EguiInput>,
    viewport: Res<BoardViewport>,
    (shown, ending): (Option<Res<ShownPosition>>, Res<Ending>),
    mut typed: ResMut<Typed>,
    choices: Query<(Entity, &Choice)>,
    mut picks: MessageWriter<Picked>,
    mut intents: MessageWriter<Intent>,
) {
    let has_numbers = |shown: &Res<ShownPosition>| {
        shown.state.kind() == Kind::Switching && !shown.mode.picks_vertices() && ending.0.is_none()
    };
    let Some(shown) = shown.filter(has_numbers) else {
        typed.set_if_neq(Typed(None));
        return;
    };
    if !viewport.takes_keys {
        return;
    }
    input.events.retain(|event| {
        let Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } = event
        else {
            return true;
        };
        typed.0 = match (key, key.name().parse::<u32>(), typed.0) {
            (_, Ok(digit), so_far) if !modifiers.command => {
                let longer = so_far.unwrap_or(0) * 10 + digit;
                if longer <= LARGEST {
                    Some(longer)
                } else {
                    so_far
                }
            }
            (Key::Backspace, _, Some(number)) => Some(number / 10).filter(|&it| it > 0),
            (Key::Escape, _, Some(_)) => None,
            (Key::Enter, _, Some(number)) => {
                let choice = EdgeId::from_number(number).map(Move::Edge);
                if shown.mode == Mode::Move {
                    // Not as a pick, since the rules say best why a number is no move.
                    intents.write_batch(choice.map(Intent::Move));
                } else if let Some((piece, _)) = choices.iter().find(|it| Some(it.1.0) == choice) {
                    picks.write(Picked(piece));
                }
                None
            }
            _ => return true,
        };
        false
    });
}

fn select_typed_edge(
    typed: Res<Typed>,
    shown: Res<ShownPosition>,
    piece_index: Single<&PieceIndex>,
    mut board_input: ResMut<BoardInput>,
    mut selected: Marker<Selected>,
) {
    if let Some(number) = typed.0 {
        selected.move_to(EdgeId::from_number(number).and_then(|id| piece_index.edge(id)));
        board_input.by_keys = true;
    } else if !matches!(shown.mode, Mode::Watch | Mode::Explore) {
        selected.move_to(None);
    }
}
