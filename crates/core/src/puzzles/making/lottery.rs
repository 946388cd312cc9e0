//! Chooses among finished drafts so that no trick pays.
//!
//! A trick that is always wrong makes its opposite a trick. So the search collects drafts on which
//! different tricks fail, gives out tickets so that each trick does about as well as chance over
//! all the tickets, and draws one.

use super::draft::Draft;
use super::plan::Plan;
use super::tricks::advantages;
use super::walk::{STEPS, walk};
use crate::level::goal::Goal;
use crate::rng::Rng;

const MOST_DECOYS: usize = 4;
const WANDERING_STEPS: usize = 800;
const ODDS_AGAINST_WORSE: usize = 8;
const TICKETS: usize = 24;
/// The search may stop once no trick is further above chance.
const FAIR: f64 = 0.06;

#[derive(Default)]
pub(super) struct Lottery {
    /// Each with the advantage of every trick.
    entries: Vec<(Draft, Vec<f64>)>,
    /// Places among the entries.
    tickets: Vec<usize>,
    /// For each trick, the sum of its advantages over the tickets.
    totals: Vec<f64>,
}

impl Lottery {
    /// Looks on one frame, for drafts with ever more decoys. Returns the steps that it took.
    pub(super) fn collect(&mut self, mut plan: Plan, mut draft: Draft, rng: &mut Rng) -> usize {
        let mut spent = 0;
        if plan.goal == Goal::MissingEdge {
            // Left to itself, the search would nearly always find the gap beside A or B.
            plan.most_at_terminals = [0, 1, usize::MAX][rng.below(3)];
        }
        for decoys in 1..=MOST_DECOYS {
            let (plan, mut steps) = (Plan { decoys, ..plan }, STEPS);
            let found = walk(plan, &draft, plan.miss(&draft, usize::MAX), &mut steps, rng);
            spent += STEPS - steps;
            let Some(found) = found else {
                break;
            };
            draft = self.wander(plan, found, rng);
            spent += WANDERING_STEPS;
        }
        spent
    }

    /// From one finished draft to the next, towards those that spoil the tricks which still pay.
    fn wander(&mut self, plan: Plan, start: Draft, rng: &mut Rng) -> Draft {
        let (mut at, mut steps) = (self.enter(plan, start), WANDERING_STEPS);
        if self.tickets.is_empty() {
            self.give_out_tickets();
        }
        let ungraded = Plan {
            is_graded: false,
            ..plan
        };
        while let Some(next) = walk(ungraded, &self.entries[at].0, 0, &mut steps, rng) {
            let next = self.enter(plan, next);
            let is_wanted = self.harm(next) <= self.harm(at) || rng.below(ODDS_AGAINST_WORSE) == 0;
            if is_wanted && plan.miss(&self.entries[next].0, 0) == 0 {
                at = next;
            } else {
                self.entries.pop();
            }
        }
        self.give_out_tickets();
        self.entries[at].0.clone()
    }

    fn enter(&mut self, plan: Plan, draft: Draft) -> usize {
        let advantages = advantages(plan, &draft);
        self.entries.push((draft, advantages));
        self.entries.len() - 1
    }

    /// Each goes to the entry that best makes up for those before it.
    fn give_out_tickets(&mut self) {
        self.tickets.clear();
        self.totals = vec![0.0; self.entries[0].1.len()];
        for _ in 0..TICKETS {
            let harms = (0..self.entries.len()).map(|it| (self.harm(it), it));
            let best = harms.min_by(|one, other| one.0.total_cmp(&other.0));
            let best = best.map_or(0, |it| it.1);
            self.tickets.push(best);
            for (total, advantage) in self.totals.iter_mut().zip(&self.entries[best].1) {
                *total += advantage;
            }
        }
    }

    /// How well the tricks would do with one more ticket for this entry. The best count most.
    fn harm(&self, entry: usize) -> f64 {
        let sums = self.totals.iter().zip(&self.entries[entry].1);
        let gains = sums.map(|(total, advantage)| (total + advantage).max(0.0));
        gains.map(|it| it * it * it).sum()
    }

    pub(super) fn is_fair(&self) -> bool {
        self.totals.iter().all(|it| it / TICKETS as f64 <= FAIR)
    }

    pub(super) fn draw(&self, rng: &mut Rng) -> Option<Draft> {
        Some(self.entries[rng.pick(&self.tickets)?].0.clone())
    }
}
