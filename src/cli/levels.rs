//! `shannon levels`: the shipped levels in campaign order.

use clap::Args;
use serde_json::json;

use super::chart::chart;
use super::output::{self, Failure};
use shannon_core::campaign::{Entry, Needs, campaign};
use shannon_core::games::Opponent;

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
        return output::text(&chart(campaign));
    }
    if arguments.json {
        return campaign.entries().try_for_each(print_json);
    }
    print_row([
        "level",
        "id",
        "title",
        "you",
        "opponent",
        "difficulty",
        "adept",
        "needs",
    ])?;
    for entry in campaign.entries() {
        let bits = |figure: Option<f64>| figure.map_or("-".to_owned(), |it| format!("{it:.1}"));
        print_row([
            &entry.number,
            &entry.id,
            &entry.level.title,
            human(entry).unwrap_or("-"),
            entry.level.opponent.map_or("-", Opponent::name),
            &bits(entry.difficulty),
            &bits(entry.adept),
            entry.needs().map_or("-", Needs::name),
        ])?;
    }
    Ok(())
}

fn print_row(row: [&str; 8]) -> Result<(), Failure> {
    let [number, id, title, human, opponent, difficulty, adept, needs] = row;
    output::line(format!(
        "{number:<6}{id:<20} {title:<26} {human:<6}{opponent:<9}{difficulty:>10}{adept:>7}  {needs}"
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
        "adept": entry.adept,
        "needs": entry.needs().map(Needs::name),
    }))
}

fn human(entry: &Entry) -> Option<&'static str> {
    let kind = entry.level.start.kind();
    entry.level.human.map(|side| kind.side_name(side))
}
