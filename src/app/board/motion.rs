//! The clock of the animations that move pieces, and so run before anything is drawn.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::data::Data;
use crate::app::input::Attention;
use crate::app::platform::{RequestRedraw, SystemLook};

#[derive(SystemParam)]
pub(crate) struct Motion<'w> {
    time: Res<'w, Time<Real>>,
    data: Res<'w, Data>,
    system: Res<'w, SystemLook>,
    attention: Res<'w, Attention>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Motion<'_> {
    pub(crate) fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }

    /// From 0 to 1, slow at both ends. Any press ends it, and the window stays awake until then.
    pub(crate) fn eased(&mut self, since: f64, seconds: f32) -> f32 {
        let done = (self.now() - since) as f32 / seconds;
        let look = self.system.under(self.data.settings());
        if done >= 1.0 || look.reduced_motion || since < self.attention.last_press {
            return 1.0;
        }
        self.redraw.write(RequestRedraw);
        done * done * (3.0 - 2.0 * done)
    }
}
