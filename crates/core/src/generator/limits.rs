//! Which requests can be met, how long each is searched for, and what to ask for instead.

use std::ops::RangeInclusive;

use super::Request;
use crate::text::{Message, msg};

/// The numbers of edges that can be asked for.
pub(super) const SIZES: RangeInclusive<usize> = 5..=1_000;
/// Past this many edges the measure is so rough that a given grade is hard to hit.
const MOST_PLENTIFUL: usize = 120;

/// Of the grader's work. Where boards are plentiful, only bad luck makes a search long, so it goes on.
const FULL_BUDGET: usize = 4_000_000;
/// Where they are rare, a larger board is the better remedy.
const SHORT_BUDGET: usize = 400_000;
/// For a large board or an outline, where nothing tells in advance whether there is one to find.
pub(super) const DOUBTFUL_BUDGET: usize = 1_000_000;

/// From this size on, boards of the grade are plentiful. Smaller ones are rare or do not exist.
pub fn fewest_edges(grade: u8) -> usize {
    [6, 10, 18, 24, 40][usize::from(grade.clamp(1, 5)) - 1]
}

/// Below this size not even a long search finds the grade, so none is begun.
fn fewest_found(grade: u8) -> usize {
    [5, 6, 9, 14, 21][usize::from(grade.clamp(1, 5)) - 1]
}

pub(super) fn check(request: &Request) -> Result<(), Message> {
    if !SIZES.contains(&request.edges) {
        let (least, most) = SIZES.into_inner();
        return Err(msg!("generator-bad-size", least = least, most = most));
    }
    if !(1..=5).contains(&request.difficulty) {
        return Err(msg!("generator-bad-difficulty"));
    }
    Ok(())
}

pub(super) fn budget(request: &Request) -> usize {
    match request.edges {
        edges if edges < fewest_found(request.difficulty) => 0,
        edges if edges < fewest_edges(request.difficulty) => SHORT_BUDGET,
        // Grade 5 has no upper bound, so a large board cannot overshoot it.
        edges if edges > MOST_PLENTIFUL && request.difficulty < 5 => DOUBTFUL_BUDGET,
        _ => FULL_BUDGET,
    }
}

pub(super) fn refusal(request: &Request) -> Message {
    let least = fewest_edges(request.difficulty);
    let advice = match request.edges {
        edges if edges < least => msg!("generator-too-small", least = least),
        edges if edges > MOST_PLENTIFUL => msg!("generator-too-large", most = MOST_PLENTIFUL),
        _ => msg!("generator-found-nothing"),
    };
    about(request, advice)
}

/// The sides are evenly matched, and so the boards hardest, at 2n − 3 edges on n vertices.
pub(super) fn refusal_of_outline(request: &Request, vertices: usize) -> Message {
    let even = (2 * vertices).saturating_sub(3).max(*SIZES.start());
    let advice = if request.sizes().contains(&even) {
        msg!("generator-outline-unyielding")
    } else {
        msg!("generator-outline-misfit", even = even)
    };
    about(request, advice)
}

fn about(request: &Request, advice: Message) -> Message {
    let advice = advice.with("difficulty", request.difficulty);
    advice.with("edges", request.edges)
}

/// In edges. Smaller boards of this grade repeat, and larger ones keep the player waiting.
pub fn fresh_sizes(grade: u32) -> RangeInclusive<u32> {
    const FEWEST: [u32; 5] = [20, 20, 24, 36, 48];
    FEWEST[grade.clamp(1, 5) as usize - 1]..=60
}
