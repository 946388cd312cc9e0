//! A double click or tap acts once, so that its second half never lands on whatever came next.

use bevy::prelude::*;
use egui::{Event, PointerButton, Pos2};

use super::Attention;
use crate::app::platform::EguiInput;

const SECONDS: f64 = 0.45;
const POINTS: f32 = 14.0;

#[derive(Default)]
pub(super) struct Clicks {
    /// The last press that counted was on a control that repeats.
    on_repeater: bool,
    /// Where and when it came up.
    released: Option<(Pos2, f64)>,
    dropping: bool,
}

pub(super) fn drop_second_clicks(
    mut input: Single<&mut EguiInput>,
    time: Res<Time<Real>>,
    attention: Res<Attention>,
    mut clicks: Local<Clicks>,
) {
    let now = time.elapsed_secs_f64();
    input.events.retain(|event| match *event {
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            ..
        } => {
            if pressed {
                let on_repeater = attention.repeaters.iter().any(|it| it.contains(pos));
                clicks.press(pos, now, on_repeater);
            } else if !clicks.dropping {
                clicks.released = Some((pos, now));
            }
            !clicks.dropping
        }
        _ => true,
    });
}

impl Clicks {
    fn press(&mut self, at: Pos2, now: f64, on_repeater: bool) {
        let is_second = self
            .released
            .is_some_and(|(place, then)| now - then < SECONDS && place.distance(at) < POINTS);
        self.dropping = is_second && !(on_repeater && self.on_repeater);
        if !self.dropping {
            self.on_repeater = on_repeater;
        }
    }
}
