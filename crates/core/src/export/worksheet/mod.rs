//! Levels on paper: one as an SVG picture, or many as the pages of a PDF.

mod board;
mod card;
mod digraph;
mod frame;
mod names;
mod nim;
mod pages;
mod sheet;
#[cfg(test)]
mod tests;
mod wording;

use super::drawing;
use super::drawing::pdf::Pdf;
use crate::campaign::words;
use crate::level::SavedGame;
use crate::text::Language;
use card::Card;
use sheet::Sheet;

pub use pages::Handout;

/// Shows the situation after the level's moves.
pub fn svg(game: &SavedGame, with_answer: bool, language: Language) -> String {
    let mut sheet = Sheet::new(920.0, 820.0, language);
    let card = Card {
        game,
        number: None,
        with_answer,
    };
    card.draw(&mut sheet);
    drawing::svg::file(&sheet.drawing, &words::title(&game.level, language))
}

/// Each handout starts a page. The answers come after them all, so that they can be kept back.
pub fn pdf(handouts: &[Handout], with_answers: bool, language: Language) -> Pdf {
    let mut all = Vec::new();
    for handout in handouts {
        all.extend(pages::of(handout, false, language));
    }
    for handout in handouts.iter().filter(|_| with_answers) {
        all.extend(pages::of(handout, true, language));
    }
    let title = handouts.first().map(|it| it.heading(language));
    drawing::pdf::file(&all, &title.unwrap_or_default(), language)
}
