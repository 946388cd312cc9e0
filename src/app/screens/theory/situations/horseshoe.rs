//! One heap's situations round the rim of a view. The rim is far longer than a row, so each
//! situation is larger and all are in sight.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Vec2};

use crate::app::board::curve::Curve;

pub(super) struct Horseshoe {
    /// Clockwise from the lower left.
    places: Vec<Pos2>,
    spacing: f32,
}

impl Horseshoe {
    /// `None` where a row serves better.
    pub(super) fn new(room: Rect, count: usize) -> Option<Self> {
        const LEAST_HEIGHT: f32 = 230.0;
        const LEAST_SPACING: f32 = 30.0;
        const SAMPLES: u32 = 120;
        /// The share of a whole turn that stays open at the foot.
        const OPENING: f32 = 0.12;
        if room.height() < LEAST_HEIGHT || count < 4 {
            return None;
        }
        let margin = (room.size().min_elem() / 13.0).clamp(20.0, 36.0);
        let radii = room.size() / 2.0 - Vec2::splat(margin);
        let point = |sample: u32| {
            let turn = 0.25 + OPENING / 2.0 + (1.0 - OPENING) * sample as f32 / SAMPLES as f32;
            room.center() + Vec2::angled(TAU * turn) * radii
        };
        let rim = Curve((0..=SAMPLES).map(point).collect());
        let spacing = rim.length() / (count - 1) as f32;
        let places = (0..count).map(|index| rim.at(spacing * index as f32).0);
        (spacing >= LEAST_SPACING).then(|| Self {
            places: places.collect(),
            spacing,
        })
    }

    pub(super) fn place(&self, index: usize) -> Pos2 {
        self.places[index]
    }

    /// How wide a situation may be, with an arrow between it and the next.
    pub(super) fn room_for_one(&self) -> f32 {
        0.6 * self.spacing
    }

    /// Inwards, to clear the situations that an arc skips.
    pub(super) fn bow(&self, skipped: f32) -> f32 {
        -0.5 * self.spacing.min(110.0) * skipped.min(3.0).sqrt()
    }
}
