//! The help that is not a hint but costs a star like one.

use super::{Shelf, Store, file_stem};
use crate::campaign::campaign;
use crate::session::Session;
use crate::versus::Origin;

/// The boards of the first chapter are too small to hide a mistake.
const FIRST_COACHED_CHAPTER: usize = 2;

/// The winning moves of this game are shown, from after its first `from` moves to its end.
#[derive(Clone)]
pub struct Spoiler {
    pub game: Session,
    pub from: usize,
}

impl Spoiler {
    /// Whether it counts as a hint in the game that is being played.
    pub fn helps(&self, open: &Session, origin: Origin) -> bool {
        let is_scored = matches!(
            origin,
            Origin::Endless(_) | Origin::Puzzle(_) | Origin::Homework { .. }
        );
        !open.is_finished() && self.is_hint_in(open, is_scored)
    }

    /// `is_scored` where it is played for lives or a rating. A level is always played for stars.
    fn is_hint_in(&self, open: &Session, is_scored: bool) -> bool {
        let counts = is_scored || open.entry().is_some();
        counts && !open.record().used_hint && self.game.spoils(open, self.from)
    }
}

impl Store {
    /// The coach keeps out of puzzles and Endless, where its help would cost something unasked,
    /// and out of a game with a friend.
    pub fn is_coached(&self, session: &Session, origin: Origin) -> bool {
        self.settings().coach
            && !matches!(origin, Origin::Endless(_) | Origin::Friend(_))
            && session.goal().is_none()
    }

    /// Whether help has been had, and not yet counted. Even the coach's silence tells that a move was sound.
    pub fn owes_a_hint(&self, session: &Session, origin: Origin, sees_theory: bool) -> bool {
        let is_coached = self.is_coached(session, origin) && session.last_human_move().is_some();
        let is_helped = (is_coached || sees_theory) && session.lone_human().is_some();
        is_helped && session.outcome().is_none() && !session.record().used_hint
    }

    /// It is offered once, after a lost level.
    pub fn should_offer_coach(&self, session: &Session) -> bool {
        let has_heard = self.settings().coach || self.progress().achievements.has_heard_of_coach;
        !has_heard
            && session.is_lost()
            && session.entry().and_then(|entry| entry.chapter) >= Some(FIRST_COACHED_CHAPTER)
    }

    /// Counts a hint in each stored game that it spoils, other than the one named. False where there is none.
    pub fn count_spoiler(&mut self, spoiler: &Spoiler, except: Option<&str>) -> bool {
        // A game's name has its level's title in it, so no other game needs to be read.
        let levels = campaign().entries().map(|entry| &entry.level);
        let levels = levels.filter(|level| spoiler.game.starts_like(level));
        let stems: Vec<String> = levels.map(|level| file_stem(&level.title)).collect();
        let mut spoilt = false;
        for name in self.list(Shelf::Games) {
            let is_scored = self.progress().has_stakes_in(&name);
            if except != Some(&name)
                && (is_scored || stems.iter().any(|stem| name.contains(stem)))
                && let Some((mut open, mut slot)) = self.resume(&name)
                && spoiler.is_hint_in(&open, is_scored)
            {
                open.note_hint();
                self.save(&mut slot, &open.saved());
                spoilt = true;
            }
        }
        spoilt
    }
}
