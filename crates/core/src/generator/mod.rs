//! Fresh boards by size, side and difficulty.
//!
//! A `scaffold` has more edges than a board needs, and `search` removes and restores them until
//! `grades` accepts the board. `retry` goes from scaffold to scaffold, within the `limits`.

mod bridg_it;
mod close;
mod grades;
mod limits;
mod retry;
pub(crate) mod scaffold;
mod search;
mod shortlist;

#[cfg(test)]
pub mod legibility;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::cancel::Control;
use crate::games::switching::{Board, Position};
use crate::games::{GameState, Opponent, Side};
use crate::level::Level;
use crate::rng::Rng;
use crate::text::{Message, msg};
use retry::find_board;
use scaffold::{Outline, Scaffold, Shape};
use shortlist::is_demanding;

pub use bridg_it::bridg_it;
#[cfg(test)]
pub(crate) use close::close_board;
pub use close::{CloseRequest, fingerprint};
pub use limits::fewest_edges;
pub(crate) use limits::fresh_sizes;

/// With fewer edges there are so few symmetric boards that a player would meet them again and again.
const FEWEST_FOR_SYMMETRY: usize = 64;
/// With fewer, even the boards on one drawing are too few, and the drawing itself has to vary.
const FEWEST_FOR_VARIETY: usize = 40;
/// With fewer, a fourth pair would leave little else on the board.
const FEWEST_FOR_PAIRS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The board has this many, give or take a fifth.
    pub edges: usize,
    /// The player's side, which wins with best play.
    pub side: Side,
    /// A grade of the difficulty measure, from 1 to 5.
    pub difficulty: u8,
    pub seed: u64,
}

impl Request {
    pub fn title(&self) -> Message {
        msg!("generator-title", seed = self.seed.to_string())
    }

    fn sizes(&self) -> RangeInclusive<usize> {
        self.edges - self.edges / 5..=self.edges + self.edges / 5
    }
}

/// The same request always gives the same board.
pub fn generate(request: &Request, control: &Control) -> Result<Level, Message> {
    limits::check(request)?;
    let found = find_board(request, limits::budget(request), control, |attempt, rng| {
        fresh_scaffold(request, attempt, rng)
    });
    let found = found.ok_or_else(|| limits::refusal(request));
    level_of(found, request, control)
}

/// A board with the vertices and edges of `outline`, and more edges inside it.
pub fn fill(outline: &Board, request: &Request, control: &Control) -> Result<Level, Message> {
    let vertices = outline.vertex_count();
    let outline = Outline::of(outline)
        .ok_or_else(|| msg!("generator-bad-outline", most = Outline::MOST_VERTICES))?;
    limits::check(request)?;
    let found = find_board(request, limits::DOUBTFUL_BUDGET, control, |_, rng| {
        outline.scaffold(rng)
    });
    let found = found.ok_or_else(|| limits::refusal_of_outline(request, vertices));
    level_of(found, request, control)
}

fn level_of(
    found: Result<Position, Message>,
    request: &Request,
    control: &Control,
) -> Result<Level, Message> {
    if control.is_cancelled() {
        return Err(msg!("generator-cancelled"));
    }
    let start = GameState::from(found?);
    control.report(1.0);
    Ok(Level {
        human: Some(request.side),
        opponent: Some(Opponent::Perfect),
        ..Level::new(request.title().to_string(), start)
    })
}

fn fresh_scaffold(request: &Request, attempt: usize, rng: &mut Rng) -> Scaffold {
    let &Request { edges, side, .. } = request;
    let ease = f64::from(5 - request.difficulty) / 4.0;
    let mut vertices = vertices_for(request, ease, rng);
    let needs_variety = edges <= most_on_a_small_shape(request);
    if needs_variety {
        vertices = vertices.min(Shape::MOST_SMALL);
    }
    if (needs_variety || edges < FEWEST_FOR_VARIETY) && vertices <= Shape::MOST_SMALL {
        // Pairs make a board easier, and give the smallest ones their variety.
        let pairs = match request.difficulty {
            1 if side == Side::Red && edges >= FEWEST_FOR_PAIRS => 2 + rng.below(3),
            1 | 2 => 1 + rng.below(3),
            3 => rng.below(3),
            _ => 0,
        };
        return Scaffold::irregular(Shape::small(vertices.max(4), true, rng), pairs, rng);
    }
    let breadth = match side {
        Side::Red => 0.4 + 0.3 * ease + 0.3 * rng.fraction(),
        Side::Green => (1.0 - ease) * (0.4 + 0.6 * rng.fraction()),
    };
    let is_lopsided = edges < FEWEST_FOR_SYMMETRY && !is_demanding(request);
    let shape = Shape::large(vertices, breadth, is_lopsided, rng);
    // Symmetry looks better, but leaves few boards to choose from.
    let is_symmetric = edges >= FEWEST_FOR_SYMMETRY && (attempt < 3 || attempt.is_multiple_of(3));
    Scaffold::regular(shape, is_symmetric, rng)
}

/// Boards that keep nearly all of their scaffold vary only as the scaffolds do, and irregular ones
/// vary most. With more edges than this, even the largest of them is too small for the grade.
fn most_on_a_small_shape(request: &Request) -> usize {
    match (request.side, request.difficulty) {
        (Side::Red, 1 | 2) => 48,
        (Side::Red, 3 | 4) => 42,
        (Side::Green, 3 | 4) if is_demanding(request) => 42,
        _ => 0,
    }
}

/// The sides are evenly matched at two edges a vertex. More favour Red, and fewer Green.
fn vertices_for(request: &Request, ease: f64, rng: &mut Rng) -> usize {
    let room = (request.edges as f64 / 120.0).min(1.0);
    let density = match request.side {
        Side::Red => 2.0 + room * (0.1 + 0.2 * ease),
        Side::Green => 2.0 - room * (0.05 + 0.12 * ease),
    };
    // Few sizes of drawing are broad enough for Green's hardest boards, so a wider range is tried.
    let spread = if request.edges < FEWEST_FOR_VARIETY || is_demanding(request) {
        0.9 + 0.3 * rng.fraction()
    } else {
        0.95 + 0.1 * rng.fraction()
    };
    (request.edges as f64 * spread / density + 1.0 + 2.0 * rng.fraction()) as usize
}
