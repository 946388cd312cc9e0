//! The vertices of a board in the making, and the slots between them that edges may take.

use crate::generator::scaffold::{Shape, Slots};
use crate::graph::Point;
use crate::graph::geometry::distance;
use crate::puzzles::missing_edge::{Clearance, crosses};

/// In usual edges.
const NARROWEST_WAIST: f64 = 2.0;

/// One bit for each slot. No small shape has more.
pub(super) type SlotSet = u128;

pub(super) struct Frame {
    pub(super) slots: Slots,
    pub(super) points: Vec<Point>,
    pub(super) terminals: [u32; 2],
    pub(super) rim: SlotSet,
    pub(super) long: SlotSet,
    /// For each slot, those in which an edge would be in its way.
    pub(super) clashes: Vec<SlotSet>,
    /// For each slot, those in which an edge, and those in which a pair, leaves no room for a pair.
    pub(super) crowding: Vec<[SlotSet; 2]>,
    /// Each straight line that passes through no vertex, with the slots that it crosses.
    pub(super) lines: Vec<([u32; 2], SlotSet)>,
}

impl Frame {
    pub(super) fn of(shape: Shape) -> Self {
        let slots = Slots::of(shape);
        let (points, all) = (slots.points.clone(), 0..slots.all.len());
        let set = |holds: &dyn Fn(usize) -> bool| -> SlotSet {
            all.clone().filter(|&it| holds(it)).map(|it| 1 << it).sum()
        };
        let crowding = |slot| {
            [
                set(&|it| !slots.fits_pair(slot, &[it], &[])),
                set(&|it| !slots.fits_pair(slot, &[], &[it])),
            ]
        };
        let clearance = Clearance::of(&points);
        let crossed = |line| set(&|it| crosses(&points, line, slots.all[it].ends));
        let size = points.len() as u32;
        let couples = (0..size).flat_map(|low| (low + 1..size).map(move |high| [low, high]));
        let lines = couples.filter(|&it| clearance.is_kept_by(it));
        Self {
            terminals: [0, size - 1],
            rim: set(&|it| slots.all[it].is_rim),
            long: set(&|it| slots.all[it].is_long() && !slots.all[it].is_rim),
            clashes: Vec::from_iter(all.clone().map(|slot| set(&|it| slots.clash(slot, it)))),
            crowding: all.clone().map(crowding).collect(),
            lines: lines.map(|it| (it, crossed(it))).collect(),
            points: points.clone(),
            slots,
        }
    }

    /// Given a quarter turn, with A and B across its waist. `None` if that is narrow, or has no vertices.
    pub(super) fn upright(mut self) -> Option<Self> {
        let rim = self.slots.all.iter().filter(|it| it.is_rim);
        let waist = (rim.flat_map(|it| it.ends)).filter(|&it| self.points[it as usize][0] == 0.0);
        self.terminals = [waist.clone().min()?, waist.max()?];
        let [a, b] = self.terminals.map(|it| self.points[it as usize]);
        if distance(a, b) < NARROWEST_WAIST {
            return None;
        }
        for point in &mut self.points {
            // Subtracting keeps a zero from turning into −0.
            *point = [0.0 - point[1], 0.0 - point[0]];
        }
        Some(self)
    }
}
