//! A still picture of any position, with no entities behind it.

use egui::{Rect, Ui};

use super::games::{StillPicture, view_of};
use shannon_core::games::GameState;
use shannon_core::level::SavedGame;

pub(crate) struct Thumbnail(Option<Box<dyn StillPicture>>);

/// The board of the title screen and the ending, with a few moves played.
pub(crate) fn emblem() -> Option<SavedGame> {
    SavedGame::from_ron(include_str!("../../assets/boards/emblem.ron")).ok()
}

impl Thumbnail {
    pub(crate) fn of(game: &SavedGame) -> Self {
        Self::new(&game.level.start, &game.state())
    }

    pub(crate) fn at_start(start: &GameState) -> Self {
        Self::new(start, start)
    }

    fn new(start: &GameState, state: &GameState) -> Self {
        Self(view_of(start.kind()).still_picture(start, state))
    }

    pub(crate) fn draw(&self, ui: &Ui, rect: Rect, faded: bool) {
        if let Some(picture) = self.in_sight(ui, rect) {
            picture.draw(ui, rect, faded);
        }
    }

    pub(crate) fn draw_named(&self, ui: &Ui, rect: Rect) {
        if let Some(picture) = self.in_sight(ui, rect) {
            picture.draw_named(ui, rect);
        }
    }

    fn in_sight(&self, ui: &Ui, rect: Rect) -> Option<&dyn StillPicture> {
        self.0
            .as_deref()
            .filter(|_| ui.is_rect_visible(rect) && rect.is_positive())
    }
}
