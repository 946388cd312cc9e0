//! Levels on paper: one as an SVG picture, or many as the pages of a PDF.

mod card;
mod pages;
#[cfg(test)]
mod tests;

use crate::campaign::words;
use crate::level::SavedGame;
use crate::paper::pdf::Pdf;
use crate::paper::sheet::Sheet;
use crate::paper::{self, Drawing};
use crate::text::Language;
use card::Card;

pub use pages::Handout;

/// Shows the situation after the level's moves.
pub fn svg(game: &SavedGame, with_answer: bool, language: Language) -> String {
    let title = words::title(&game.level, language);
    paper::svg::file(&drawn(game, with_answer, language), &title)
}

fn drawn(game: &SavedGame, with_answer: bool, language: Language) -> Drawing {
    let mut sheet = Sheet::new(920.0, 820.0, language);
    let card = Card {
        game,
        number: None,
        with_answer,
    };
    card.draw(&mut sheet);
    sheet.drawing
}

/// Each handout starts a page. With the answers it is the key, which no student's sheet is part of.
pub fn pdf(handouts: &[Handout], with_answers: bool, language: Language) -> Pdf {
    let pages = |handout| pages::of(handout, with_answers, language);
    let all = Vec::from_iter(handouts.iter().flat_map(pages));
    let title = handouts
        .first()
        .map(|it| it.heading(with_answers, language));
    paper::pdf::file(&all, &title.unwrap_or_default(), language)
}
