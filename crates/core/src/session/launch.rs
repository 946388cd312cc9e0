//! What the window opens on, and how much it takes.

use std::path::PathBuf;

use super::Session;
use crate::level::Level;
use crate::text::Message;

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
    level.start.check_size(MAX_PIECES)
}
