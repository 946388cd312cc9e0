//! "Who wins?" from grade 2: three boards that look alike, one for each answer.
//!
//! The plan's answer picks among them only once all three are found, so nothing that they share
//! can tell it. On each of them Shannon's machine, playing both sides, wins for whoever starts.

use super::draft::Draft;
use super::looks::Looks;
use super::miss::{NOT_A_PUZZLE, lack_of_temptation};
use super::plan::Plan;
use super::walk::leeway;
use crate::games::switching::Position;
use crate::games::switching::opponents::machine::favourites;
use crate::games::switching::solver::{Class, winning_moves};
use crate::games::{Outcome, Rules, Side};
use crate::rng::Rng;

const STEPS: usize = 8_000;
/// Currents from A to B that differ by less than this share are alike.
const ALIKE: f64 = 0.02;
/// The machine is to go wrong within so many of its moves, since later ones are hard to steer.
const EARLY_MOVES: usize = 2;

pub(super) fn one_of_three(plan: Plan, start: &Draft, rng: &mut Rng) -> Option<Draft> {
    let to_move = match plan.class {
        Class::First => plan.to_move,
        Class::Red | Class::Green => Side::BOTH[rng.below(2)],
    };
    let rival = |class, draft: &Draft| Rival {
        plan: Plan {
            class,
            to_move,
            ..plan
        },
        draft: draft.clone(),
        miss: usize::MAX / 2,
        outline: Outline::of(&draft.position(to_move)),
    };
    let [mut red, mut green] = [Class::Red, Class::Green].map(|class| rival(class, start));
    (0..STEPS).find(|_| {
        red.approach(&green.outline, rng);
        green.approach(&red.outline, rng);
        red.matches(&green.outline) && green.miss == 0
    })?;
    let mut first = rival(Class::First, [&red.draft, &green.draft][rng.below(2)]);
    let between = Outline {
        current: red.outline.current.midpoint(green.outline.current),
        ..red.outline
    };
    (0..STEPS).find(|_| {
        first.approach(&between, rng);
        first.matches(&between)
    })?;
    Some(match plan.class {
        Class::Red => red.draft,
        Class::First => first.draft,
        Class::Green => green.draft,
    })
}

/// One of the three, on its way.
struct Rival {
    plan: Plan,
    draft: Draft,
    miss: usize,
    outline: Outline,
}

impl Rival {
    fn matches(&self, model: &Outline) -> bool {
        self.miss + self.outline.distance(model) == 0
    }

    /// Tries one change.
    fn approach(&mut self, model: &Outline, rng: &mut Rng) {
        let limit = self.miss + self.outline.distance(model) + leeway(rng);
        let Some(draft) = self.draft.changed(rng) else {
            return;
        };
        let mut miss = self.plan.miss(&draft, limit);
        if miss > limit {
            return;
        }
        let position = draft.position(self.plan.to_move);
        let outline = Outline::of(&position);
        let distance = outline.distance(model);
        if miss + distance <= limit && miss < NOT_A_PUZZLE {
            miss += machine_miss(self.plan.class, &position);
        }
        if miss + distance <= limit {
            (self.draft, self.miss, self.outline) = (draft, miss, outline);
        }
    }
}

/// What the three have in common, besides their vertices and their number of edges.
struct Outline {
    counts: [usize; 4],
    current: f64,
}

impl Outline {
    fn of(position: &Position) -> Self {
        let looks = Looks::of(position);
        let [a, b] = position.board().terminals().map(|it| it as usize);
        let from_a = |it: usize| f64::from(looks.edges[a][it]) * (1.0 - looks.voltages[it]);
        let pairs = looks
            .edges
            .as_flattened()
            .iter()
            .filter(|&&it| it > 1)
            .count()
            / 2;
        let series = looks.degrees.iter().filter(|&&it| it == 2).count();
        Self {
            counts: [
                (looks.degrees[a] + looks.degrees[b]) as usize,
                looks.weakest_cut,
                looks.distances[0][b] as usize,
                position.board().edge_count() + pairs - series,
            ],
            current: looks.neighbours(a).map(from_a).sum(),
        }
    }

    fn distance(&self, other: &Self) -> usize {
        let counts = self.counts.iter().zip(other.counts);
        let by_current =
            (self.current - other.current).abs() / self.current.min(other.current) / ALIKE;
        counts
            .map(|(own, others)| own.abs_diff(others))
            .sum::<usize>()
            + (by_current as usize).div_ceil(3)
    }
}

/// How far the machine is from winning for whoever starts.
fn machine_miss(class: Class, position: &Position) -> usize {
    let weaker = match class {
        Class::Red => Some(Side::Green),
        Class::First => None,
        Class::Green => Some(Side::Red),
    };
    match weaker.map_or(0, |side| {
        lack_of_a_slip(position.clone().with_to_move(side))
    }) {
        0 => usize::from(!Side::BOTH.iter().all(|&it| machine_wins_as(it, position))),
        lack => 1 + lack,
    }
}

/// How near the machine comes to an early losing reply, playing both sides.
fn lack_of_a_slip(mut position: Position) -> usize {
    let mut least = NOT_A_PUZZLE / 10;
    for _ in 0..EARLY_MOVES {
        position = after_machine(&position);
        let winning = winning_moves(&position);
        if !winning.is_empty() {
            least = least.min(lack_of_temptation(&position, &winning, 1));
        }
        if least == 0 {
            break;
        }
        position = after_machine(&position);
    }
    least
}

fn after_machine(position: &Position) -> Position {
    position.after_any(favourites(position).first().copied())
}

fn machine_wins_as(starter: Side, position: &Position) -> bool {
    let mut position = position.clone().with_to_move(starter);
    while position.outcome().is_none() {
        position = after_machine(&position);
    }
    position.outcome() == Some(Outcome::Win(starter))
}
