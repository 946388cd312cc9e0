//! Goes from scaffold to scaffold until one yields a board of the grade, or the budget is spent.

use super::Request;
use super::grades::Grader;
use super::scaffold::Scaffold;
use super::search::Search;
use super::shortlist::{MOST_AUDITIONED, audition, is_demanding};
use crate::cancel::Control;
use crate::games::switching::Position;
use crate::rng::Rng;

const ATTEMPTS: usize = 200;
/// The boards that are measured on a scaffold taken as it comes.
const STEPS: usize = 16;
/// How many scaffolds compete in an audition at first, and at most.
const FIRST_RIVALS: usize = 3;
const MOST_RIVALS: usize = 8;

/// `scaffold` is given the number of the attempt.
pub(super) fn hunt(
    request: &Request,
    budget: usize,
    control: &Control,
    scaffold: impl Fn(usize, &mut Rng) -> Scaffold,
) -> Option<Position> {
    let rng = &mut Rng::new(request.seed);
    let grader = &mut Grader {
        side: request.side,
        grade: request.difficulty,
        budget,
        control,
    };
    let most_rivals = MOST_RIVALS * usize::from(request.edges <= MOST_AUDITIONED);
    let mut rivals = FIRST_RIVALS * usize::from(is_demanding(request));
    for attempt in 0..(ATTEMPTS * 40 / request.edges).clamp(12, ATTEMPTS) {
        if grader.budget == 0 || control.is_cancelled() {
            break;
        }
        let draft = |rng: &mut Rng| {
            let search = Search {
                scaffold: scaffold(attempt, rng),
                side: request.side,
                size: request.edges,
                sizes: request.sizes(),
                control,
            };
            search.first_draft(rng).map(|kept| (search, kept))
        };
        let (chosen, steps) = match rivals {
            0 => (draft(rng), STEPS),
            // A new audition does better than a climb from the last one's winner.
            _ => (audition(rivals, draft, grader, rng), 1),
        };
        let Some((search, kept)) = chosen else {
            rivals /= 2;
            continue;
        };
        let nearest = search.climb(kept, steps, rng, |position| {
            // The end is not known in advance, so each step covers a share of what is left.
            control.report(control.progress() + (1.0 - control.progress()) * 0.1);
            grader.miss(position)
        })?;
        if nearest.miss == 0.0 {
            return Some(search.start(&nearest.kept));
        }
        rivals = if nearest.miss < 0.0 {
            most_rivals.min(2 * rivals + 1)
        } else {
            rivals / 2
        };
    }
    None
}
