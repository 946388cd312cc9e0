//! The mode turns a pick into a move, a mark or an answer.

use bevy::prelude::*;

use super::Intent;
use crate::app::board::{
    BoardInput, BoardSet, Choice, Joined, Mode, Picked, Ringed, ShownPosition,
};
use crate::app::games::switching::Spot;
use shannon_core::games::Move;
use shannon_core::games::switching::ties::TieAction;
use shannon_core::session::Answer;

pub(super) fn plugin(app: &mut App) {
    let systems = (use_picks, tie_rings, answer_with_edge);
    app.add_systems(Update, systems.in_set(BoardSet::Ask));
}

fn answer_with_edge(mut joins: MessageReader<Joined>, mut intents: MessageWriter<Intent>) {
    intents.write_batch(joins.read().map(|it| Intent::Answer(Answer::Edge(it.0))));
}

fn tie_rings(mut rings: MessageReader<Ringed>, mut intents: MessageWriter<Intent>) {
    intents.write_batch(
        rings
            .read()
            .map(|it| Intent::Tie(TieAction::Ring(it.0.clone()))),
    );
}

fn use_picks(
    mut picks: MessageReader<Picked>,
    shown: Option<Res<ShownPosition>>,
    input: Res<BoardInput>,
    pieces: Query<AnyOf<(&Choice, &Spot)>>,
    mut intents: MessageWriter<Intent>,
) {
    let mode = shown.map_or(Mode::Watch, |shown| shown.mode);
    let has_pressed = input.this_frame.strokes.iter().any(|it| !it.is_drag);
    if mode == Mode::Tie && has_pressed && picks.is_empty() {
        intents.write(Intent::Tie(TieAction::LetGo));
    }
    for piece in pieces.iter_many(picks.read().map(|pick| pick.0)) {
        intents.write(match (mode, piece) {
            (Mode::Move, (Some(&Choice(choice)), _)) => Intent::Move(choice),
            (Mode::Tie | Mode::Paint(_), (Some(&Choice(Move::Edge(edge))), _)) => {
                Intent::Tie(TieAction::PickEdge(edge))
            }
            (Mode::Tie, (_, Some(spot))) => Intent::Tie(TieAction::PickSpot(spot.0)),
            _ => continue,
        });
    }
}
