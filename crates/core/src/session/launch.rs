//! What the window opens on, and how much it takes.

use std::path::PathBuf;

use super::Session;
use crate::games::switching::{Board, Position};
use crate::games::{Game, GameState};
use crate::level::Level;
use crate::text::{Message, msg};

/// Edges, vertices, matches or arcs.
pub const MAX_PIECES: usize = 5_000;

/// On larger boards the measure of difficulty says little, and a search by it takes minutes.
pub const MOST_GRADED_EDGES: u32 = 400;

pub enum Launch {
    Title,
    Play {
        session: Session,
        seed: Option<u64>,
        /// Rewritten after every move.
        record: Option<PathBuf>,
    },
    Replay(Session),
}

pub fn fit_for_window(level: &Level) -> Result<(), Message> {
    let within = |key, count: usize, limit: usize| {
        if count > limit {
            Err(msg!(key, count = count, limit = limit))
        } else {
            Ok(())
        }
    };
    match &level.start {
        GameState::Switching(position) => {
            within(
                "window-edge-limit",
                position.board().edge_count(),
                MAX_PIECES,
            )?;
            // Twice the edges, so that only vertices without any edge can break this limit.
            within(
                "window-vertex-limit",
                position.board().vertex_count(),
                2 * MAX_PIECES,
            )
        }
        GameState::Nim(heaps) => {
            let places = heaps.sizes().iter().map(|&size| size.max(1) as usize);
            within(
                "window-match-limit",
                places.fold(0, usize::saturating_add),
                MAX_PIECES,
            )
        }
        GameState::Digraph(token) => {
            let digraph = token.digraph();
            let arcs = digraph.situations().map(|from| digraph.arcs(from).len());
            within(
                "window-arc-limit",
                arcs.sum::<usize>().max(digraph.situation_count() - 1),
                MAX_PIECES,
            )
        }
    }
}

/// Gives a board without coordinates its drawing once, so that no later look at it has to wait for one.
pub fn laid_out(mut level: Level) -> Level {
    if let Some(position) = level
        .start
        .position()
        .filter(|it| it.board().points().is_none())
    {
        let board =
            Board::clone(position.board()).with_points(position.board().drawing().into_owned());
        level.start = GameState::Switching(Position::coloured(
            board,
            position.colours().to_vec(),
            position.to_move(),
        ));
    }
    level
}
