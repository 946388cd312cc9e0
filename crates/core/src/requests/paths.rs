//! The paths, the currents and the collapsed drawing of a position.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::cancel::Control;
use crate::games::switching::EdgeId;
use crate::games::switching::ties::{Collapsed, Proof};
use crate::graph::currents::currents;
use crate::graph::paths::{count_paths, list_paths, visit_paths};
use crate::level::SavedGame;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CountPaths(pub SavedGame);

#[derive(Serialize, Deserialize)]
pub struct PathTotals {
    pub count: u64,
    /// How many of the paths use each edge of the board.
    pub through: Vec<u64>,
}

impl Request for CountPaths {
    /// `None` where there are too many for the figure to mean anything.
    type Answer = Option<PathTotals>;

    fn answer(self, _: &Control) -> Self::Answer {
        const TOO_MANY: u64 = 1_000;
        let state = self.0.state();
        let position = state.switching()?;
        let (network, ids) = position.open_network();
        let found = count_paths(&network, TOO_MANY);
        if !found.exact || found.count >= TOO_MANY {
            return None;
        }
        let mut through = vec![0; position.board().edge_count()];
        visit_paths(&network, usize::MAX, |path| {
            for exit in path {
                through[ids[exit.edge as usize].index()] += 1;
            }
            true
        });
        Some(PathTotals {
            count: found.count,
            through,
        })
    }
}

/// The shortest ones.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListPaths {
    pub game: SavedGame,
    pub most: usize,
}

impl Request for ListPaths {
    type Answer = Vec<Vec<EdgeId>>;

    fn answer(self, _: &Control) -> Self::Answer {
        let state = self.game.state();
        let Some(position) = state.switching() else {
            return Vec::new();
        };
        let (network, ids) = position.open_network();
        let named = |path: Vec<usize>| path.into_iter().map(|edge| ids[edge]).collect();
        let paths = list_paths(&network, self.most);
        paths.into_iter().map(named).collect()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindCurrents(pub SavedGame);

impl Request for FindCurrents {
    /// For each black edge, as a share of the strongest, and negative against the edge's direction.
    type Answer = Vec<(EdgeId, f32)>;

    fn answer(self, _: &Control) -> Self::Answer {
        let state = self.0.state();
        let Some(position) = state.switching() else {
            return Vec::new();
        };
        let reduced = position.reduced();
        let flows = currents(&reduced.network);
        let strongest = flows
            .iter()
            .fold(f64::MIN_POSITIVE, |most, flow| flow.abs().max(most));
        let shares = flows.iter().map(|flow| (flow / strongest) as f32);
        reduced.edge_ids.into_iter().zip(shares).collect()
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Collapse(pub SavedGame, pub Proof);

impl Request for Collapse {
    type Answer = Option<Collapsed>;

    fn answer(self, _: &Control) -> Self::Answer {
        Some(Collapsed::of(self.0.state().switching()?, &self.1))
    }
}
