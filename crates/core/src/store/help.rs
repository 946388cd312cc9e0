//! The help that is not a hint but costs a star like one.

use super::{Shelf, Slot, Store, file_stem};
use crate::campaign::campaign;
use crate::homework::{Assignment, Role};
use crate::session::Session;
use crate::versus::Origin;

/// The winning moves of this game are shown, from after its first `from` moves to its end.
#[derive(Clone)]
pub struct Spoiler {
    pub game: Session,
    pub from: usize,
}

fn is_scored(origin: Origin) -> bool {
    matches!(
        origin,
        Origin::Endless(_) | Origin::Puzzle(_) | Origin::Homework { .. }
    )
}

/// A hint in a teacher's set is noted in silence, in case they turn out to be a student.
fn is_students(set: &Assignment) -> bool {
    set.role() == Role::Student
}

impl Spoiler {
    /// Whether it counts as a hint in the game that is being played.
    pub fn helps(&self, open: &Session, origin: Origin) -> bool {
        !open.is_finished() && self.is_hint_in(open, is_scored(origin))
    }

    /// `is_scored` where it is played for lives or a rating. A level is always played for stars.
    fn is_hint_in(&self, open: &Session, is_scored: bool) -> bool {
        let counts = is_scored || open.entry().is_some();
        counts && !open.record().used_hint && self.game.spoils(open, self.from)
    }
}

impl Store {
    /// The coach keeps out of puzzles, Endless and matches, where its help would cost something unasked,
    /// and out of a game with a friend.
    pub fn is_coached(&self, session: &Session, origin: Origin) -> bool {
        self.settings().coach
            && !matches!(
                origin,
                Origin::Endless(_) | Origin::Match(_) | Origin::Friend(_)
            )
            && session.goal().is_none()
    }

    /// Whether help has been had, and not yet counted. Even the coach's silence tells that a move was sound.
    pub fn owes_a_hint(&self, session: &Session, origin: Origin, sees_theory: bool) -> bool {
        let is_coached = self.is_coached(session, origin) && session.last_human_move().is_some();
        let is_helped = (is_coached || sees_theory) && session.lone_human().is_some();
        is_helped && session.outcome().is_none() && !session.record().used_hint
    }

    /// Whether a first hint would cost a star, a life, a game or rating, or show in a teacher's table.
    pub fn hint_costs(&self, session: &Session, origin: Origin) -> bool {
        let counts =
            is_scored(origin) || session.entry().is_some() || self.open_round(origin).is_some();
        counts && !session.record().used_hint && !session.is_finished()
    }

    /// Counts a hint in each stored game and set that it spoils, other than the game named. False
    /// where there is none.
    pub fn count_spoiler(&mut self, spoiler: &Spoiler, except: Option<&str>) -> bool {
        let mut spoilt = self.games_spoilt_by(spoiler, except);
        for (open, slot) in &mut spoilt {
            open.note_hint();
            self.save(slot, &open.saved());
        }
        let sets = self.sets_spoilt_by(spoiler);
        for set in &sets {
            self.add_record(set);
        }
        !spoilt.is_empty() || sets.iter().any(is_students)
    }

    pub fn would_spoil(&mut self, spoiler: &Spoiler) -> bool {
        !self.games_spoilt_by(spoiler, None).is_empty()
            || self.sets_spoilt_by(spoiler).iter().any(is_students)
    }

    /// With the hints noted in them.
    fn sets_spoilt_by(&mut self, spoiler: &Spoiler) -> Vec<Assignment> {
        let mut sets = Vec::from_iter(self.records::<Assignment>().into_iter().map(|it| it.1));
        sets.retain_mut(|it| {
            it.role() != Role::Marker && it.note_revealed(&spoiler.game, spoiler.from)
        });
        sets
    }

    fn games_spoilt_by(&mut self, spoiler: &Spoiler, except: Option<&str>) -> Vec<(Session, Slot)> {
        // A game's name has its level's title in it, so no other game needs to be read.
        let levels = campaign().entries().map(|entry| &entry.level);
        let levels = levels.filter(|level| spoiler.game.starts_like(level));
        let stems: Vec<String> = levels.map(|level| file_stem(&level.title)).collect();
        let mut spoilt = Vec::new();
        for name in self.list(Shelf::Games) {
            let is_scored = self.progress().has_stakes_in(&name);
            if except != Some(&name)
                && (is_scored || stems.iter().any(|stem| name.contains(stem)))
                && let Some((open, slot)) = self.resume(&name)
                && spoiler.is_hint_in(&open, is_scored)
            {
                spoilt.push((open, slot));
            }
        }
        spoilt
    }
}
