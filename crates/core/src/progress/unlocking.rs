//! Which levels are open, and which comes next.

use super::Progress;
use crate::campaign::{Campaign, Chapter, Entry, SidePath};

/// So that one hard level never stops a player.
pub(super) const OPEN_AT_ONCE: usize = 3;

impl Progress {
    pub fn has_completed(&self, chapter: &Chapter) -> bool {
        chapter.entries.iter().all(|entry| self.is_won(entry))
    }

    pub fn has_finished(&self, campaign: &Campaign) -> bool {
        campaign.trail().all(|entry| self.is_won(entry))
    }

    /// The levels of the trail that are open and not yet won.
    fn frontier<'a>(&self, campaign: &'a Campaign) -> impl Iterator<Item = &'a Entry> {
        let waiting = campaign.trail().filter(|entry| !self.is_won(entry));
        waiting.take(OPEN_AT_ONCE)
    }

    /// Whether the level that the path branches off is won, or a later one.
    fn has_reached(&self, campaign: &Campaign, path: &SidePath) -> bool {
        let fork = campaign.chapters[path.chapter - 1].entries.last();
        let mut onwards = fork.into_iter().flat_map(|it| campaign.onwards_from(it));
        onwards.any(|entry| self.is_won(entry))
    }

    pub(crate) fn is_open(&self, campaign: &Campaign, entry: &Entry) -> bool {
        let is_reached = || match campaign.side_path_of(entry) {
            Some(path) => self.has_reached(campaign, path),
            None => self.frontier(campaign).any(|open| open.id == entry.id),
        };
        self.is_won(entry) || self.kept_open.contains(&entry.id) || is_reached()
    }

    /// The level that was played last, if it is not won yet, or else the next open one after it.
    pub(crate) fn up_next<'a>(
        &self,
        campaign: &'a Campaign,
        is_open: impl Fn(&Entry) -> bool,
    ) -> Option<&'a Entry> {
        let latest = self.latest.as_deref().and_then(|id| campaign.find(id));
        let onwards = latest.into_iter().flat_map(|it| campaign.onwards_from(it));
        let mut candidates = onwards.chain(campaign.entries());
        candidates.find(|entry| !self.is_won(entry) && is_open(entry))
    }
}
