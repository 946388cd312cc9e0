//! Follows a winner who answers each threat, by exchanging edges in one packing.

use super::stretch::{Stretch, Turn};
use crate::games::Side;
use crate::games::switching::solver::Class;
use crate::games::switching::solver::analysis::Analysis;
use crate::games::switching::solver::packing::Packing;

/// How many turns from the start of the stretch surely leave the win with `winner`, who has it
/// there. The win may last longer.
pub(super) fn turns_answered(stretch: &Stretch, winner: Side) -> usize {
    let opening = usize::from(stretch.turns[0].mover == winner);
    let rest = stretch.part(opening, stretch.turns.len());
    let Analysis {
        class, mut packing, ..
    } = Analysis::of(&rest.network);
    let holds = match class {
        Class::Red if winner == Side::Red => red_mends,
        Class::Green if winner == Side::Green => green_blocks,
        Class::Red | Class::First | Class::Green => return 0,
    };
    let (rounds, _) = rest.turns.as_chunks();
    let held = rounds
        .iter()
        .take_while(|&&round| holds(&mut packing, round));
    opening + 2 * held.count()
}

/// The forests can do without the cut edge, or the double of Red's answer takes its place.
fn red_mends(packing: &mut Packing, [cut, answer]: [Turn; 2]) -> bool {
    let Some(cut) = cut.edge.filter(|&edge| packing.home(edge).is_some()) else {
        return true;
    };
    if let Some(answer) = answer.edge {
        let ends = packing.ends()[answer];
        let double = packing.new_edge(ends);
        if packing.try_fit_for(double, Some(cut)) && packing.home(answer).is_some() {
            // A third copy is refused and merges the pair, so later searches are shorter.
            let third = packing.new_edge(ends);
            packing.offer(third);
        }
    }
    packing.home(cut).is_none()
}

/// The forests hold both extra A–B edges, and the double of Red's edge needs the place of neither.
fn green_blocks(packing: &mut Packing, [taken, answer]: [Turn; 2]) -> bool {
    let Some(taken) = taken.edge else {
        return true;
    };
    let [from, to] = packing.clumps_at(taken);
    let double = packing.new_edge(packing.ends()[taken]);
    from == to || packing.try_fit_for(double, answer.edge)
}
