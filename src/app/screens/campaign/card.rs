//! One level's card: its picture, title, number and stars.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, vec2};

use crate::app::theme::{
    Button, Themed, Type, bottom_text, hold_focus, left_text, paint_seal, paint_star, pane,
    right_text, size, tile,
};
use crate::app::thumbnail::Thumbnail;
use crate::app::words::numbered;
use shannon_core::campaign::Entry;
use shannon_core::session::Stars;
use shannon_core::store::Store;
use shannon_core::text::msg;

pub(super) struct LevelCard<'a> {
    pub(super) entry: &'a Entry,
    pub(super) picture: &'a Thumbnail,
    pub(super) is_next: bool,
    pub(super) has_focus: bool,
}

pub(super) enum Press {
    Play,
    Locked,
    Games,
}

impl LevelCard<'_> {
    pub(super) fn show(&self, ui: &mut Ui, rect: Rect, store: &Store) -> Option<Press> {
        let (entry, is_open) = (self.entry, store.is_open(self.entry));
        let name = numbered(entry.number.as_str(), &entry.title);
        let rim = self.is_next.then_some(ui.palette().red);
        let response = tile(ui, rect, ui.id().with(&entry.id), &name, is_open, rim);
        if self.has_focus {
            hold_focus(ui, &response);
        }
        let mut press = response.clicked().then_some(Press::Play);
        if !ui.is_rect_visible(rect) {
            return press;
        }
        if !is_open
            && ui
                .interact(rect, response.id.with("locked"), Sense::CLICK)
                .clicked()
        {
            press = Some(Press::Locked);
        }
        self.paint(ui, rect, is_open, store.progress().stars(&entry.id));
        let is_sealed = store.progress().is_proved(entry);
        if let Some(chapter) = entry.chapter.filter(|_| is_sealed) {
            let centre = rect.min + vec2(size::STAR, size::STAR + 3.0);
            let wax = Some(ui.palette().accent(chapter));
            paint_seal(ui.painter(), centre, size::STAR + 2.0, wax);
        }
        let standing = store.progress().standing(&entry.id);
        if standing.is_some_and(|it| it.last_game.is_some() || it.best_game.is_some()) {
            let corner = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(size::CONTROL), rect);
            let games = Button::link(msg!("games-of", level = name)).symbol(msg!("symbol-menu"));
            if games.show(&mut pane(ui, ("games", &entry.id), corner)) {
                press = Some(Press::Games);
            }
        }
        press
    }

    fn paint(&self, ui: &Ui, rect: Rect, is_open: bool, stars: usize) {
        let palette = ui.palette();
        let padding = if rect.width() > 120.0 { 10.0 } else { 5.0 };
        let inner = rect.shrink2(vec2(padding, 6.0));
        let (upper, foot) = inner.split_top_bottom_at_y(inner.bottom() - size::LINE);
        let room = upper.with_min_y(upper.bottom() - 36.0);
        let title = ui.say(&self.entry.title);
        let words = bottom_text(ui, room, Type::Note, &title);
        self.picture
            .draw(ui, upper.with_max_y(words.top() - 2.0), !is_open);
        let ink = palette.ink_if(is_open);
        left_text(ui, foot, Type::Tag.tinted(ink), &self.entry.number);
        if self.is_next {
            let play = ui.say(&msg!("play-arrow"));
            right_text(ui, foot, Type::Tag.tinted(palette.red), &play);
            return;
        }
        let radius = (foot.width() / 13.0).min(size::STAR - 1.0);
        for star in 0..Stars::MOST {
            let from_right = radius * (1.0 + 2.2 * (Stars::MOST - 1 - star) as f32);
            let centre = foot.right_center() - vec2(from_right, 0.0);
            paint_star(ui, centre, radius, star < stars);
        }
    }
}
