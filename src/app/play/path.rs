//! Runs union-find over the edges' colours to find Red's groups and the end of the game.

use bevy::prelude::*;

use super::{Colour, Edge, PlaySet, Stage, Vertex};
use crate::graph::Network;
use crate::rules::switching::{self, Finish, referee};
use crate::rules::{Game, Outcome, Side};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().add_systems(
        Update,
        find_paths
            .in_set(PlaySet::Path)
            .run_if(resource_exists_and_changed::<Stage>),
    );
}

/// How the game on show has ended, if it has.
#[derive(Resource, Debug, Default, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) outcome: Option<Outcome>,
    pub(crate) finish: Option<Finish>,
}

fn find_paths(
    stage: Res<Stage>,
    edges: Query<(&Edge, &Colour)>,
    mut vertices: Query<(&Vertex, &mut Colour), Without<Edge>>,
    mut verdict: ResMut<Verdict>,
) {
    use switching::Colour::{Black, Red};
    let Some(position) = stage.state.position() else {
        let outcome = stage.state.outcome();
        verdict.set_if_neq(Verdict {
            outcome,
            finish: None,
        });
        return;
    };
    let in_order = edges.iter().sort_by_key::<&Edge, _>(|edge| edge.id);
    let (edges, colours): (_, Vec<_>) =
        in_order.map(|(edge, colour)| (edge.ends, colour.0)).unzip();
    let network = Network {
        size: vertices.iter().len(),
        edges,
        terminals: position.board().terminals(),
    };
    let ruling = referee(&network, &colours);
    for (vertex, mut colour) in &mut vertices {
        colour.set_if_neq(Colour(if ruling.live[vertex.0 as usize] {
            Red
        } else {
            Black
        }));
    }
    let plays_on = stage.to_last_edge && colours.contains(&Black);
    let finish = ruling
        .finish
        .filter(|finish| matches!(finish, Finish::Line(_)) || !plays_on);
    let outcome = finish.as_ref().map(|finish| match finish {
        Finish::Line(_) => Outcome::Win(Side::Red),
        Finish::Cut(_) => Outcome::Win(Side::Green),
    });
    verdict.set_if_neq(Verdict { outcome, finish });
}
