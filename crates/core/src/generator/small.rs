//! Scaffolds for small boards, which would repeat if their few points were always joined one way.

use super::lattice::Lattice;
use super::scaffold::Scaffold;
use crate::rng::Rng;

/// Edges at random until no more fit, with up to `pairs` of them doubled.
pub(super) fn scaffold(vertices: usize, pairs: usize, rng: &mut Rng) -> Scaffold {
    let lattice = Lattice::lopsided(vertices, rng);
    let mut used = lattice.filling(|_| false, rng);
    let mut doubled = Vec::new();
    for _ in 0..pairs {
        let must_stay = |it: &usize| lattice.slots[*it].is_rim;
        let can_double = |it: &usize| {
            let slot = &lattice.slots[*it];
            !slot.is_long
                && !doubled.contains(it)
                && !slot.crowds.iter().any(must_stay)
                && !slot.rivals.iter().any(|it| doubled.contains(it))
        };
        if let Some(slot) = rng.pick(&Vec::from_iter(used.iter().copied().filter(can_double))) {
            used.retain(|it| !lattice.slots[slot].crowds.contains(it));
            doubled.push(slot);
        }
    }
    used.extend(doubled);
    used.sort_unstable();
    Scaffold {
        options: (0..used.len()).map(|edge| vec![edge]).collect(),
        network: lattice.network(used),
        points: lattice.points,
    }
}
