//! The tool of a game in progress: it turns a pick into a move.

use bevy::prelude::*;

use super::Intent;
use crate::app::table::{Choice, Mode, Picked, Stage, TableSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask_for_picked_move.in_set(TableSet::Ask));
}

fn ask_for_picked_move(
    mut picks: MessageReader<Picked>,
    stage: Option<Res<Stage>>,
    choices: Query<&Choice>,
    mut intents: MessageWriter<Intent>,
) {
    let may_move = stage.is_some_and(|stage| stage.mode == Mode::Move);
    for &Picked(piece) in picks.read() {
        if may_move && let Ok(&Choice(choice)) = choices.get(piece) {
            intents.write(Intent::Move(choice));
        }
    }
}
