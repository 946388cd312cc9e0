//! The card of one stored game or board.

use egui::{Rect, Ui, Vec2, vec2};

use crate::app::data::Shelves;
use crate::app::theme::{Button, Themed, Type, hold_focus, label, left_text, pane, size, tile};
use crate::app::thumbnail::Thumbnail;
use crate::app::words;
use shannon_core::clock::now_seconds;
use shannon_core::editor::Draft;
use shannon_core::games::Side;
use shannon_core::level::{Level, SavedGame};
use shannon_core::session::{Session, fit_for_window};
use shannon_core::store::{Shelf, Slot};
use shannon_core::text::{Message, msg};

pub(super) const LEAST_SIZE: Vec2 = vec2(350.0, 146.0);

pub(super) struct StoredCard {
    pub(super) game: SavedGame,
    pub(super) slot: Slot,
    picture: Thumbnail,
    lines: Vec<Message>,
    on_press: Press,
    links: Vec<(Message, Press)>,
}

#[derive(Clone, Copy)]
pub(super) enum Press {
    Watch,
    Resume,
    Play,
    Edit,
    EditDraft,
    Export,
    Delete,
}

impl StoredCard {
    pub(super) fn read(shelves: &mut Shelves, shelf: Shelf, name: &str) -> Option<Self> {
        if shelf == Shelf::Drafts {
            return Self::of_draft(shelves, name);
        }
        let (game, slot) = shelves.load(shelf, name)?;
        fit_for_window(&game.level).ok()?;
        let session = Session::resume(game.clone(), now_seconds());
        let (mut lines, mut links) = (vec![words::title(&game.level)], Vec::new());
        let on_press = match (shelf, game.level.start.board()) {
            (Shelf::Games, _) => {
                let [one, other] = Side::BOTH.map(|side| words::seat_name(&session, side));
                lines.push(words::summary(&session));
                lines.push(msg!("played-by", one = one, other = other));
                lines.push(words::date(session.record().started));
                if session.outcome().is_none() {
                    links.push((msg!("resume"), Press::Resume));
                }
                Press::Watch
            }
            (_, Some(board)) => {
                lines.push(words::board_size(board));
                Press::Play
            }
            (_, None) => {
                lines.push(words::summary(&session));
                Press::Play
            }
        };
        if shelf == Shelf::Levels {
            if Draft::can_hold(&game.level) {
                links.push((msg!("edit"), Press::Edit));
            }
            lines.extend(slot.created().map(words::date));
        }
        links.extend([
            (msg!("export"), Press::Export),
            (msg!("delete"), Press::Delete),
        ]);
        Some(Self {
            picture: Thumbnail::of(&game),
            game,
            slot,
            lines,
            on_press,
            links,
        })
    }

    fn of_draft(shelves: &mut Shelves, name: &str) -> Option<Self> {
        let (stored, slot) = shelves.load_draft(name)?;
        let sketch = Level::new(
            stored.draft.terms.title.clone(),
            stored.draft.position().into(),
        );
        let game = SavedGame::from(stored.draft.level().unwrap_or(sketch));
        let mut lines = vec![msg!("unsaved-copy", title = words::title(&game.level))];
        lines.extend(slot.created().map(words::date));
        Some(Self {
            picture: Thumbnail::of(&game),
            game,
            slot,
            lines,
            on_press: Press::EditDraft,
            links: vec![
                (msg!("edit"), Press::EditDraft),
                (msg!("delete"), Press::Delete),
            ],
        })
    }

    pub(super) fn title(&self) -> &Message {
        &self.lines[0]
    }

    /// Without the record of who played it, so that it is played anew.
    pub(super) fn bare_game(&self) -> SavedGame {
        SavedGame {
            record: None,
            ..self.game.clone()
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, rect: Rect, is_first: bool) -> Option<Press> {
        let (palette, name) = (ui.palette(), self.slot.name());
        let response = tile(ui, rect, ui.id().with(name), self.title(), true, None);
        if is_first {
            hold_focus(ui, &response);
        }
        let inner = rect.shrink2(vec2(size::GAP, 4.0));
        let (upper, foot) = inner.split_top_bottom_at_y(inner.bottom() - size::CONTROL);
        let (picture, words) = upper.split_left_right_at_x(upper.left() + 0.26 * upper.width());
        let picture = picture.translate(vec2(0.0, 4.0));
        self.picture
            .draw(ui, picture.with_max_x(picture.right() - size::GAP), false);
        for (order, line) in self.lines.iter().enumerate() {
            let (kind, ink) = match order {
                0 => (Type::Strong, palette.ink),
                1 => (Type::Note, palette.ink),
                _ => (Type::Note, palette.soft_ink),
            };
            let corner = words.min + vec2(0.0, 6.0 + size::LINE * order as f32);
            let room = Rect::from_min_size(corner, vec2(words.width(), size::LINE));
            left_text(ui, room, kind.tinted(ink), &ui.say(line));
        }
        let mut press = response.clicked().then_some(self.on_press);
        let links = &mut pane(ui, name, foot.with_min_x(words.left() - 7.0));
        links.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (words, meaning) in &self.links {
                if Button::link(words.clone()).show(ui) {
                    press = Some(*meaning);
                }
            }
        });
        press
    }
}

pub(super) fn show_unreadable(ui: &mut Ui, rect: Rect, name: &str) {
    let words = msg!("file-cannot-be-shown", name = name);
    tile(ui, rect, ui.id().with(name), &words, false, None);
    let inside = &mut pane(ui, name, rect.shrink(size::MARGIN));
    label(inside, Type::Note, &words);
}
