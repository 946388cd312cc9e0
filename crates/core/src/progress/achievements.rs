//! What a player has earned or been shown besides stars. None of it is ever taken away.

use serde::{Deserialize, Serialize};

use crate::merge::Merge;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Achievements {
    /// The greatest strength that has been beaten in Versus.
    pub strength_beaten: u8,
    pub has_heard_of_coach: bool,
}

impl Merge for Achievements {
    fn merge(&mut self, other: &Self) {
        self.strength_beaten = self.strength_beaten.max(other.strength_beaten);
        self.has_heard_of_coach.merge(&other.has_heard_of_coach);
    }
}

impl Achievements {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
