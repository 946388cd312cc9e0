//! The puzzles of a day: the same for everyone who has the same release.

use super::Day;
use super::making::search;
use crate::cancel::Control;
use crate::level::Level;
use crate::level::goal::Goal;
use crate::rng::Rng;
use crate::text::msg;

pub const DAILY_BOARDS: usize = 3;
const WEEKDAY_GRADES: [u8; DAILY_BOARDS] = [1, 2, 3];
const WEEKEND_GRADES: [u8; DAILY_BOARDS] = [1, 3, 4];
const SATURDAY: u8 = 5;
/// The streams before this one belong to the seeds that anybody can ask for.
const FIRST_STREAM: u64 = 1 << 32;

/// The kind and grade of a board, which is below `DAILY_BOARDS`. The five kinds take turns, so a
/// day's differ, and in five days each has had every place.
pub fn daily_recipe(day: Day, board: usize) -> (Goal, u8) {
    let grades = match day.weekday() {
        ..SATURDAY => WEEKDAY_GRADES,
        _ => WEEKEND_GRADES,
    };
    let goal = Goal::ALL[number(day, board) % Goal::ALL.len()];
    (goal, grades[board])
}

pub fn daily(day: Day, board: usize) -> Level {
    let (goal, grade) = daily_recipe(day, board);
    let mut stream = FIRST_STREAM;
    // No day may go without, so a search that runs out starts again.
    loop {
        let rng = &mut Rng::stream(number(day, board) as u64, stream);
        if let Some(level) = search(goal, grade, rng, &Control::default()) {
            let title = msg!(
                "puzzle-daily-title",
                day = day.to_string(),
                board = board + 1
            )
            .to_string();
            return Level { title, ..level };
        }
        stream += 1;
    }
}

fn number(day: Day, board: usize) -> usize {
    DAILY_BOARDS * day.days_since(Day::FIRST).unsigned_abs() as usize + board
}
