//! Makes a puzzle by changing a draft, an edge at a time, until it meets its plan.

use super::draft::Draft;
use super::plan::Plan;
use crate::cancel::Control;
use crate::games::switching::Position;
use crate::games::{GameState, Opponent, Side};
use crate::generator::scaffold::{Shape, Slots};
use crate::level::Level;
use crate::level::goal::Goal;
use crate::rng::Rng;
use crate::text::{Message, msg};

/// The budget: so many shapes, each with so many first drafts to choose from and so many changes.
const SHAPES: usize = 100;
const FIRST_DRAFTS: usize = 30;
const CHANGES: usize = 1_500;
/// Changes made blindly at the start, since first drafts are too much alike.
const RANDOM_CHANGES: usize = 60;
/// A change that is a little worse is taken once in so many times, to get out of a dead end.
const ODDS_AGAINST_WORSE: usize = 8;

/// The same three always give the same puzzle.
pub fn generate(goal: Goal, grade: u8, seed: u64, control: &Control) -> Result<Level, Message> {
    if !(1..=5).contains(&grade) {
        return Err(msg!("puzzle-bad-grade"));
    }
    let rng = &mut Rng::stream(seed, 8 * goal as u64 + u64::from(grade));
    let Some(level) = search(goal, grade, rng, control) else {
        return Err(if control.is_cancelled() {
            msg!("generator-cancelled")
        } else {
            msg!("puzzle-found-nothing")
        });
    };
    let (kind, seed) = (goal.title(), seed.to_string());
    let title = msg!("puzzle-title", kind = kind, grade = grade, seed = seed).to_string();
    Ok(Level { title, ..level })
}

/// A puzzle without a title. `None` if cancelled, or out of budget.
pub(super) fn search(goal: Goal, grade: u8, rng: &mut Rng, control: &Control) -> Option<Level> {
    let plan = Plan::new(goal, grade, rng);
    let mut shapes = (0..SHAPES).take_while(|_| !control.is_cancelled());
    let position = shapes.find_map(|_| {
        // The smallest boards would repeat if all had a mirror between left and right.
        let shape = Shape::small(plan.counts.vertices, grade <= 2, rng);
        climb(&plan, &Slots::of(shape), rng)
    })?;
    control.report(1.0);
    let human = match goal {
        Goal::OnlyMove => plan.to_move,
        Goal::TwoTrees | Goal::WhoWins | Goal::MissingEdge | Goal::FindKnot => Side::Red,
    };
    Some(Level {
        goal: Some(goal),
        human: Some(human),
        opponent: (goal == Goal::TwoTrees).then_some(Opponent::Perfect),
        ..Level::new("", GameState::from(position))
    })
}

fn climb(plan: &Plan, slots: &Slots, rng: &mut Rng) -> Option<Position> {
    let mut draft = (0..FIRST_DRAFTS).find_map(|_| Draft::new(slots, plan.counts, rng))?;
    for _ in 0..RANDOM_CHANGES {
        draft = draft.changed(rng).unwrap_or(draft);
    }
    let mut miss = usize::MAX;
    for _ in 0..CHANGES {
        let Some(next) = draft.changed(rng) else {
            continue;
        };
        let Some((position, off)) = plan.judge(&next) else {
            continue;
        };
        if off == 0 {
            return Some(position);
        }
        if off <= miss || (off <= miss + 2 && rng.below(ODDS_AGAINST_WORSE) == 0) {
            (draft, miss) = (next, off);
        }
    }
    None
}
