//! When play stops, by the referee's ruling.

use super::referee::Ruling;
use super::{Colour, Finish};
use crate::games::{Outcome, Side};

impl Ruling {
    /// With `to_last_edge`, play goes on after Green's cut until no black edge is left.
    pub fn result(&self, colours: &[Colour], to_last_edge: bool) -> Option<Outcome> {
        match self.finish.as_ref()? {
            Finish::Line(_) => Some(Outcome::Win(Side::Red)),
            Finish::Cut(_) if to_last_edge && colours.contains(&Colour::Black) => None,
            Finish::Cut(_) => Some(Outcome::Win(Side::Green)),
        }
    }
}
