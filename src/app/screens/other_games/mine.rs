//! The player's own levels, to choose one from. Only those in sight are ever read.

use std::collections::HashMap;

use egui::{Rect, Ui, vec2};

use crate::app::data::Shelves;
use crate::app::theme::{Themed, Type, centred_text, grid, label, size, tile};
use crate::app::thumbnail::Thumbnail;
use crate::app::words;
use shannon_core::games::Rules;
use shannon_core::level::Level;
use shannon_core::session::fit_for_window;
use shannon_core::store::Shelf;
use shannon_core::text::{Message, msg};
use shannon_core::versus::Versus;

#[derive(Default)]
pub(super) struct MyLevels {
    /// The store's count of changes when they were listed.
    listed_at: Option<u64>,
    names: Vec<String>,
    /// `None` for a file that cannot be shown.
    cards: HashMap<String, Option<Card>>,
    /// The one whose first move Versus has taken over.
    followed: Option<String>,
}

struct Card {
    level: Level,
    title: Message,
    picture: Thumbnail,
}

impl MyLevels {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        versus: &mut Versus,
        shelves: &mut Shelves,
    ) -> Option<Level> {
        if self.listed_at.replace(shelves.shelf_changes()) != Some(shelves.shelf_changes()) {
            self.names = shelves.list(Shelf::Levels);
            self.cards.clear();
        }
        if self.names.is_empty() {
            ui.add_space(ui.available_height() / 4.0);
            ui.vertical_centered(|ui| label(ui, Type::Note, &msg!("versus-mine-empty")));
            return None;
        }
        let chosen = self.names.iter().position(|it| *it == versus.own_level);
        let mut chosen = chosen.unwrap_or(0);
        let scroll_to = self.followed.is_none().then_some(chosen);
        let cell = vec2(150.0, ui.if_roomy(150.0, 116.0));
        grid(ui, self.names.len(), cell, scroll_to, |ui, index, rect| {
            let name = &self.names[index];
            let card = Card::cached(&mut self.cards, shelves, name);
            if show_tile(ui, rect, name, card, index == chosen) {
                chosen = index;
            }
        });
        let name = &self.names[chosen];
        let is_new = self.followed.replace(name.clone()).as_ref() != Some(name);
        let level = &Card::cached(&mut self.cards, shelves, name)?.level;
        if is_new {
            versus.own_level.clone_from(name);
            versus.first = level.start.to_move();
            ui.ctx().request_repaint();
        }
        Some(level.clone())
    }
}

impl Card {
    fn cached<'a>(
        cards: &'a mut HashMap<String, Option<Self>>,
        shelves: &mut Shelves,
        name: &str,
    ) -> Option<&'a Self> {
        let card = cards.entry(name.to_owned());
        card.or_insert_with(|| Self::read(shelves, name)).as_ref()
    }

    /// A puzzle is played here as a whole game, so its task stays behind.
    fn read(shelves: &mut Shelves, name: &str) -> Option<Self> {
        let stored = shelves.load(Shelf::Levels, name)?.0.level;
        fit_for_window(&stored).ok()?;
        let mut level = Level::new(stored.title, stored.start);
        if stored.goal.is_none() {
            level.lesson = stored.lesson;
        }
        Some(Self {
            title: words::title(&level),
            picture: Thumbnail::at_start(&level.start),
            level,
        })
    }
}

/// Whether it was pressed.
fn show_tile(ui: &Ui, rect: Rect, name: &str, card: Option<&Card>, is_chosen: bool) -> bool {
    let (ink, inner) = (ui.palette().ink, rect.shrink(size::GAP));
    let unreadable = || msg!("file-cannot-be-shown", name = name);
    let title = card.map_or_else(unreadable, |it| it.title.clone());
    let rim = is_chosen.then_some(ink);
    let response = tile(ui, rect, ui.id().with(name), &title, card.is_some(), rim);
    let mut words = inner;
    if let Some(card) = card {
        words.min.y = inner.bottom() - 36.0;
        card.picture.draw(ui, inner.with_max_y(words.top()), false);
    }
    centred_text(ui, words, Type::Tag, &ui.say(&title));
    response.clicked()
}
