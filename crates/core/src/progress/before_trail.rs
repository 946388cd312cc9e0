//! Carries over what a player had before the trail: their seals, and the levels that were open.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::Progress;
use super::unlocking::OPEN_AT_ONCE;
use crate::campaign::{Entry, earlier};
use crate::session::Stars;

/// Every chapter had this many levels.
const CHAPTER_LENGTH: usize = 7;

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    keepsakes: Seals,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Seals {
    seals: BTreeSet<String>,
}

impl Progress {
    /// `text` is the file of version 1 that this has been read from.
    pub(super) fn move_to_trail(&mut self, text: &str) -> ron::error::SpannedResult<()> {
        for standing in self.levels.values_mut() {
            standing.best_count = standing.star_count();
        }
        // A seal was for a proof and a win with no hint.
        for id in ron::from_str::<File>(text)?.keepsakes.seals {
            self.levels.entry(id).or_default().add_stars(Stars {
                no_hint: true,
                proved: true,
            });
        }
        self.kept_open = self.waiting_before_trail();
        Ok(())
    }

    fn waiting_before_trail(&self) -> BTreeSet<String> {
        let (boards, mut bonus): (Vec<_>, Vec<_>) =
            earlier::entries().partition(|it| it.chapter.is_some());
        let is_won = |entry: &&Entry| self.is_won(entry);
        let (first_chapter, later) = boards.split_at(CHAPTER_LENGTH);
        if !first_chapter.iter().all(is_won) && !later.iter().any(is_won) {
            bonus.clear();
        }
        let waiting = [boards, bonus].into_iter().flat_map(|track| {
            let unwon = track.into_iter().filter(|it| !is_won(it));
            unwon.take(OPEN_AT_ONCE)
        });
        waiting.map(|it| it.id.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::campaign;

    fn with_wins(ids: &[&str], seals: &[&str]) -> Progress {
        let standing = "(stars: Some((no_hint: true, no_undo: false)))";
        let levels = Vec::from_iter(ids.iter().map(|id| format!("{id:?}: {standing}")));
        let levels = levels.join(", ");
        let text = format!("(version: 1, levels: {{{levels}}}, keepsakes: (seals: {seals:?}))");
        Progress::from_first_version(&text).unwrap()
    }

    #[test]
    fn a_seal_becomes_the_third_star() {
        let progress = with_wins(&["truss", "fish"], &["truss"]);
        assert_eq!([progress.stars("truss"), progress.stars("fish")], [3, 2]);
    }

    #[test]
    fn wherever_a_player_had_come_to_the_next_three_levels_stay_open() {
        let order = Vec::from_iter(earlier::entries().map(|it| it.id.as_str()));
        let (boards, bonus) = order.split_at(77);
        for won in 0..=boards.len() {
            let text = ron::to_string(&with_wins(&boards[..won], &[])).unwrap();
            let progress: Progress = ron::from_str(&text).unwrap();
            let is_open = |id: &&str| progress.is_open(campaign(), campaign().find(id).unwrap());
            assert!(boards.iter().take(won + 3).all(is_open), "{won}");
            assert!(won < 7 || bonus[..3].iter().all(is_open), "{won}");
            assert_eq!(progress.tally(campaign())[0], 2 * won);
            assert!(!is_open(&"dragon"));
        }
        let skipped_ahead = with_wins(&["mountains"], &[]);
        assert!(skipped_ahead.is_open(campaign(), campaign().find("B3").unwrap()));
    }
}
