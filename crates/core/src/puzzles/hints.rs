//! Help with the puzzles whose answer is not a move.

use super::knot;
use crate::games::hints::{Hint, HintMarks};
use crate::games::switching::Position;
use crate::games::switching::hints::whole_proof;
use crate::games::switching::ties::simplest_proof;
use crate::games::{Kind, Rules};
use crate::text::msg;

/// Settles one of the two starts, which leaves the other to think about.
pub fn who_wins_hints(position: &Position) -> Vec<Hint> {
    let (side, proof) = (
        |side| Kind::Switching.side_label(side),
        simplest_proof(position),
    );
    let (starter, winner) = (side(position.to_move()), side(proof.side));
    let words = msg!("hint-who-wins", starter = starter, winner = winner);
    vec![Hint::new(words, HintMarks::None), whole_proof(proof)]
}

pub fn missing_edge_hints(ends: [u32; 2]) -> Vec<Hint> {
    let hint = |key, count: usize| Hint {
        text: msg!(key),
        marks: HintMarks::Vertices(ends[..count].to_vec()),
    };
    vec![hint("hint-one-end", 1), hint("hint-both-ends", 2)]
}

/// Its size, one of its vertices, and all of them.
pub fn knot_hints(position: &Position) -> Vec<Hint> {
    let Some(vertices) = knot(position) else {
        return Vec::new();
    };
    let size = msg!("hint-knot-size", count = vertices.len());
    let one = HintMarks::Vertices(vec![vertices[vertices.len() / 2]]);
    vec![
        Hint::new(size, HintMarks::None),
        Hint::new(msg!("hint-knot-vertex"), one),
        Hint::new(msg!("hint-knot-whole"), HintMarks::Vertices(vertices)),
    ]
}
