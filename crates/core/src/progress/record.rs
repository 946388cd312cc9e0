//! What a player has won, keyed by level id.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::achievements::Achievements;
use super::merge::take_entries;
use super::puzzles::{Puzzles, Stream};
use crate::campaign::{Campaign, Entry, campaign};
use crate::merge::Merge;
use crate::puzzles::Endless;
use crate::session::{PuzzleId, Stars};
use crate::versus::Origin;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    version: u32,
    /// Ids that no shipped level has any more are kept too.
    levels: BTreeMap<String, Standing>,
    /// The id of the level that was played last.
    pub(super) latest: Option<String>,
    pub unfinished: Option<Unfinished>,
    pub endless: Endless,
    /// The open game on the board that Endless has reached.
    pub endless_game: Option<String>,
    /// Open games whose result has counted once already, with the games that they ended as.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    reopened: BTreeMap<String, Vec<String>>,
    /// An older copy that is still running would drop a field of another name when it writes.
    #[serde(rename = "keepsakes", skip_serializing_if = "Achievements::is_empty")]
    pub achievements: Achievements,
    #[serde(skip_serializing_if = "Puzzles::is_empty")]
    pub puzzles: Puzzles,
    /// The knots that the player has tied.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    knots: BTreeSet<String>,
}

/// The games are named as on their shelf, and may have been deleted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub stars: Option<Stars>,
    pub best_game: Option<String>,
    pub last_game: Option<String>,
    /// The last game was left unfinished for a restart, so the level does not resume it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    pub game: String,
    pub origin: Origin,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            levels: BTreeMap::new(),
            latest: None,
            unfinished: None,
            endless: Endless::default(),
            endless_game: None,
            reopened: BTreeMap::new(),
            achievements: Achievements::default(),
            puzzles: Puzzles::default(),
            knots: BTreeSet::new(),
        }
    }
}

impl Standing {
    fn star_count(&self) -> usize {
        self.stars.map_or(0, Stars::count)
    }

    fn offer(&mut self, stars: Stars, game: Option<String>) {
        let count = self.star_count();
        if stars.count() > count || (stars.count() == count && self.best_game.is_none()) {
            (self.stars, self.best_game) = (Some(stars), game);
        }
    }
}

/// Two copies of the game share one file, so each writes only what it has changed.
impl Progress {
    /// Makes the changes that lead from `before` to `ours`. No star is ever lost.
    pub(crate) fn take_changes(&mut self, before: &Self, ours: &Self) {
        fn take<T: Clone + PartialEq>(merged: &mut T, before: &T, ours: &T) {
            if ours != before {
                merged.clone_from(ours);
            }
        }
        let theirs = self.clone();
        take_entries(&mut self.levels, &before.levels, &ours.levels);
        take_entries(&mut self.reopened, &before.reopened, &ours.reopened);
        self.puzzles.take_changes(&before.puzzles, &ours.puzzles);
        take(&mut self.latest, &before.latest, &ours.latest);
        take(&mut self.unfinished, &before.unfinished, &ours.unfinished);
        take(&mut self.endless, &before.endless, &ours.endless);
        take(
            &mut self.endless_game,
            &before.endless_game,
            &ours.endless_game,
        );
        self.take_stars_from(&theirs);
        self.take_stars_from(ours);
    }

    pub(crate) fn take_stars_from(&mut self, other: &Self) {
        for (id, theirs) in &other.levels {
            let ours = self
                .levels
                .entry(id.clone())
                .or_insert_with(|| theirs.clone());
            if theirs.star_count() > ours.star_count() {
                ours.stars = theirs.stars;
                ours.best_game.clone_from(&theirs.best_game);
            }
        }
        self.endless.best = self.endless.best.max(other.endless.best);
        self.achievements.take_from(&other.achievements);
        self.puzzles.take_from(&other.puzzles);
        self.knots.merge(&other.knots);
    }

    /// Takes a backup's stars, and whatever else it has that we have none of.
    pub(crate) fn fill_from(&mut self, other: &Self) {
        self.take_stars_from(other);
        self.latest = self.latest.take().or(other.latest.clone());
        self.puzzles.fill_from(&other.puzzles);
        if self.unfinished.is_none() {
            self.unfinished.clone_from(&other.unfinished);
            if let Some(Origin::Puzzle(id)) = self.unfinished.as_mut().map(|it| &mut it.origin) {
                *id = self.puzzles.id_here(&other.puzzles, *id);
            }
        }
        if self.endless.is_untouched() && self.endless_game.is_none() {
            let best = self.endless.best;
            self.endless = other.endless;
            self.endless.best = best;
            self.endless_game.clone_from(&other.endless_game);
        }
        for (game, endings) in &other.reopened {
            self.reopened.entry(game.clone()).or_insert(endings.clone());
        }
    }

    /// From each old name to its new one.
    pub(crate) fn rename_games(&mut self, names: &BTreeMap<String, String>) {
        let rename = |game: &mut String| {
            if let Some(name) = names.get(game) {
                game.clone_from(name);
            }
        };
        for standing in self.levels.values_mut() {
            standing.best_game.iter_mut().for_each(rename);
            standing.last_game.iter_mut().for_each(rename);
        }
        self.endless_game.iter_mut().for_each(rename);
        if let Some(unfinished) = &mut self.unfinished {
            rename(&mut unfinished.game);
        }
        for (mut game, mut endings) in std::mem::take(&mut self.reopened) {
            rename(&mut game);
            endings.iter_mut().for_each(rename);
            self.reopened.insert(game, endings);
        }
        for (mut game, puzzle_id) in std::mem::take(&mut self.puzzles.in_hand) {
            rename(&mut game);
            self.puzzles.in_hand.insert(game, puzzle_id);
        }
    }
}

impl Progress {
    pub(crate) const VERSION: u32 = 1;

    pub fn standing(&self, id: &str) -> Option<&Standing> {
        self.levels.get(id)
    }

    pub fn stars(&self, id: &str) -> usize {
        self.standing(id).map_or(0, Standing::star_count)
    }

    /// The stars earned on the shipped levels, and the most there are.
    pub fn tally(&self, campaign: &Campaign) -> [usize; 2] {
        let earned = campaign.entries().map(|entry| self.stars(&entry.id)).sum();
        [earned, Stars::MOST * campaign.entries().count()]
    }

    pub fn knots(&self) -> &BTreeSet<String> {
        &self.knots
    }

    pub fn has_knot(&self, knot: &str) -> bool {
        self.knots.contains(knot)
    }

    pub fn learn_knot(&mut self, knot: String) {
        self.knots.insert(knot);
    }

    pub fn is_new_player(&self) -> bool {
        self.levels.is_empty() && self.unfinished.is_none()
    }

    /// `stars` where the game was won. The best result stays.
    pub fn note_game(&mut self, id: &str, game: &str, stars: Option<Stars>) {
        self.latest = Some(id.to_owned());
        let standing = self.levels.entry(id.to_owned()).or_default();
        standing.last_game = Some(game.to_owned());
        standing.gave_up = false;
        if let Some(stars) = stars {
            standing.offer(stars, Some(game.to_owned()));
        }
    }

    /// A puzzle of the trail was answered rightly, which leaves no game.
    pub(crate) fn note_answer(&mut self, id: &str, stars: Stars) {
        self.latest = Some(id.to_owned());
        let standing = self.levels.entry(id.to_owned()).or_default();
        standing.offer(stars, None);
    }

    /// Where an open game was being played, if that is remembered.
    pub fn origin_of(&self, game: &str) -> Option<Origin> {
        if self.endless_game.as_deref() == Some(game) {
            return Some(Origin::Endless(self.endless.serial()));
        }
        if let Some(&puzzle_id) = self.puzzles.in_hand.get(game) {
            return Some(Origin::Puzzle(puzzle_id));
        }
        let unfinished = self.unfinished.as_ref().filter(|it| it.game == game);
        unfinished.map(|it| it.origin)
    }

    /// The level's last game, which may have ended.
    pub fn game_to_resume(&self, id: &str) -> Option<&str> {
        let standing = self.standing(id).filter(|standing| !standing.gave_up)?;
        standing.last_game.as_deref()
    }

    /// It stays on its shelf, but nothing leads back into it.
    pub fn give_up(&mut self, game: &str) {
        self.unfinished
            .take_if(|unfinished| unfinished.game == game);
        self.endless_game.take_if(|it| it == game);
        self.puzzles.in_hand.remove(game);
        for standing in self.levels.values_mut() {
            standing.gave_up |= standing.last_game.as_deref() == Some(game);
        }
    }

    /// The open games besides the campaign's in which help costs something.
    pub fn has_stakes_in(&self, game: &str) -> bool {
        self.endless_game.as_deref() == Some(game) || self.puzzles.in_hand.contains_key(game)
    }

    pub fn give_up_endless_board(&mut self) {
        if let Some(game) = self.endless_game.clone() {
            self.give_up(&game);
        }
        self.endless.lose();
    }

    /// Starts the stream from how far the campaign has come, unless a rated puzzle has been begun.
    pub fn suit_stream(&mut self, seed: u64) {
        let boards = || campaign().trail();
        let share_won =
            boards().filter(|it| self.is_won(it)).count() as f64 / boards().count() as f64;
        let (stream, suited) = (self.puzzles.stream, Stream::new(seed, share_won));
        let is_begun = stream.played() > 0 || self.puzzles.game_of(PuzzleId::Rated(0)).is_some();
        if !is_begun && stream.rating() != suited.rating() {
            self.puzzles.stream = suited;
        }
    }

    /// `None` for a game whose result has yet to count.
    pub fn earlier_endings(&self, game: &str) -> Option<Vec<String>> {
        self.reopened.get(game).cloned()
    }

    pub fn set_earlier_endings(&mut self, game: &str, endings: Option<Vec<String>>) {
        match endings {
            Some(endings) => self.reopened.insert(game.to_owned(), endings),
            None => self.reopened.remove(game),
        };
    }

    /// Its stars stay.
    pub fn forget_game(&mut self, game: &str) {
        self.give_up(game);
        self.reopened.remove(game);
        for standing in self.levels.values_mut() {
            standing.best_game.take_if(|it| it == game);
            standing.last_game.take_if(|it| it == game);
        }
    }

    pub fn is_won(&self, entry: &Entry) -> bool {
        self.stars(&entry.id) > 0
    }
}
