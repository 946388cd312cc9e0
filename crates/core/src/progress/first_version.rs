//! Reads version 1 of `progress.ron`, which has no stamps.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::achievements::Achievements;
use super::endless::Run;
use super::puzzles::{Dailies, Mistake, Mistakes, Puzzles, Stream, Try};
use super::record::Standing;
use super::{Progress, Unfinished};
use crate::merge::{Latest, Stamp};
use crate::puzzles::Endless;
use crate::session::PuzzleId;
use crate::versus::Origin;

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    levels: BTreeMap<String, Standing>,
    latest: Option<String>,
    unfinished: Option<Unfinished>,
    endless: FileRun,
    endless_game: Option<String>,
    reopened: BTreeMap<String, Vec<String>>,
    keepsakes: Achievements,
    puzzles: FilePuzzles,
    knots: BTreeSet<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FileRun {
    seed: u64,
    won: u32,
    best: u32,
    passed: u32,
    head_start: u32,
    halves_spent: u8,
    is_helped: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FilePuzzles {
    stream: Stream,
    dailies: Dailies,
    mistakes: BTreeMap<u32, Mistake>,
    in_hand: BTreeMap<String, PuzzleId>,
}

impl Progress {
    pub(crate) fn from_first_version(text: &str) -> ron::error::SpannedResult<Self> {
        let mut file: File = ron::from_str(text)?;
        let stamp = file.stamp();
        if let Some(Origin::Puzzle(id)) = file.unfinished.as_mut().map(|it| &mut it.origin) {
            *id = file.puzzles.id_now(*id);
        }
        let mut progress = Self::default();
        let run = file.endless.upgraded(file.endless_game, stamp);
        if run != Run::default() {
            progress.runs.insert(run.state.seed, run);
        }
        for (game, endings) in file.reopened {
            (progress.reopened).insert(game, Latest::at(Some(endings), stamp));
        }
        progress.levels = file.levels;
        progress.latest = Latest::at(file.latest, stamp);
        progress.unfinished = Latest::at(file.unfinished, stamp);
        progress.achievements = file.keepsakes;
        progress.puzzles = file.puzzles.upgraded(stamp);
        progress.knots = file.knots;
        progress.move_to_trail(text)?;
        Ok(progress)
    }
}

impl File {
    /// The file is at least as new as the last game that it names. Of two that name the same, the
    /// one in which it is finished is the later.
    fn stamp(&self) -> Stamp {
        let games = (self.levels.values().flat_map(|it| &it.last_game))
            .chain(self.unfinished.as_ref().map(|it| &it.game))
            .chain(&self.endless_game)
            .chain(self.puzzles.in_hand.keys());
        let last = games.filter_map(|name| name.get(..13)?.parse::<u64>().ok());
        Stamp(
            1 + last
                .max()
                .map_or(0, |it| it + u64::from(self.unfinished.is_none())),
        )
    }
}

impl FileRun {
    fn upgraded(self, game: Option<String>, stamp: Stamp) -> Run {
        let mut state = Endless {
            seed: self.seed,
            won: self.won,
            best: self.best,
            passed: self.passed,
            head_start: self.head_start,
            halves_spent: self.halves_spent,
            helped_board: None,
        };
        state.helped_board = self.is_helped.then_some(state.serial());
        let is_begun = !state.is_untouched() || game.is_some();
        let played = if is_begun { stamp } else { Stamp::default() };
        Run {
            game: Latest::at(game.map(|it| (state.serial(), it)), played),
            state,
            played,
        }
    }
}

impl FilePuzzles {
    /// Some files made a mistake's id in another way.
    fn id_now(&self, puzzle_id: PuzzleId) -> PuzzleId {
        let PuzzleId::Mistake(id) = puzzle_id else {
            return puzzle_id;
        };
        PuzzleId::Mistake(self.mistakes.get(&id).and_then(Mistake::id).unwrap_or(id))
    }

    fn upgraded(self, stamp: Stamp) -> Puzzles {
        let tries = self.in_hand.iter().map(|(game, &id)| {
            let game = Latest::at(Some(game.clone()), stamp);
            let is_helped = Latest::default();
            (self.id_now(id), Try { game, is_helped })
        });
        let tries = tries.collect();
        let mistakes = self.mistakes.into_iter().map(|(id, mistake)| {
            let stamp = Stamp(1 + u64::from(mistake.times_shown));
            (mistake.id().unwrap_or(id), Latest::at(Some(mistake), stamp))
        });
        let mut puzzles = Puzzles {
            stream: self.stream,
            dailies: self.dailies,
            mistakes: Mistakes(mistakes.collect()),
            tries,
        };
        puzzles.drop_closed_tries();
        puzzles
    }
}
