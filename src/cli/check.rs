//! `shannon check`: whether levels load, their boards are regular and their puzzles sound.

use clap::Args;
use serde_json::json;

use super::input::{Input, Levels};
use super::output::{self, Failure};
use shannon_core::games::switching::solver::winning_moves;
use shannon_core::level::goal::Goal;
use shannon_core::puzzles;

/// A board that is wrong everywhere should not flood the terminal.
const MOST_FAULTS: usize = 20;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    levels: Levels,
    /// Print one line of JSON for each level that loads
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    arguments.levels.for_each(|input| {
        let (name, faults) = (&input.name, faults(input));
        for fault in &faults {
            output::error(format_args!("{name}: {fault}"));
        }
        note_several_answers(input);
        let is_ok = faults.is_empty();
        if arguments.json {
            output::line(json!({"level": name, "ok": is_ok, "faults": faults}))?;
        } else if is_ok {
            output::line(format_args!("{name}: ok"))?;
        }
        if !is_ok {
            return Err(Failure::Reported);
        }
        Ok(())
    })
}

fn faults(input: &Input) -> Vec<String> {
    let Some(board) = input.game.level.start.board() else {
        return Vec::new();
    };
    let all = board.irregularities();
    let mut faults: Vec<String> = (all.iter().take(MOST_FAULTS))
        .map(|fault| format!("the board is not regular: {}", fault.message(board)))
        .collect();
    if all.len() > MOST_FAULTS {
        faults.push(format!("{} vertices are at fault in all", all.len()));
    }
    let broken = puzzles::fault(&input.game.level);
    faults.extend(broken.map(|it| format!("the puzzle is not sound: {}", it.message())));
    faults
}

/// That is allowed, but whoever composed a "Find the move" will want to know.
fn note_several_answers(input: &Input) {
    let level = &input.game.level;
    if let (Some(Goal::OnlyMove), Some(position)) = (level.goal, level.start.switching())
        && let count @ 2.. = winning_moves(position).len()
    {
        let name = &input.name;
        output::notice(format_args!("{name}: {count} moves win, and each counts"));
    }
}
