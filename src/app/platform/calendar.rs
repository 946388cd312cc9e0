//! The date where the player is.

use bevy::prelude::*;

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
