//! The chosen tool turns a pick into a move or a mark.

use bevy::prelude::*;

use super::Intent;
use crate::app::board::{BoardInput, BoardSet, Choice, Joined, Mode, Picked, ShownPosition};
use shannon_core::games::Move;
use shannon_core::session::{Answer, Tool, ToolAction};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (use_tool, answer_with_edge).in_set(BoardSet::Ask));
}

fn answer_with_edge(mut joins: MessageReader<Joined>, mut intents: MessageWriter<Intent>) {
    intents.write_batch(joins.read().map(|it| Intent::Answer(Answer::Edge(it.0))));
}

fn use_tool(
    mut picks: MessageReader<Picked>,
    shown: Option<Res<ShownPosition>>,
    input: Res<BoardInput>,
    choices: Query<&Choice>,
    mut intents: MessageWriter<Intent>,
) {
    let mode = shown.map(|shown| shown.mode);
    let has_pressed = input.this_frame.strokes.iter().any(|it| !it.is_drag);
    if mode == Some(Mode::Mark(Tool::Pair)) && has_pressed && picks.is_empty() {
        intents.write(Intent::ToolAction(ToolAction::LetGo));
    }
    for &Choice(choice) in choices.iter_many(picks.read().map(|pick| pick.0)) {
        match (mode, choice) {
            (Some(Mode::Move), _) => _ = intents.write(Intent::Move(choice)),
            (Some(Mode::Mark(_)), Move::Edge(edge)) => {
                intents.write(Intent::ToolAction(ToolAction::Pick(edge)));
            }
            _ => {}
        }
    }
}
