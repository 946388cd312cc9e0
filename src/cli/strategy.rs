//! `shannon strategy`: the play that two strategies fix, or the verdict on one.

use clap::{ArgGroup, Args};
use serde_json::json;

use super::input::OneLevel;
use super::names::one_of;
use super::output::{self, Failure};
use super::prose;
use shannon_core::games::theory::strategy::{Arena, Play, Strategy, StrategyVerdict};
use shannon_core::games::{Move, Side};
use shannon_core::level::SavedGame;

#[derive(Args)]
#[command(group(ArgGroup::new("players").args(["a", "b"]).required(true).multiple(true)))]
pub(super) struct Arguments {
    #[command(flatten)]
    level: OneLevel,
    /// The strategy of A, or of Red
    #[arg(long, value_name = "NAME", value_parser = one_of(Strategy::all(), Strategy::name))]
    a: Option<Strategy>,
    /// The strategy of B, or of Green
    #[arg(long, value_name = "NAME", value_parser = one_of(Strategy::all(), Strategy::name))]
    b: Option<Strategy>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    arguments.level.for_each(|input| {
        let game = &input.game;
        let arena = Arena::new(game.state(), game.moves.last().copied())?;
        let (side, strategy) = match (&arguments.a, &arguments.b) {
            (Some(a), Some(b)) => return print_play(game, &arena.play([a, b])?, arguments.json),
            (Some(a), None) => (Side::A, a),
            (None, Some(b)) => (Side::B, b),
            (None, None) => return Err(Failure::Usage("give --a, --b or both".to_owned())),
        };
        let verdict = arena.verdict(side, strategy)?;
        print_verdict(game, side, strategy, &verdict, arguments.json)
    })
}

/// The file's own moves come first, so that the result can replace them there.
fn whole(game: &SavedGame, rest: &[Move]) -> Vec<Move> {
    [&game.moves, rest].concat()
}

fn print_play(game: &SavedGame, play: &Play, as_json: bool) -> Result<(), Failure> {
    let (start, moves) = (&game.level.start, whole(game, &play.moves));
    if as_json {
        let winner = start.kind().outcome_name(play.outcome);
        return output::line(json!({"moves": output::moves_json(start, &moves), "winner": winner}));
    }
    let mut lines = prose::play(start, &moves);
    let result = prose::outcome(start.kind(), play.outcome);
    lines.push(format!("Result: {result}."));
    output::line(lines.join("\n"))
}

fn print_verdict(
    game: &SavedGame,
    side: Side,
    strategy: &Strategy,
    verdict: &StrategyVerdict,
    as_json: bool,
) -> Result<(), Failure> {
    let (start, side) = (&game.level.start, game.level.start.kind().side_label(side));
    let mut object = json!({"verdict": verdict.name()});
    let (name, words) = (strategy.name(), verdict.message());
    let mut lines = vec![format!("{name} for {side}. {words}")];
    match verdict {
        StrategyVerdict::Losing(rest) if as_json => {
            object["refutation"] = output::moves_json(start, &whole(game, rest));
        }
        StrategyVerdict::Losing(rest) => lines.extend(prose::play(start, &whole(game, rest))),
        _ => {}
    }
    match as_json {
        true => output::line(object),
        false => output::line(lines.join("\n")),
    }
}
