//! Fresh boards by size, side and difficulty.

mod grades;
mod outline;
mod scaffold;
mod search;
mod shapes;
mod small;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::{Level, lattice};
use crate::ai::Opponent;
use crate::rules::switching::{Board, Position};
use crate::rules::{GameState, Side};
use crate::text::{Message, msg};
use crate::work::{Control, Rng};
use grades::Grader;
use outline::Outline;
use scaffold::{Scaffold, Symmetry};
use search::Search;
use serde::{Deserialize, Serialize};

/// The numbers of edges that can be asked for.
pub(crate) const SIZES: RangeInclusive<usize> = 5..=1_000;
/// With fewer edges there are so few symmetric boards that a player would meet them again and again.
const ROOM_FOR_SYMMETRY: usize = 64;
/// With fewer, even the boards on one drawing are too few, and the drawing itself has to vary.
const ROOM_FOR_VARIETY: usize = 40;
/// Past this many edges a given grade is hard to hit.
const MOST_PLENTIFUL: usize = 120;
/// So many scaffolds, and so many boards on each.
const ATTEMPTS: usize = 200;
const STEPS: usize = 16;
/// Of the grader's work. Where boards are plentiful, only bad luck makes a search long, so it goes
/// on. Elsewhere it gives up in a few seconds.
const FULL_BUDGET: usize = 6_000_000;
const SHORT_BUDGET: usize = 600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    /// The board has this many, give or take a fifth.
    pub(crate) edges: usize,
    /// The player's side, which wins with best play.
    pub(crate) side: Side,
    /// A grade of the difficulty measure, from 1 to 5.
    pub(crate) difficulty: u8,
    pub(crate) seed: u64,
}

/// From this size on, boards of the grade are plentiful. Smaller ones are rare or do not exist.
pub(crate) fn fewest_edges(grade: u8) -> usize {
    [6, 10, 18, 30, 40][usize::from(grade.clamp(1, 5)) - 1]
}

/// The same request always gives the same board.
pub(crate) fn generate(request: &Request, control: &Control) -> Result<Level, Message> {
    // Grade 5 has no upper bound, so a large board cannot overshoot it.
    let is_plentiful = request.edges >= fewest_edges(request.difficulty)
        && (request.edges <= MOST_PLENTIFUL || request.difficulty == 5);
    let budget = if is_plentiful {
        FULL_BUDGET
    } else {
        SHORT_BUDGET
    };
    search_scaffolds(request, budget, control, |attempt, rng| {
        fresh_scaffold(request, attempt, rng)
    })
}

/// A board with the vertices and edges of `outline`, and more edges inside it.
pub(crate) fn fill(
    outline: &Board,
    request: &Request,
    control: &Control,
) -> Result<Level, Message> {
    let outline = Outline::of(outline)
        .ok_or_else(|| msg!("generator-bad-outline", most = outline::MOST_VERTICES))?;
    search_scaffolds(request, FULL_BUDGET, control, |_, rng| {
        outline.scaffold(rng)
    })
}

fn search_scaffolds(
    request: &Request,
    budget: usize,
    control: &Control,
    scaffold: impl Fn(usize, &mut Rng) -> Scaffold,
) -> Result<Level, Message> {
    let &Request {
        edges,
        side,
        difficulty: grade,
        seed,
    } = request;
    if !SIZES.contains(&edges) {
        return Err(msg!(
            "generator-bad-size",
            least = *SIZES.start(),
            most = *SIZES.end()
        ));
    }
    if !(1..=5).contains(&grade) {
        return Err(msg!("generator-bad-difficulty"));
    }
    let rng = &mut Rng::new(seed);
    let attempts = (ATTEMPTS * 40 / edges).clamp(12, ATTEMPTS);
    let mut grader = Grader {
        side,
        grade,
        budget,
        control,
    };
    for attempt in 0..attempts {
        let found = try_a_scaffold(request, &scaffold(attempt, rng), rng, &mut grader);
        if control.is_cancelled() {
            return Err(msg!("generator-cancelled"));
        }
        if let Some(position) = found {
            control.report(1.0);
            let title = msg!("generator-title", seed = seed.to_string()).to_string();
            return Ok(Level {
                human: Some(side),
                opponent: Some(Opponent::Perfect),
                ..Level::new(title, GameState::Switching(position))
            });
        }
        if grader.budget == 0 {
            break;
        }
    }
    Err(match fewest_edges(grade) {
        least if edges < least => msg!(
            "generator-too-small",
            difficulty = grade,
            edges = edges,
            least = least
        ),
        _ if edges > MOST_PLENTIFUL => msg!(
            "generator-too-large",
            difficulty = grade,
            edges = edges,
            most = MOST_PLENTIFUL
        ),
        _ => msg!("generator-found-nothing", difficulty = grade, edges = edges),
    })
}

fn fresh_scaffold(request: &Request, attempt: usize, rng: &mut Rng) -> Scaffold {
    let &Request { edges, side, .. } = request;
    let ease = f64::from(5 - request.difficulty) / 4.0;
    let vertices = vertices_for(request, ease, rng);
    if edges < ROOM_FOR_VARIETY && lattice::VERTICES.contains(&vertices) {
        // Pairs make a board easier, and give the smallest ones their variety.
        let pairs = match request.difficulty {
            1 | 2 => 1 + rng.below(3),
            3 => rng.below(3),
            _ => 0,
        };
        return small::scaffold(vertices, pairs, rng);
    }
    let breadth = match side {
        Side::Red => 0.4 + 0.3 * ease + 0.3 * rng.fraction(),
        Side::Green => (1.0 - ease) * (0.4 + 0.6 * rng.fraction()),
    };
    let (network, points) = shapes::drawing(vertices, breadth, rng);
    // Symmetry looks better, but leaves few boards to choose from.
    let symmetries = [
        Symmetry::TopAndBottom,
        Symmetry::LeftAndRight,
        Symmetry::HalfTurn,
    ];
    let symmetry = rng
        .pick(&symmetries)
        .filter(|_| attempt < 3 || attempt.is_multiple_of(3))
        .filter(|_| edges >= ROOM_FOR_SYMMETRY);
    Scaffold::new(network, points, symmetry.unwrap_or(Symmetry::None))
}

fn try_a_scaffold(
    request: &Request,
    scaffold: &Scaffold,
    rng: &mut Rng,
    grader: &mut Grader,
) -> Option<Position> {
    let (&Request { edges, side, .. }, control) = (request, grader.control);
    let search = Search {
        scaffold,
        side,
        size: edges,
        sizes: edges - edges / 5..=edges + edges / 5,
        steps: STEPS,
        control,
    };
    let judge = |position: &Position| {
        // The end is not known in advance, so each step covers a share of what is left.
        control.report(control.progress() + (1.0 - control.progress()) * 0.1);
        grader.miss(position)
    };
    let (position, off) = search.run(rng, judge)?;
    (off == 0.0).then_some(position)
}

/// The sides are evenly matched at two edges a vertex. More favour Red, and fewer Green.
fn vertices_for(request: &Request, ease: f64, rng: &mut Rng) -> usize {
    let room = (request.edges as f64 / 120.0).min(1.0);
    let density = match request.side {
        Side::Red => 2.0 + room * (0.1 + 0.2 * ease),
        Side::Green => 2.0 - room * (0.05 + 0.12 * ease),
    };
    let spread = match request.edges {
        ..ROOM_FOR_VARIETY => 0.9 + 0.3 * rng.fraction(),
        _ => 0.95 + 0.1 * rng.fraction(),
    };
    (request.edges as f64 * spread / density + 1.0 + 2.0 * rng.fraction()) as usize
}
