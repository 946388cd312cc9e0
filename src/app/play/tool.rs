//! The tool in hand turns a pick into a move or a mark.

use bevy::prelude::*;

use super::Intent;
use crate::app::board::{Choice, Hand, Joined, Mode, Picked, Stage, TableSet};
use shannon_core::games::Move;
use shannon_core::session::{Answer, Tool, Work};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (use_tool, answer_with_edge).in_set(TableSet::Ask));
}

fn answer_with_edge(mut joins: MessageReader<Joined>, mut intents: MessageWriter<Intent>) {
    intents.write_batch(joins.read().map(|it| Intent::Answer(Answer::Edge(it.0))));
}

fn use_tool(
    mut picks: MessageReader<Picked>,
    stage: Option<Res<Stage>>,
    hand: Res<Hand>,
    choices: Query<&Choice>,
    mut intents: MessageWriter<Intent>,
) {
    let mode = stage.map(|stage| stage.mode);
    let has_pressed = hand.this_frame.strokes.iter().any(|stroke| !stroke.is_drag);
    if mode == Some(Mode::Mark(Tool::Pair)) && has_pressed && picks.is_empty() {
        intents.write(Intent::Work(Work::LetGo));
    }
    for &Choice(choice) in choices.iter_many(picks.read().map(|pick| pick.0)) {
        match (mode, choice) {
            (Some(Mode::Move), _) => _ = intents.write(Intent::Move(choice)),
            (Some(Mode::Mark(_)), Move::Edge(edge)) => {
                intents.write(Intent::Work(Work::Pick(edge)));
            }
            _ => {}
        }
    }
}
