//! Lays cards out on A4 pages, in order, two abreast wherever both stay legible.

use super::card::Card;
use crate::encoding::error::shortened_to;
use crate::games::Kind;
use crate::homework::{Set, is_numbered};
use crate::level::SavedGame;
use crate::paper::palette::{INK, SOFT_INK};
use crate::paper::pdf::{PAGE, Placed};
use crate::paper::sheet::Sheet;
use crate::paper::{Drawing, Lettering};
use crate::text::{Language, msg};

const MARGIN: f64 = 80.0;
const GUTTER: f64 = 44.0;
const WIDE: f64 = PAGE[0] - 2.0 * MARGIN;
const NARROW: f64 = (WIDE - GUTTER) / 2.0;
/// Below it stands only the footer.
const FOOT: f64 = PAGE[1] - MARGIN - 20.0;
/// A card whose labels would be smaller than this gets more room. It makes about 5.5 points.
const LEGIBLE: f64 = 0.74;
/// A row shrinks by no more than this to stay on its page.
const SQUEEZE: f64 = 0.92;

/// The pages that one student gets.
#[derive(Clone, Debug, Default)]
pub struct Handout {
    pub title: String,
    /// It is printed on the line for a name. Empty leaves that blank.
    pub student: String,
    pub games: Vec<SavedGame>,
}

impl Handout {
    pub fn of_set(set: &Set) -> Self {
        Self {
            title: set.title().to_owned(),
            student: set.student().to_owned(),
            games: set.levels().iter().cloned().map(SavedGame::from).collect(),
        }
    }

    pub(super) fn heading(&self, with_answer: bool, language: Language) -> String {
        let title = match self.title.trim() {
            "" => msg!("sheet-untitled").said_in(language),
            title => shortened_to(title, 200),
        };
        match with_answer {
            true => msg!("sheet-answers", title = title).said_in(language),
            false => title,
        }
    }
}

pub(super) fn of(handout: &Handout, with_answer: bool, language: Language) -> Vec<Vec<Placed>> {
    let heading = handout.heading(with_answer, language);
    let head = head(handout, &heading, with_answer, language);
    let mut filled = MARGIN + head.height + GUTTER / 2.0;
    let mut pages = vec![vec![placed(head, [MARGIN, MARGIN], 1.0)]];
    for (index, row) in rows(handout, with_answer, language).into_iter().enumerate() {
        let height = row.iter().map(|it| it.height).fold(0.0, f64::max);
        if index > 0 && filled + SQUEEZE * height > FOOT {
            pages.push(Vec::new());
            filled = MARGIN;
        }
        let scale = ((FOOT - filled) / height).min(1.0);
        for (card, left) in row.into_iter().zip([MARGIN, MARGIN + NARROW + GUTTER]) {
            let last = pages.len() - 1;
            pages[last].push(placed(card, [left, filled], scale));
        }
        filled += height * scale + GUTTER;
    }

    let count = pages.len();
    for (number, page) in (1_usize..).zip(&mut pages) {
        let parts = [&heading, &handout.student, &format!("{number} / {count}")];
        let parts = parts.iter().filter(|it| !it.is_empty());
        let words: Vec<String> = parts.map(|it| shortened_to(it, 50)).collect();
        let mut footer = Drawing::default();
        footer.label([0.0; 2], &words.join(" · "), 16.0, SOFT_INK);
        page.push(placed(footer, [PAGE[0] / 2.0, FOOT + 36.0], 1.0));
    }
    pages
}

fn placed(drawing: Drawing, corner: [f64; 2], scale: f64) -> Placed {
    Placed {
        drawing,
        corner,
        scale,
    }
}

fn head(handout: &Handout, heading: &str, with_answer: bool, language: Language) -> Drawing {
    let mut sheet = Sheet::new(WIDE, 0.0, language);
    sheet.paragraph(heading, Lettering::bold(32.0, INK));
    let student = shortened_to(&handout.student, 60);
    let name = match (is_numbered(&student), with_answer) {
        (true, true) => msg!("sheet-number", number = student),
        (true, false) => msg!("sheet-number-and-name", number = student),
        (false, _) => msg!("sheet-name", name = student),
    };
    if with_answer {
        if !handout.student.is_empty() {
            sheet.say(&name);
        }
        return sheet.drawing;
    }
    sheet.blank(name.said_in(language).trim_end());
    sheet.skip(14.0);
    for kind in Kind::ALL {
        let is_there = handout.games.iter().any(|it| it.level.start.kind() == kind);
        if let Some(rules) = kind.facts().common_rules.filter(|_| is_there) {
            sheet.remark(&msg!(rules));
        }
    }
    sheet.drawing
}

fn rows(handout: &Handout, with_answer: bool, language: Language) -> Vec<Vec<Drawing>> {
    let mut rows: Vec<Vec<Drawing>> = Vec::new();
    for (number, game) in (1..).zip(&handout.games) {
        let card = Card {
            game,
            number: Some(number),
            with_answer,
        };
        let drawing = legible(card, language);
        let is_narrow = |it: &Drawing| it.width == NARROW;
        match rows.last_mut() {
            Some(row) if row.len() == 1 && is_narrow(&row[0]) && is_narrow(&drawing) => {
                row.push(drawing);
            }
            _ => rows.push(vec![drawing]),
        }
    }
    rows
}

/// On the least of a quarter, a half and the whole of a page on which it can be read.
fn legible(card: Card, language: Language) -> Drawing {
    let drawn = |width, tallest_picture| {
        let mut sheet = Sheet::new(width, tallest_picture, language);
        card.draw(&mut sheet);
        sheet
    };
    for (width, tallest_picture) in [(NARROW, 360.0), (WIDE, 440.0)] {
        let sheet = drawn(width, tallest_picture);
        if sheet.label_scale >= LEGIBLE && sheet.drawing.height < 0.8 * FOOT {
            return sheet.drawing;
        }
    }
    drawn(WIDE, 1100.0).drawing
}
