//! The puzzle of a day: the same for everyone who has the same release.

use super::Day;
use super::generate::search;
use crate::cancel::Control;
use crate::level::Level;
use crate::level::goal::Goal;
use crate::rng::Rng;
use crate::text::msg;

/// From Monday.
const GRADES: [u8; 7] = [1, 2, 2, 3, 4, 4, 5];
/// The streams before this one belong to the seeds that anybody can ask for.
const FIRST_STREAM: u64 = 1 << 32;

/// Its kind and grade. Four kinds take turns through seven days, so each weekday meets them all.
pub fn daily_recipe(day: Day) -> (Goal, u8) {
    let goal = Goal::ALL[number(day) as usize % Goal::ALL.len()];
    (goal, GRADES[usize::from(day.weekday())])
}

pub fn daily(day: Day) -> Level {
    let (goal, grade) = daily_recipe(day);
    let mut stream = FIRST_STREAM;
    // No day may go without, so a search that runs out starts again.
    loop {
        let rng = &mut Rng::stream(number(day).into(), stream);
        if let Some(level) = search(goal, grade, rng, &Control::default()) {
            let title = msg!("puzzle-daily-title", day = day.to_string()).to_string();
            return Level { title, ..level };
        }
        stream += 1;
    }
}

fn number(day: Day) -> u32 {
    day.days_since(Day::FIRST).unsigned_abs()
}
