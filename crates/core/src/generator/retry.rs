//! Goes from scaffold to scaffold until one yields a board of the grade, or the budget is spent.

use super::Request;
use super::grades::Grader;
use super::scaffold::Scaffold;
use super::search::Search;
use super::shortlist::{MOST_SHORTLISTED, hardest_of, is_demanding};
use crate::cancel::Control;
use crate::games::switching::Position;
use crate::rng::Rng;

const ATTEMPTS: usize = 200;
/// The boards that are measured on a scaffold taken as it comes.
const STEPS: usize = 16;
/// How many scaffolds compete in a shortlist at first, and at most.
const FIRST_CANDIDATES: usize = 3;
const MOST_CANDIDATES: usize = 8;

/// `scaffold` is given the number of the attempt.
pub(super) fn find_board(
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
    let most_candidates = MOST_CANDIDATES * usize::from(request.edges <= MOST_SHORTLISTED);
    let mut candidates = FIRST_CANDIDATES * usize::from(is_demanding(request));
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
        let (chosen, steps) = match candidates {
            0 => (draft(rng), STEPS),
            // A new shortlist does better than a climb from the last one's winner.
            _ => (hardest_of(candidates, draft, grader, rng), 1),
        };
        let Some((search, kept)) = chosen else {
            candidates /= 2;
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
        candidates = if nearest.miss < 0.0 {
            most_candidates.min(2 * candidates + 1)
        } else {
            candidates / 2
        };
    }
    None
}
