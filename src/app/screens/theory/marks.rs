//! How a won, a lost and a drawn situation look, and the legend that says so.

use egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

use crate::app::board::diagram::NodeStyle;
use crate::app::theme::{Palette, Themed, Type, left_text, size, text_width};
use shannon_core::games::theory::situations::Mark;
use shannon_core::text::{Message, msg};

pub(super) fn style(palette: &Palette, mark: Mark) -> NodeStyle {
    let (square, fill, ink) = match mark {
        Mark::Lost => (true, palette.ink, palette.card),
        Mark::Won => (false, palette.card, palette.ink),
        Mark::Drawn => (true, palette.rule, palette.ink),
        Mark::Depends => (false, palette.rule, palette.ink),
        Mark::Final => (true, palette.card, palette.ink),
    };
    let rim = Stroke::new(size::RULE, palette.soft_ink);
    NodeStyle {
        square,
        fill,
        rim,
        ink,
    }
}

/// A final situation of a digraph names its result instead.
pub(super) fn meaning(mark: Mark) -> Option<Message> {
    match mark {
        Mark::Lost => Some(msg!("mark-lost")),
        Mark::Won => Some(msg!("mark-won")),
        Mark::Drawn => Some(msg!("mark-drawn")),
        Mark::Depends => Some(msg!("mark-depends")),
        Mark::Final => None,
    }
}

/// At the foot of `room`, in as many lines as it needs. Returns its height.
pub(super) fn legend(ui: &Ui, room: Rect, is_used: impl Fn(Mark) -> bool) -> f32 {
    const SWATCH: f32 = 18.0;
    let (room, palette) = (room.shrink2(vec2(4.0, 0.0)), ui.palette());
    let (mut entries, mut offset) = (Vec::new(), Vec2::ZERO);
    for mark in [Mark::Lost, Mark::Won, Mark::Drawn, Mark::Depends] {
        if let Some(meaning) = meaning(mark).filter(|_| is_used(mark)) {
            let words = ui.say(&meaning);
            let width = SWATCH + text_width(ui, Type::Note, &words);
            if offset.x > 0.0 && offset.x + width > room.width() {
                offset = vec2(0.0, offset.y + size::LINE);
            }
            entries.push((mark, words, offset, width));
            offset.x += width + size::PADDING;
        }
    }
    let height = offset.y + size::LINE;
    for (mark, words, offset, width) in entries {
        let corner = room.left_bottom() + offset - vec2(0.0, height);
        let line = Rect::from_min_size(corner, vec2(width, size::LINE));
        let swatch = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(12.0), line);
        style(palette, mark).draw(ui.painter(), swatch, "");
        let line = line.with_min_x(line.left() + SWATCH);
        left_text(ui, line, Type::Note, &words);
    }
    height
}
