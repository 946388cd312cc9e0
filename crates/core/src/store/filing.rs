//! Finds the record that a set, a submission or a link game belongs to, or makes one.

use super::Store;
use crate::homework::{Assignment, Role, Set, Submission};
use crate::link_play::{Arrival, LinkGame};

impl Store {
    /// A set that is here already keeps its assignment, and the work in it.
    pub fn file_set(&mut self, role: Role, set: Set) -> u32 {
        // Both codes are written now, so they round a drawing alike whoever stored the set.
        let code = set.share_code();
        let is_it = |it: &Assignment| it.role != Role::Marker && it.set.share_code() == code;
        match self.records().iter().find(|(_, it)| is_it(it)) {
            Some(&(id, _)) => id,
            None => self.add_assignment(role, &set),
        }
    }

    /// With the teacher's set that it answers, or else with any of its title. Gives that record's id.
    pub fn file_submission(&mut self, submission: Submission) -> u32 {
        let set = submission.set();
        let mut known = self.records::<Assignment>();
        known.retain(|(_, it)| it.role != Role::Student && it.set.title() == set.title());
        let gave_it = |it: &Assignment| it.originals().iter().any(|it| it.has_the_boards_of(set));
        let id = match known.iter().find(|(_, it)| gave_it(it)).or(known.first()) {
            Some(&(id, _)) => id,
            None => self.add_assignment(Role::Marker, set),
        };
        self.change_record(id, |assignment: &mut Assignment| {
            if !assignment.returns.contains(&submission) {
                assignment.returns.push(submission);
            }
        });
        id
    }

    fn add_assignment(&mut self, role: Role, set: &Set) -> u32 {
        self.add_record(&Assignment::new(role, set.clone()))
    }

    pub fn arrival(&mut self, game: &LinkGame) -> Arrival {
        Arrival::of(game, self.records())
    }
}
