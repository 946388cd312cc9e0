//! Nim's facts, and what a walk over it needs.

use super::wording::heaps_label;
use super::{Heaps, Last, Take, codec};
use crate::games::interface::{Facts, Structure, within};
use crate::games::preview::Preview;
use crate::games::switching::Board;
use crate::games::{GameState, Kind, Move, Opponent, Outcome, Rules, Side, Situation};
use crate::text::Message;

pub static FACTS: Facts = Facts {
    name: "nim",
    sides: ["a", "b"],
    has_coloured_sides: false,
    has_draws: false,
    has_named_situations: false,
    result_depends_on_turn: true,
    opponents: &[
        Opponent::Random,
        Opponent::TakeOne,
        Opponent::Copy,
        Opponent::Complement,
        Opponent::Perfect,
    ],
    strategies: &[Opponent::TakeOne, Opponent::Copy, Opponent::Complement],
    common_rules: None,
    unpack: codec::unpack,
};

impl Structure for Heaps {
    fn kind(&self) -> Kind {
        Kind::Nim
    }

    fn situation(&self) -> Situation {
        Situation::Heaps(self.sizes().to_vec())
    }

    fn move_count(&self) -> u64 {
        let counts = |&size| u64::from(self.rules().counts_up_to(size));
        self.sizes().iter().map(counts).sum()
    }

    fn nth_move(&self, mut index: u64) -> Option<Move> {
        self.live().find_map(|(heap, size)| {
            let here = u64::from(self.rules().counts_up_to(size));
            if index >= here {
                index -= here;
                return None;
            }
            let count = self.rules().count(index as u32);
            Some(Move::Take(Take { heap, count }))
        })
    }

    fn board(&self) -> Option<&Board> {
        None
    }

    fn started_by(&self, _: Side) -> Option<GameState> {
        None
    }

    fn check_size(&self, most: usize) -> Result<(), Message> {
        let places = self.sizes().iter().map(|&size| size.max(1) as usize);
        within(
            "window-match-limit",
            places.fold(0, usize::saturating_add),
            most,
        )
    }

    fn copy_cost(&self) -> usize {
        9 + self.sizes().len()
    }

    /// Those that the smallest take alone reaches, on as many heaps as `depth` can empty.
    fn situations_at_least(&self, depth: usize) -> u64 {
        let smallest = self.rules().count(0);
        let (mut total, mut moves_left) = (1u64, depth as u64);
        for &size in self.sizes() {
            let takes = u64::from(size / smallest).min(moves_left);
            moves_left -= takes;
            total = total.saturating_mul(takes + 1);
        }
        total
    }

    fn place_in_row(&self) -> Option<u32> {
        self.has_one_heap().then(|| self.sizes()[0])
    }

    fn quick_previews(&self) -> Option<Vec<Preview>> {
        let is_last_heap = self.live().count() == 1;
        let winner = match self.rules().last {
            Last::Wins => self.to_move(),
            Last::Loses => self.to_move().other(),
        };
        let preview = |take: Take| {
            let left = |(heap, &size)| size - if heap == take.heap { take.count } else { 0 };
            let rest = self.sizes()[take.heap as usize] - take.count;
            let ends_game = is_last_heap && self.counts(rest).next().is_none();
            Preview {
                choice: Move::Take(take),
                label: heaps_label((0..).zip(self.sizes()).map(left)),
                outcome: ends_game.then_some(Outcome::Win(winner)),
            }
        };
        Some(self.moves().into_iter().map(preview).collect())
    }
}
