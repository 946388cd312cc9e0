//! "Find the knot": the Tie tool only rings, and the first ring that is offered is the answer.

use super::{Answer, Session};
use crate::games::switching::ties::{Standing, TieAction, TieResult};

/// A line round fewer is a slip of the finger.
const FEWEST_SPOTS: usize = 3;

impl Session {
    /// A drawn ring is offered at once. Tapped vertices wait to be offered, or tapping until the
    /// tool agreed would be free.
    pub(super) fn ring_for_knot(
        &mut self,
        action: TieAction,
        standing: &Standing,
    ) -> Option<TieResult> {
        let is_drawn = matches!(action, TieAction::Ring(_));
        let mut spots = self.tie_tool.ringed().to_vec();
        match action {
            TieAction::Ring(drawn) => spots = drawn,
            TieAction::PickSpot(spot) if spots.contains(&spot) => spots.retain(|&it| it != spot),
            TieAction::PickSpot(spot) => spots.push(spot),
            TieAction::LetGo | TieAction::Undo => {
                self.tie_tool.let_go();
                return None;
            }
            _ => return None,
        }
        self.tie_tool.hold_ring(standing.ground.shape(&spots).spots);
        let is_ruled = is_drawn && self.can_offer_ring() && self.answer(Answer::Ring).is_ok();
        (!is_ruled).then_some(TieResult::Picked)
    }

    pub fn can_offer_ring(&self) -> bool {
        self.tie_tool.ringed().len() >= FEWEST_SPOTS
    }
}
