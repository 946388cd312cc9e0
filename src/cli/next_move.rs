//! `shannon move`: what an opponent would play next.

use clap::Args;
use serde_json::json;

use super::input::Levels;
use super::opponents;
use super::output::{self, Failure};
use shannon_core::games::{Opponent, Rules, value};

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    levels: Levels,
    /// The opponent to ask
    #[arg(long, value_name = "NAME", value_parser = opponents::by_name())]
    ai: Opponent,
    /// The same seed gives the same move on every computer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (ai, seed) = (arguments.ai, arguments.seed);
    arguments.levels.for_each(|input| {
        let (state, previous) = (input.game.state(), input.game.moves.last().copied());
        opponents::check_plays(ai, state.kind())?;
        let choice = output::with_progress("Thinking", |control| {
            let choose = || ai.choose(&state, previous, seed, control);
            state.outcome().is_none().then(choose).flatten()
        });
        if choice.is_none() {
            // Either the game is over, or it is past a limit that the solver can name.
            value(&state)?;
        }
        if arguments.json {
            return output::line(json!({"move": choice.map(|it| state.move_json(it))}));
        }
        let words = choice.map_or("no move: the game is over".to_owned(), |it| {
            state.move_in_prose(it)
        });
        match input.is_one_of_many {
            true => output::line(format_args!("{}: {words}", input.name)),
            false => output::line(words),
        }
    })
}
