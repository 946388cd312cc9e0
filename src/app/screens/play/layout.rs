//! Where the parts of the play screen go. The board has all that a few words and buttons leave.

use egui::{Align2, Rect, Ui, vec2};

use crate::app::theme::{Form, Themed, size};

/// A page this wide has its whole foot in one row.
const WIDE: f32 = 1100.0;
const COLUMN: f32 = 272.0;
const LONGEST_LINE: f32 = 880.0;
const LINK: f32 = 96.0;
const CENTRE: f32 = 248.0;

pub(in crate::app::screens) struct Places {
    pub(in crate::app::screens) words: Rect,
    pub(in crate::app::screens) board: Rect,
    /// Whose turn it is. On a narrow page the offers take its place.
    pub(in crate::app::screens) status: Rect,
    pub(in crate::app::screens) offers: Rect,
    pub(in crate::app::screens) left: Rect,
    pub(in crate::app::screens) centre: Rect,
    pub(in crate::app::screens) right: Rect,
}

impl Places {
    /// Of the words, in what is left of the page.
    pub(in crate::app::screens) fn line_width(ui: &Ui) -> f32 {
        match ui.form() {
            Form::Short => COLUMN,
            Form::Tall | Form::Roomy => ui.available_width().min(LONGEST_LINE),
        }
    }

    /// The usual words fit without moving the board. Longer ones push it down smoothly.
    pub(in crate::app::screens) fn new(ui: &Ui, words_height: f32) -> Self {
        let mut room = ui.available_rect_before_wrap();
        if ui.form() == Form::Short {
            return Self::beside(room);
        }
        let least = ui.if_roomy(2.1, 2.8) * size::LINE;
        let wanted = words_height.clamp(least, least.max(0.35 * room.height()));
        let seconds = ui.ctx().global_style().animation_time;
        let height = (ui.ctx()).animate_value_with_time(ui.id().with("words"), wanted, seconds);
        let words =
            Align2::CENTER_TOP.align_size_within_rect(vec2(Self::line_width(ui), height), room);
        room.min.y = words.bottom();
        let foot = take_row(&mut room);
        let centre = centred(foot, CENTRE.min(foot.width() - 2.0 * LINK));
        let (left, right) = links(foot);
        let (status, offers) = if foot.width() >= WIDE {
            let between = |from: f32, to: f32| foot.with_min_x(from).with_max_x(to);
            let offers = between(centre.right() + size::MARGIN, right.left());
            (between(left.right(), centre.left() - size::GAP), offers)
        } else {
            let row = centred(take_row(&mut room), size::COLUMN);
            (row, row)
        };
        Self {
            words,
            board: room,
            status,
            offers,
            left,
            centre,
            right,
        }
    }

    /// The board with the page's margins, and with the words where they stand above it.
    pub(super) fn without_controls(&self, ui: &Ui) -> Rect {
        let page = ui.ctx().viewport_rect();
        let room = self.board.with_min_x(page.left());
        match ui.form() {
            Form::Short => room,
            Form::Tall | Form::Roomy => room.with_max_x(page.right()).with_min_y(self.words.top()),
        }
    }

    /// A low page has no height to spare, so all but the board goes beside it.
    fn beside(room: Rect) -> Self {
        let (board, mut column) = room.split_left_right_at_x(room.right() - COLUMN);
        let (left, right) = links(take_row(&mut column));
        let (centre, offers) = (take_row(&mut column), take_row(&mut column));
        Self {
            words: column,
            board: board.with_max_x(board.right() - size::GAP),
            status: offers,
            offers,
            left,
            centre,
            right,
        }
    }
}

/// From the foot of `room`.
fn take_row(room: &mut Rect) -> Rect {
    let row = room.with_min_y(room.bottom() - size::CONTROL);
    room.max.y = row.top() - size::GAP / 2.0;
    row
}

fn centred(row: Rect, width: f32) -> Rect {
    Rect::from_center_size(row.center(), vec2(width.min(row.width()), row.height()))
}

fn links(row: Rect) -> (Rect, Rect) {
    (
        row.with_max_x(row.left() + LINK),
        row.with_min_x(row.right() - LINK),
    )
}
