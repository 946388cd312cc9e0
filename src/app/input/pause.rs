//! A moment in which no press counts, so that a result is seen before it can be dismissed.

use bevy::prelude::*;

use super::is_press;
use crate::app::platform::EguiInput;

const SECONDS: f64 = 0.5;

#[derive(Resource, Default)]
pub(crate) struct InputPause {
    until: f64,
}

impl InputPause {
    pub(crate) fn begin(&mut self, now: f64) {
        self.until = now + SECONDS;
    }
}

pub(super) fn drop_hasty_presses(
    mut input: Single<&mut EguiInput>,
    time: Res<Time<Real>>,
    pause: Res<InputPause>,
) {
    if time.elapsed_secs_f64() < pause.until {
        input.events.retain(|event| !is_press(event));
    }
}
