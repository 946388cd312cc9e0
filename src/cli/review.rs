//! `shannon review`: who wins with best play after each move of a game.

use clap::Args;
use serde_json::json;

use super::input::{Input, Levels};
use super::output::{self, Failure};
use super::prose;
use crate::ai::review::{Review, review};
use crate::rules::Game;
use crate::solver::Values;

/// A mistake may have had thousands of better moves.
const BETTER_SHOWN: usize = 5;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    levels: Levels,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    arguments.levels.for_each(|input| {
        let found = output::with_progress("Reviewing", |control| review(&input.game, control))?;
        if !arguments.json {
            return output::line(report(input, &found)?.join("\n"));
        }
        let kind = input.game.level.start.kind();
        let winners: Vec<_> = found
            .values
            .iter()
            .map(|&it| kind.outcome_name(it))
            .collect();
        output::line(json!({"winners": winners, "mistakes": found.mistakes}))
    })
}

fn report(input: &Input, review: &Review) -> Result<Vec<String>, Failure> {
    let game = &input.game;
    let (mut state, values) = (game.level.start.clone(), Values::new(&game.level.start)?);
    let value = |number: usize| prose::outcome(game.level.start.kind(), review.values[number]);
    let mut lines = Vec::from_iter(input.is_one_of_many.then(|| format!("{}:", input.name)));
    lines.push(format!("With best play from the start: {}.", value(0)));
    let told = prose::play(&game.level.start, &game.moves);
    for (number, (mut line, &made)) in (1..).zip(told.into_iter().zip(&game.moves)) {
        if review.mistakes.binary_search(&number).is_ok() {
            let judgement = values.judge(&state);
            let best = judgement.best_moves();
            let shown = best.iter().take(BETTER_SHOWN);
            let mut better: Vec<String> = shown.map(|&it| prose::choice(&state, it)).collect();
            better
                .extend((best.len() > BETTER_SHOWN).then(|| format!("… ({} in all)", best.len())));
            line += &format!(
                "  (mistake, now {}; better: {})",
                value(number),
                better.join(", ")
            );
        }
        lines.push(line);
        state.play(made)?;
    }
    let last = value(game.moves.len());
    lines.push(match state.outcome() {
        Some(_) => format!("Result: {last}. Mistakes: {}.", review.mistakes.len()),
        None => format!(
            "Unfinished; with best play: {last}. Mistakes: {}.",
            review.mistakes.len()
        ),
    });
    Ok(lines)
}
