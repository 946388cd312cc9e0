//! The date where the player is.

use bevy::prelude::*;

use super::Alarm;
use shannon_core::progress::puzzles::Today;
use shannon_core::puzzles::Day;

#[derive(Resource)]
pub(crate) struct Calendar(pub(crate) Box<dyn Fn() -> Today + Send + Sync>);

impl Calendar {
    pub(crate) fn today(&self) -> Today {
        self.0()
    }
}

impl Default for Calendar {
    fn default() -> Self {
        Self(Box::new(|| {
            let now = jiff::Zoned::now();
            let day = now.date().to_string().parse::<Day>();
            Today {
                day: day.unwrap_or(Day::FIRST),
                zone: now.offset().seconds() / 60,
            }
        }))
    }
}

/// A window that sleeps would go on showing yesterday.
pub(super) fn wake_at_midnight(time: Res<Time<Real>>, mut alarm: Local<Option<Alarm>>) {
    // The clock of alarms stands still while the computer sleeps, so it is set anew this often.
    const LONGEST_WAIT: f32 = 600.0;
    let now = time.elapsed_secs_f64();
    if alarm.is_none_or(|it| it.has_rung(now)) {
        let left = jiff::Zoned::now()
            .time()
            .duration_until(jiff::civil::Time::MAX);
        *alarm = Some(Alarm::after(
            now,
            LONGEST_WAIT.min(left.as_secs_f32() + 0.5),
        ));
    }
}
