//! Makes a puzzle by changing a draft, an edge at a time, until it meets its plan.

mod draft;
mod frame;
mod hiding;
mod look_alikes;
mod looks;
mod lottery;
mod miss;
mod plan;
mod tricks;
mod walk;

use crate::cancel::Control;
use crate::games::{GameState, Opponent, Side};
use crate::level::Level;
use crate::level::goal::Goal;
use crate::rng::Rng;
use crate::text::{Message, msg};
use draft::Draft;
use look_alikes::one_of_three;
use lottery::Lottery;
use plan::Plan;
use walk::{STEPS, walk};

/// A search gives up after so many.
const FRAMES: usize = 1_000;
/// The lottery is drawn after about so many steps, even if some trick still pays a little.
const LOTTERY_STEPS: usize = 18_000;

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
    let position = finished_draft(plan, rng, control)?.position(plan.to_move);
    control.report(1.0);
    let human = match goal {
        Goal::OnlyMove => plan.to_move,
        Goal::TwoTrees | Goal::WhoWins | Goal::MissingEdge | Goal::FindKnot => Side::Red,
    };
    Some(Level {
        goal: Some(goal),
        human: Some(human),
        opponent: (goal == Goal::TwoTrees).then_some(Opponent::Perfect),
        no_crossing: goal == Goal::MissingEdge,
        ..Level::new("", GameState::from(position))
    })
}

fn finished_draft(plan: Plan, rng: &mut Rng, control: &Control) -> Option<Draft> {
    let (mut lottery, mut spent) = (Lottery::default(), 0);
    for _ in 0..FRAMES {
        if control.is_cancelled() {
            return None;
        }
        let Some(start) = plan.first_draft(rng) else {
            continue;
        };
        let found = match (plan.goal, plan.grade) {
            (Goal::WhoWins, 2..) => one_of_three(plan, &start, rng),
            (Goal::FindKnot, _) | (_, 1) => walk(plan, &start, usize::MAX, &mut { STEPS }, rng),
            _ => {
                spent += lottery.collect(plan, start, rng);
                (lottery.draw(rng)).filter(|_| lottery.is_fair() || spent >= LOTTERY_STEPS)
            }
        };
        if found.is_some() {
            return found;
        }
    }
    None
}
