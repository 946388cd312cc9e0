//! The editor's draft with its undo history.

use super::Draft;

#[derive(Clone, Debug)]
pub(crate) struct Document {
    draft: Draft,
    past: Vec<Draft>,
    future: Vec<Draft>,
    /// As it was when last saved; `None` for a board that is stored nowhere.
    saved: Option<Draft>,
    /// The last change belongs to a drag or to typing that is still going on.
    in_gesture: bool,
}

impl Document {
    const UNDO_STEPS: usize = 200;

    pub(crate) fn new(draft: Draft, is_saved: bool) -> Self {
        Self {
            saved: is_saved.then(|| draft.clone()),
            draft,
            past: Vec::new(),
            future: Vec::new(),
            in_gesture: false,
        }
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.draft
    }

    /// One step of the history, unless it changes nothing.
    pub(crate) fn edit<R>(&mut self, change: impl FnOnce(&mut Draft) -> R) -> R {
        self.end_gesture();
        let result = self.continue_gesture(change);
        self.end_gesture();
        result
    }

    /// All changes up to `end_gesture` make one step of the history.
    pub(crate) fn continue_gesture<R>(&mut self, change: impl FnOnce(&mut Draft) -> R) -> R {
        let before = self.draft.clone();
        let result = change(&mut self.draft);
        if self.draft != before && !std::mem::replace(&mut self.in_gesture, true) {
            self.past.push(before);
            self.past
                .drain(..self.past.len().saturating_sub(Self::UNDO_STEPS));
            self.future.clear();
        }
        result
    }

    pub(crate) fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.end_gesture();
        self.future.extend(
            self.past
                .pop()
                .map(|it| std::mem::replace(&mut self.draft, it)),
        );
    }

    pub(crate) fn redo(&mut self) {
        self.end_gesture();
        self.past.extend(
            self.future
                .pop()
                .map(|it| std::mem::replace(&mut self.draft, it)),
        );
    }

    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.saved.as_ref() != Some(&self.draft)
    }

    /// Saving takes a moment, in which the draft may have moved on.
    pub(crate) fn mark_saved(&mut self, draft: Draft) {
        self.saved = Some(draft);
    }
}
