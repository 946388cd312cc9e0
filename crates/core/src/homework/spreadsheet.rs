//! Games as CSV, a row each, safe to open in a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};

use super::Report;
use crate::text::{Language, printable};

/// Scripts go by these, so no language changes them.
const COLUMNS: [&str; 21] = [
    "set",
    "player",
    "dealt_to",
    "board",
    "title",
    "side",
    "opponent",
    "result",
    "winner",
    "moves",
    "mistakes",
    "used_hint",
    "used_undo",
    "code",
    "replies_checked",
    "board_checked",
    "tries",
    "gave_up",
    "set_id",
    "hand_in",
    "handed_in_at",
];

/// A Russian spreadsheet expects semicolons.
pub fn csv(reports: &[Report], language: Language) -> String {
    let delimiter = match language {
        Language::English => b',',
        Language::Russian => b';',
    };
    let mut builder = WriterBuilder::new();
    // Quoted, a name stays one cell whichever separator the spreadsheet takes.
    builder
        .delimiter(delimiter)
        .quote_style(QuoteStyle::NonNumeric);
    let mut writer = builder.from_writer(Vec::new());
    for row in std::iter::once(COLUMNS.map(String::from)).chain(reports.iter().map(row)) {
        writer
            .write_record(row)
            .expect("memory takes rows of one length");
    }
    let bytes = writer.into_inner().unwrap_or_default();
    // Without the mark, Excel takes UTF-8 for an old code page.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}{}", String::from_utf8_lossy(&bytes))
}

fn row(report: &Report) -> [String; COLUMNS.len()] {
    let (game, marked) = (&report.game, report.homework.as_ref());
    let (kind, record) = (game.level.start.kind(), game.record.as_ref());
    [
        marked.map(|it| as_text(&it.set)),
        report.player.as_deref().map(as_text),
        marked.map(|it| as_text(&it.student)),
        marked.map(|it| it.board.to_string()),
        Some(as_text(&game.level.title)),
        report.side.map(|it| kind.side_name(it).to_owned()),
        report.opponent.as_deref().map(as_text),
        marked.map(|it| it.cell.verdict.name().to_owned()),
        report.outcome.map(|it| kind.outcome_name(it).to_owned()),
        Some(game.moves.len().to_string()),
        Some(report.own_mistakes().to_string()),
        record.map(|it| it.used_hint.to_string()),
        record.map(|it| it.used_undo.to_string()),
        Some(game.share_code()),
        marked.and_then(|it| Some(it.cell.replies_checked?.to_string())),
        marked.and_then(|it| Some(it.board_checked?.to_string())),
        marked.and_then(|it| Some(it.tries()?.to_string())),
        marked.map(|it| it.gave_up().to_string()),
        marked.and_then(|it| Some(it.set_id?.to_string())),
        marked.and_then(|it| Some(it.hand_in?.to_string())),
        marked.and_then(|it| it.handed_in_at.clone()),
    ]
    .map(Option::unwrap_or_default)
}

/// What does not start with a letter could be taken for a formula, a number or a date.
fn as_text(words: &str) -> String {
    let is_safe = words.chars().next().is_none_or(char::is_alphabetic);
    format!("{}{}", if is_safe { "" } else { "'" }, printable(words))
}
