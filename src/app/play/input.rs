//! Turns a typed edge number into a move.

use bevy::prelude::*;

use super::{Intent, PlaySet, game_began};
use crate::rules::Move;
use crate::rules::switching::EdgeId;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Keystroke>()
        .init_resource::<Typed>()
        .add_systems(Update, read_keystrokes.in_set(PlaySet::Ask))
        .add_systems(
            Update,
            forget_typing.in_set(PlaySet::Follow).run_if(game_began),
        );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keystroke {
    Digit(u32),
    Erase,
    Cancel,
    Enter,
}

/// The edge number typed so far.
#[derive(Resource, Default)]
pub(crate) struct Typed(pub(crate) Option<u32>);

impl Typed {
    pub(crate) fn edge(&self) -> Option<EdgeId> {
        EdgeId::from_number(self.0?)
    }
}

fn read_keystrokes(
    mut keys: MessageReader<Keystroke>,
    mut typed: ResMut<Typed>,
    mut intents: MessageWriter<Intent>,
) {
    const LONGEST: u32 = 99_999;
    for key in keys.read() {
        if let (Keystroke::Enter, Some(edge)) = (key, typed.edge()) {
            intents.write(Intent::Move(Move::Edge(edge)));
        }
        typed.0 = match *key {
            Keystroke::Digit(digit) => Some(typed.0.unwrap_or(0) * 10 + digit)
                .filter(|&it| it <= LONGEST)
                .or(typed.0),
            Keystroke::Erase => typed.0.map(|number| number / 10).filter(|&it| it > 0),
            Keystroke::Cancel | Keystroke::Enter => None,
        };
    }
}

fn forget_typing(mut typed: ResMut<Typed>) {
    typed.0 = None;
}
