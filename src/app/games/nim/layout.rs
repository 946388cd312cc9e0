//! Where matches lie, and how one is drawn.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::theme::{Themed, size};
use shannon_core::games::nim::{Heaps, Take};

/// A heap is a row, or several where it is too long for one.
pub(crate) struct MatchLayout {
    corner: Pos2,
    pub(super) cell: Vec2,
    columns: u32,
    first_rows: Vec<u32>,
}

impl MatchLayout {
    pub(crate) fn new(sizes: &[u32], rect: Rect) -> Self {
        let largest = vec2(size::MATCH_PITCH, size::MATCH_HEIGHT / 0.8);
        let rows = |size: u32, columns: u32| size.div_ceil(columns).max(1);
        let room = |columns: u32| {
            let all: u32 = sizes.iter().map(|&size| rows(size, columns)).sum();
            (rect.size() / vec2(columns as f32, all as f32)).min(largest)
        };
        let longest = sizes.iter().copied().max().unwrap_or(1).max(1);
        // Matches may be stubby, but a heap breaks into rows only when they would be slivers.
        let legibility =
            |columns: &u32| (room(*columns).x.min(rect.width() / 40.0)).min(room(*columns).y / 2.5);
        let choices = (1..=longest.min(64))
            .rev()
            .map(|breaks| longest.div_ceil(breaks));
        let columns = choices
            .max_by(|a, b| legibility(a).total_cmp(&legibility(b)))
            .unwrap_or(1);
        let fit = room(columns);
        let cell = vec2(fit.x.min(fit.y / 2.0), fit.y.min(fit.x * 9.0));
        let mut first_rows = vec![0];
        for (heap, &size) in sizes.iter().enumerate() {
            first_rows.push(first_rows[heap] + rows(size, columns));
        }
        let whole = cell * vec2(columns as f32, first_rows[sizes.len()] as f32);
        Self {
            corner: rect.center() - whole / 2.0,
            cell,
            columns,
            first_rows,
        }
    }

    pub(super) fn cell(&self, heap: u32, index: u32) -> Rect {
        let row = self.first_rows[heap as usize] + index / self.columns;
        Rect::from_min_size(
            self.corner + self.cell * vec2((index % self.columns) as f32, row as f32),
            self.cell,
        )
    }

    /// The legal take that comes closest to lifting the match here and all after it.
    pub(super) fn take_at(&self, heaps: &Heaps, at: Pos2) -> Option<Take> {
        let place = (at - self.corner) / self.cell;
        if place.min_elem() < 0.0 || place.x >= self.columns as f32 {
            return None;
        }
        let heap = self
            .first_rows
            .partition_point(|&first| first <= place.y as u32)
            - 1;
        let size = *heaps.sizes().get(heap)?;
        let index = (place.y as u32 - self.first_rows[heap]) * self.columns + place.x as u32;
        let wanted = size.checked_sub(index).filter(|&count| count > 0)?;
        let count = heaps
            .counts(size)
            .min_by_key(|count| count.abs_diff(wanted))?;
        Some(Take {
            heap: heap as u32,
            count,
        })
    }

    /// `lift` and `presence` run from 0 to 1.
    pub(crate) fn draw(&self, painter: &Painter, heap: u32, index: u32, lift: f32, presence: f32) {
        let (palette, cell) = (painter.ctx().palette(), self.cell(heap, index));
        let tone = |colour: Color32| palette.wash(colour, presence);
        // A fixed, slightly untidy lean, as matches lie on a table.
        let lean = ((index * 7 + heap * 3) % 5) as f32 / 2.0 - 1.0;
        let below_top = cell.height() * (0.19 - 0.11 * lift);
        let head = cell.center_top() + vec2(lean * 0.06 * cell.width(), below_top);
        let foot = head + vec2(-lean * 0.1 * cell.width(), cell.height() * 0.75);
        let width = (cell.width() * 0.25).min(cell.height() * 0.09).max(1.0);
        painter.line_segment([head, foot], Stroke::new(width, tone(palette.wood_edge)));
        if width > 4.0 {
            let wood = Stroke::new(width - 2.0, tone(palette.wood));
            painter.line_segment([head, foot - vec2(0.0, 1.0)], wood);
        }
        let radii = vec2(0.95, 1.45) * width;
        painter.add(Shape::ellipse_filled(head, radii, tone(palette.red)));
    }
}
