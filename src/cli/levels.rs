//! `shannon levels`: the shipped levels in campaign order.

use clap::Args;
use serde_json::json;

use super::output::{self, Failure};
use crate::ai::Opponent;
use crate::formats::export;
use crate::level::campaign::{Entry, campaign};

#[derive(Args)]
#[group(multiple = false)]
pub(super) struct Arguments {
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
    /// Measure each board afresh, and print the figures as levels/difficulty.ron holds them
    #[arg(long)]
    measure: bool,
    /// Print the difficulty curve as an SVG picture
    #[arg(long)]
    chart: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let campaign = campaign();
    if arguments.measure {
        return output::text(&output::with_progress("measuring", |it| {
            campaign.measure(it)
        }));
    }
    if arguments.chart {
        return output::text(&export::chart(campaign));
    }
    if arguments.json {
        return campaign.entries().try_for_each(print_json);
    }
    print_row(["level", "id", "title", "you", "opponent", "difficulty"])?;
    for entry in campaign.entries() {
        let difficulty = entry.difficulty.map(|it| format!("{it:.1}"));
        print_row([
            &entry.number,
            &entry.id,
            &entry.level.title,
            human(entry).unwrap_or("-"),
            entry.level.opponent.map_or("-", Opponent::name),
            difficulty.as_deref().unwrap_or("-"),
        ])?;
    }
    Ok(())
}

fn print_row([number, id, title, human, opponent, difficulty]: [&str; 6]) -> Result<(), Failure> {
    output::line(format!(
        "{number:<6}{id:<20} {title:<26} {human:<6}{opponent:<9}{difficulty:>10}"
    ))
}

fn print_json(entry: &Entry) -> Result<(), Failure> {
    output::line(json!({
        "id": entry.id,
        "number": entry.number,
        "chapter": entry.chapter,
        "title": entry.level.title,
        "lesson": entry.level.lesson,
        "game": entry.level.start.kind().name(),
        "human": human(entry),
        "opponent": entry.level.opponent.map(Opponent::name),
        "difficulty": entry.difficulty,
    }))
}

fn human(entry: &Entry) -> Option<&'static str> {
    let kind = entry.level.start.kind();
    entry.level.human.map(|side| kind.side_name(side))
}
