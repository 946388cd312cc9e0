//! `shannon duel`: two opponents play each other.

use clap::Args;
use serde_json::json;

use super::input::OneLevel;
use super::opponents;
use super::output::{self, Failure};
use shannon_core::cancel::Control;
use shannon_core::games::duel::{Duel, Ending};
use shannon_core::games::{Opponent, Outcome, Side};
use shannon_core::level::SavedGame;
use shannon_core::rng::Rng;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    level: OneLevel,
    /// Who plays Red, or A
    #[arg(long, alias = "a", value_name = "NAME", value_parser = opponents::by_name())]
    red: Opponent,
    /// Who plays Green, or B
    #[arg(long, alias = "b", value_name = "NAME", value_parser = opponents::by_name())]
    green: Opponent,
    /// How many games to play, each from the level's position
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u32,
    /// The same seed gives the same games on every computer
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    arguments.level.for_each(|input| {
        let kind = input.game.level.start.kind();
        opponents::check_plays(arguments.red, kind)?;
        opponents::check_plays(arguments.green, kind)?;
        let [red, green, draws] =
            output::with_progress("Playing", |it| arguments.tally(&input.game, it))?;
        if arguments.json {
            let mut line = json!({"red": red, "green": green});
            if kind.facts().has_draws {
                line["draw"] = draws.into();
            }
            return output::line(line);
        }
        let score = |side, player: Opponent, won| {
            format!("{} ({}) won {won}", kind.side_label(side), player.name())
        };
        let mut line = format!(
            "{}, {}",
            score(Side::Red, arguments.red, red),
            score(Side::Green, arguments.green, green)
        );
        if draws > 0 {
            line = format!("{line}, {draws} drawn");
        }
        if input.is_one_of_many {
            line = format!("{}: {line}", input.name);
        }
        output::line(line)
    })
}

impl Arguments {
    /// Red's wins, Green's wins and draws.
    fn tally(&self, saved: &SavedGame, progress: &Control) -> Result<[u32; 3], Failure> {
        let previous = saved.moves.last().copied();
        let duel = Duel::new([self.red, self.green], saved.state(), previous);
        let mut tally = [0; 3];
        for game in 0..self.games {
            match duel.play(Rng::stream(self.seed, game.into()))? {
                Ending::Result(Outcome::Win(side)) => tally[side as usize] += 1,
                Ending::Result(Outcome::Draw) => tally[2] += 1,
                Ending::Stuck(player) => {
                    return Err(Failure::Input(format!("`{}` found no move", player.name())));
                }
            }
            progress.report((game + 1) as f32 / self.games as f32);
        }
        Ok(tally)
    }
}
