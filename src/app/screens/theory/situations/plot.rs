//! Where the situations lie in the scrolled area, and the lines between them.

use egui::{Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::horseshoe::Horseshoe;
use crate::app::board::curve::Curve;
use crate::app::board::diagram::arc;
use crate::app::theme::{Type, size, text_width};
use shannon_core::games::theory::situations::Situations;
use shannon_core::graph::Point;

/// Up to this height a situation's name is of the smallest size.
const USUAL_HEIGHT: f32 = 32.0;
const GREATEST_HEIGHT: f32 = 64.0;

pub(super) struct Plot<'a> {
    pub(super) map: &'a Situations,
    origin: Pos2,
    step: Vec2,
    pub(super) shape: Vec2,
    /// For a single row, how high an arc may bow over it.
    headroom: Option<f32>,
    /// What a single row becomes where it has the height.
    horseshoe: Option<Horseshoe>,
}

impl<'a> Plot<'a> {
    pub(super) fn new(ui: &mut Ui, map: &'a Situations, room: Vec2) -> Self {
        let [last_tier, top] = map.reach().map(|it| it as f32);
        let (cells, is_one_row) = (vec2(last_tier + 1.0, 2.0 * top + 1.0), top == 0.0);
        let widths = map
            .vertices()
            .map(|it| text_width(ui, Type::Tag, &it.state.label()));
        let widest = widths.fold(0.0, f32::max).min(110.0);
        let usual = vec2(USUAL_HEIGHT.max(widest + 8.0), USUAL_HEIGHT);
        let page = Rect::from_min_size(ui.cursor().min, room);
        let horseshoe = Horseshoe::new(page, map.vertices().len()).filter(|_| is_one_row);
        let free = match &horseshoe {
            Some(horseshoe) => Vec2::splat(horseshoe.room_for_one()),
            None => room / cells * vec2(0.45, 0.62),
        };
        let swell = (free / usual)
            .min_elem()
            .min(GREATEST_HEIGHT / USUAL_HEIGHT);
        let shape = if swell > 1.0 {
            usual * swell
        } else {
            let height = (free.x.max(room.x / cells.x - 8.0)).min(room.y / cells.y - 6.0);
            let height = height.clamp(24.0, USUAL_HEIGHT);
            vec2(height.max(widest + 8.0), height)
        };
        let height = shape.y;
        let has_results = map.vertex(0).state.kind().facts().has_named_situations;
        let results = if has_results {
            vec2(1.3 * size::RESULT_LABEL, 0.0)
        } else {
            Vec2::ZERO
        };
        let least_step = shape + vec2(if is_one_row { 4.0 } else { 22.0 }, 4.0);
        let step = ((room - results) / cells).max(least_step);
        let extent = if horseshoe.is_some() {
            room
        } else {
            step * cells + results
        };
        let (_, rect) = ui.allocate_space(extent);
        let middle = if is_one_row {
            rect.bottom() - height
        } else {
            rect.center().y
        };
        Self {
            map,
            origin: pos2(rect.left() + step.x / 2.0, middle),
            step,
            shape,
            headroom: is_one_row.then_some(room.y - 1.5 * height),
            horseshoe,
        }
    }

    pub(super) fn is_row(&self) -> bool {
        self.headroom.is_some() && self.horseshoe.is_none()
    }

    fn place(&self, index: usize) -> Pos2 {
        self.on_screen(self.map.vertex(index).point)
    }

    fn on_screen(&self, [x, y]: Point) -> Pos2 {
        match &self.horseshoe {
            Some(horseshoe) => horseshoe.place(x as usize),
            None => self.origin + self.step * vec2(x as f32, -y as f32),
        }
    }

    pub(super) fn node(&self, index: usize) -> Rect {
        Rect::from_center_size(self.place(index), self.shape)
    }

    pub(super) fn plain_arc(&self, from: usize, to: usize) -> Curve {
        if let Some(route) = self.map.route(from, to) {
            return Curve(route.iter().map(|&it| self.on_screen(it)).collect());
        }
        let skipped = (self.map.vertex(to).point[0] - self.map.vertex(from).point[0]) as f32 - 1.0;
        let bow = match self.headroom {
            _ if let Some(horseshoe) = &self.horseshoe => horseshoe.bow(skipped),
            Some(headroom) => (36.0 * skipped.sqrt()).min(headroom),
            None => (8.0 * skipped).min(self.step.y / 2.0),
        };
        arc(self.place(from), self.place(to), bow)
    }

    /// An arrow through a situation would seem to stop there.
    pub(super) fn clear_arc(&self, from: usize, to: usize) -> Curve {
        if self.map.route(from, to).is_some() {
            return self.plain_arc(from, to);
        }
        let (start, end) = (self.place(from), self.place(to));
        let places = (0..self.map.vertices().len()).map(|index| self.place(index));
        let between: Vec<Pos2> = places.filter(|at| start.x < at.x && at.x < end.x).collect();
        let crossings = |curve: &Curve| {
            between
                .iter()
                .filter(|&&at| curve.distance(at) < 0.6 * self.shape.y)
                .count()
        };
        let bows = [0.5, -0.5, 1.0, -1.0, 1.5, -1.5]
            .into_iter()
            .filter(|_| self.headroom.is_none());
        let detours = bows.map(|bow| arc(start, end, bow * self.step.y));
        detours.fold(self.plain_arc(from, to), |best, detour| {
            std::cmp::min_by_key(best, detour, crossings)
        })
    }
}
