//! Finds the record that a set or a submission belongs to, or makes one.

use super::{Shelf, Store};
use crate::homework::{Assignment, Role, Set, Submission};
use crate::merge::Merge;

impl Store {
    /// As a student's, unless it is here already. Then it keeps its role and the work in it.
    pub fn file_set(&mut self, set: Set) -> u32 {
        self.add_record(&Assignment::new(Role::Student, set))
    }

    /// For the sets of one homework, which the player has made or has said to be theirs. Work that
    /// came before them moves in.
    pub fn file_own_sets(&mut self, sets: &[Set]) -> u32 {
        let records = self.records::<Assignment>();
        let (dealt, common): (Vec<Set>, Vec<Set>) = sets
            .iter()
            .cloned()
            .partition(|it| !it.student().is_empty());
        let takes_list = |it: &Assignment| {
            let known = it.originals();
            common.is_empty() && !known.is_empty() && dealt.iter().all(|it| it.goes_with(&known))
        };
        let id = match records.iter().find(|(_, it)| takes_list(it)) {
            Some(&(id, _)) => id,
            None => {
                let set = common.first().unwrap_or(&sets[0]);
                self.file_set(set.clone().for_everyone())
            }
        };
        let is_early = |it: &Assignment| {
            it.role() == Role::Marker && sets.iter().any(|set| set.is_same_as(&it.set))
        };
        let early = Vec::from_iter(records.iter().filter(|(_, it)| is_early(it)));
        self.change_record(id, |own: &mut Assignment| {
            own.set_teaching(true);
            own.add_dealt(dealt);
            for (_, marker) in &early {
                own.received.merge(&marker.received);
            }
        });
        for &&(marker, _) in &early {
            self.delete_record(Shelf::Sets, marker);
        }
        id
    }

    /// Each goes with the teacher's set that it names, and the rest into records of their own.
    /// Gives the record to open: a teacher's where there is one, and then the one that took most.
    pub fn file_submissions(&mut self, submissions: &[Submission]) -> Option<u32> {
        let mut records = self.records::<Assignment>();
        let mut taken = vec![0; records.len()];
        for submission in submissions {
            let set = submission.set();
            let place = place_of(set, &records).unwrap_or(records.len());
            if place == records.len() {
                let marker = Assignment::new(Role::Marker, set.clone());
                records.push((self.add_record(&marker), marker));
                taken.push(0);
            }
            records[place].1.received.add(submission.clone());
            taken[place] += 1;
        }
        let filed = records.iter().zip(taken).filter(|&(_, count)| count > 0);
        for ((id, record), _) in filed.clone() {
            self.change_record(*id, |it: &mut Assignment| {
                it.received.merge(&record.received)
            });
        }
        let best = filed.max_by_key(|((_, it), count)| (it.role() == Role::Teacher, *count));
        best.map(|((id, _), _)| *id)
    }

    /// What to hold a record's submissions against. For a marker's, that is the player's own sets
    /// of the same title, so that work on another set cannot pass for work on them.
    pub fn originals_for(&mut self, assignment: &Assignment) -> Vec<Set> {
        if assignment.role() != Role::Marker {
            return assignment.originals();
        }
        let mut records = self.records::<Assignment>();
        records.retain(|(_, it)| it.set.title() == assignment.set.title());
        records.iter().flat_map(|(_, it)| it.originals()).collect()
    }
}

fn place_of(set: &Set, records: &[(u32, Assignment)]) -> Option<usize> {
    let gave_it = |it: &Assignment| {
        let mut given = it.dealt().iter().chain([&it.set]);
        it.role() == Role::Teacher && given.any(|it| it.is_same_as(set))
    };
    let is_named = |it: &Assignment| it.role() == Role::Teacher && it.set.is_named_like(set);
    let goes_with = |it: &Assignment| {
        let sent = it.received.submissions().map(Submission::set);
        it.role() == Role::Marker && set.goes_with(sent.chain([&it.set]))
    };
    let tests: [&dyn Fn(&Assignment) -> bool; 3] = [&gave_it, &is_named, &goes_with];
    (tests.iter()).find_map(|test| records.iter().position(|(_, it)| test(it)))
}
