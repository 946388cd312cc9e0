//! One level on the map: its disc, the tag with its number and stars, and its title.

use egui::{Align2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2};

use super::layout::Stop;
use crate::app::pictures::{BoardPicture, Frame};
use crate::app::theme::{
    Themed, Type, announce_painted, focus_ring, left_text, paint_star, paint_text, pressable, size,
    text_width,
};
use crate::app::thumbnail::Thumbnail;
use crate::app::words::numbered;
use shannon_core::campaign::Entry;
use shannon_core::session::Stars;
use shannon_core::store::Store;
use shannon_core::text::msg;

const TAG_HEIGHT: f32 = 24.0;
const STAR: f32 = 7.0;

/// What a level's disc shows.
pub(super) enum Face {
    Board(Thumbnail),
    Earned(BoardPicture),
}

impl Face {
    pub(super) fn of(entry: &Entry, is_proved: bool) -> Self {
        match is_proved.then(|| BoardPicture::of(entry)).flatten() {
            Some(picture) => Self::Earned(picture),
            None => Self::Board(Thumbnail::at_start(&entry.level.start)),
        }
    }
}

pub(super) enum Press {
    Play,
    Locked,
    Games,
}

impl Stop {
    /// The disc as a control. What is in it is painted apart, and only while it is in sight.
    pub(super) fn control(&self, ui: &Ui, store: &Store) -> (Response, Option<Press>) {
        let (entry, palette, disc) = (self.entry, ui.palette(), self.disc());
        let (id, is_open) = (ui.id().with(&entry.id), store.is_open(entry));
        let name = ui.say(&numbered(entry.number.as_str(), &entry.title));
        let response = pressable(ui, disc, id, is_open, WidgetType::Button, &name);
        let fill = if is_open { palette.card } else { palette.paper };
        ui.painter().rect_filled(disc, self.radius, fill);
        let press = if is_open {
            response.clicked().then_some(Press::Play)
        } else {
            let locked = ui.interact(disc, id.with("locked"), Sense::CLICK);
            locked.clicked().then_some(Press::Locked)
        };
        (response, press.or(self.games_control(ui, store)))
    }

    /// The caption tells the stars, and leads to the level's stored games.
    fn games_control(&self, ui: &Ui, store: &Store) -> Option<Press> {
        let standing = store.progress().standing(&self.entry.id)?;
        let level = numbered(self.entry.number.as_str(), &self.entry.title);
        let stars = store.progress().stars(&self.entry.id);
        let (id, place) = (ui.id().with((&self.entry.id, "games")), self.caption());
        if standing.last_game.is_none() && standing.best_game.is_none() {
            let name = msg!("stars-of", level = level, count = stars);
            announce_painted(ui, id, place, &name);
            return None;
        }
        let name = ui.say(&msg!("games-of", level = level, count = stars));
        let response = pressable(ui, place, id, true, WidgetType::Button, &name);
        let palette = ui.palette();
        let fill = palette
            .ink
            .gamma_multiply(0.06 * f32::from(response.hovered()));
        ui.painter().rect_filled(place, size::CORNER, fill);
        focus_ring(ui, &response);
        response.clicked().then_some(Press::Games)
    }

    pub(super) fn paint(&self, ui: &Ui, face: &Face, store: &Store, is_next: bool, is_lit: bool) {
        let (palette, is_open) = (ui.palette(), store.is_open(self.entry));
        match face {
            Face::Earned(it) => it.draw(ui.painter(), Frame::Disc(self.centre, self.radius)),
            Face::Board(it) => it.draw(ui, self.disc().shrink(0.28 * self.radius), !is_open),
        }
        let rim = match (is_next, is_lit) {
            (true, _) => Stroke::new(2.0 * size::RIM, palette.red),
            (false, true) => Stroke::new(size::RIM, palette.ink),
            (false, false) => Stroke::new(1.5, palette.rule),
        };
        ui.painter()
            .circle_stroke(self.centre, self.radius - 0.5, rim);
        self.paint_tag(ui, store, is_next);
        let room = self.caption().with_min_y(self.disc().bottom() + 18.0);
        // Two long titles side by side must not run together.
        let room = room.shrink2(vec2(4.0, 0.0));
        let (title, ink) = (ui.say(&self.entry.title), palette.ink_if(is_open));
        paint_text(ui, room, Align2::CENTER_TOP, Type::Note, ink, &title);
    }

    /// On the lower rim of the disc.
    fn paint_tag(&self, ui: &Ui, store: &Store, is_next: bool) {
        let (palette, number) = (ui.palette(), self.entry.number.as_str());
        let (words, fill, ink) = match is_next {
            true => {
                let words = ui.say(&msg!("play-number", number = number));
                (words, palette.ink, palette.card)
            }
            false => {
                let ink = palette.ink_if(store.is_open(self.entry));
                (number.to_owned(), palette.card, ink)
            }
        };
        let stars = store.progress().stars(&self.entry.id);
        let shown = if stars > 0 && !is_next {
            Stars::MOST
        } else {
            0
        };
        let pitch = 2.0 * STAR + 2.0;
        let width = text_width(ui, Type::Tag, &words) + pitch * shown as f32 + 2.0 * size::GAP;
        let tag = Rect::from_center_size(
            self.disc().center_bottom() + vec2(0.0, 4.0),
            vec2(width, TAG_HEIGHT),
        );
        let rim = Stroke::new(size::RULE, palette.rule);
        ui.painter()
            .rect(tag, TAG_HEIGHT / 2.0, fill, rim, StrokeKind::Outside);
        let inner = tag.shrink2(vec2(size::GAP, 0.0));
        let words = left_text(ui, inner, Type::Tag.tinted(ink), &words);
        for star in 0..shown {
            let centre = words.right_center() + vec2(3.0 + pitch * (star as f32 + 0.5), 0.0);
            paint_star(ui, centre, STAR, star < stars);
        }
    }
}
