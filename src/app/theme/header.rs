//! The top of a page: the way back, the title, and the page's menu.

use egui::{Key, Rect, Ui, vec2};

use super::press::announce_at;
use super::{
    Button, Themed, Type, centred_text, paint_emblem, paint_face, pane, shortcut, size, text_width,
};
use shannon_core::games::Opponent;
use shannon_core::level::Seat;
use shannon_core::text::{Message, msg};

#[must_use]
pub(crate) struct Header {
    back: Message,
    title: Message,
    has_menu: bool,
    has_panel: bool,
    corner: f32,
    chapter: Option<usize>,
    opponent: Option<Opponent>,
}

pub(crate) struct HeaderPress {
    pub(crate) back: bool,
    pub(crate) menu: bool,
    /// The room at the right, for a page that asked for some.
    pub(crate) corner: Rect,
}

impl Header {
    pub(crate) fn new(back: Message, title: Message) -> Self {
        Self {
            back,
            title,
            has_menu: false,
            has_panel: true,
            corner: size::CONTROL,
            chapter: None,
            opponent: None,
        }
    }

    /// A roomy page shows everything in its panel, and has no such button.
    pub(crate) fn with_menu(mut self) -> Self {
        self.has_menu = true;
        self
    }

    /// For a page that has no panel to stand in for its menu.
    pub(crate) fn without_panel(mut self) -> Self {
        self.has_panel = false;
        self
    }

    /// The chapter's emblem stands before the title, where there is room.
    pub(crate) fn in_chapter(mut self, chapter: Option<usize>) -> Self {
        self.chapter = chapter;
        self
    }

    /// The opponent's face stands after the title, where there is room.
    pub(crate) fn against(mut self, opponent: Option<Opponent>) -> Self {
        self.opponent = opponent;
        self
    }

    pub(crate) fn with_corner(mut self, width: f32) -> Self {
        self.corner = width;
        self
    }

    pub(crate) fn show(self, ui: &mut Ui) -> HeaderPress {
        let (_, top) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
        let mut link = Button::link(msg!("back-to", place = self.back));
        if !ui.is_roomy() {
            link = link.symbol(msg!("symbol-back"));
        }
        let back = link.response(&mut pane(ui, "back", top));
        let corner = top.with_min_x(top.right() - self.corner);
        let menu = Button::link(msg!("menu")).symbol(msg!("symbol-menu"));
        let has_menu = self.has_menu && !(self.has_panel && ui.is_roomy());
        let menu = has_menu && menu.show(&mut pane(ui, "menu", corner));
        let room = top.shrink2(vec2(back.rect.width().max(self.corner), 0.0));
        announce_at(ui, room, &self.title);
        let title = ui.say(&self.title);
        // A heading can take two lines.
        let kind = if ui.is_roomy() && text_width(ui, Type::Title, &title) <= room.width() {
            Type::Title
        } else {
            Type::Heading
        };
        let words = centred_text(ui, room, kind, &title);
        const EMBLEM: f32 = 13.0;
        let centre = words.left_center() - vec2(EMBLEM + size::GAP, 0.0);
        if let Some(chapter) = self.chapter.filter(|_| centre.x - EMBLEM >= room.left()) {
            paint_emblem(ui.painter(), centre, EMBLEM, chapter, true);
        }
        let centre = words.right_center() + vec2(EMBLEM + size::GAP, 0.0);
        if let Some(opponent) = self.opponent.filter(|_| centre.x + EMBLEM <= room.right()) {
            let seat = Seat::Computer(opponent);
            paint_face(ui.painter(), centre, EMBLEM, seat, ui.palette().ink);
        }
        HeaderPress {
            back: back.clicked() || shortcut(ui, Key::Escape) || shortcut(ui, Key::BrowserBack),
            menu,
            corner,
        }
    }
}
