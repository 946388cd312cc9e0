//! The editor's draft with its undo history.

use std::mem::replace;

use super::Draft;

#[derive(Clone, Debug)]
pub struct Document {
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

    pub fn new(draft: Draft, is_saved: bool) -> Self {
        Self {
            saved: is_saved.then(|| draft.clone()),
            draft,
            past: Vec::new(),
            future: Vec::new(),
            in_gesture: false,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// One step of the history, unless it changes nothing.
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Draft) -> R) -> R {
        self.end_gesture();
        let result = self.continue_gesture(change);
        self.end_gesture();
        result
    }

    /// All changes up to `end_gesture` make one step of the history.
    pub fn continue_gesture<R>(&mut self, change: impl FnOnce(&mut Draft) -> R) -> R {
        let before = self.draft.clone();
        let result = change(&mut self.draft);
        if self.draft != before && !replace(&mut self.in_gesture, true) {
            self.past.push(before);
            self.past
                .drain(..self.past.len().saturating_sub(Self::UNDO_STEPS));
            self.future.clear();
        }
        result
    }

    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(earlier) = self.past.pop() {
            self.future.push(replace(&mut self.draft, earlier));
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(later) = self.future.pop() {
            self.past.push(replace(&mut self.draft, later));
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.saved.as_ref() != Some(&self.draft)
    }

    /// Saving takes a moment, in which the draft may have moved on.
    pub fn mark_saved(&mut self, draft: Draft) {
        self.saved = Some(draft);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::Colour;
    use crate::level::SavedGame;

    #[test]
    fn erasing_a_vertex_keeps_the_other_edges_and_their_colours() {
        let mut draft = Draft::blank();
        let [c, d] = [[0.0, 1.0], [0.0, -1.0]].map(|point| draft.add_vertex(point).unwrap());
        for ends in [[0, c], [c, 1], [0, d], [d, 1]] {
            draft.add_edge(ends);
        }
        draft.recolour(3);
        draft.set_terminal(1, d);
        draft.remove_vertex(c);
        draft.remove_vertex(0);
        let position = draft.position();
        let board = position.board();
        assert_eq!(board.network().edges, [[0, 2], [2, 1]]);
        assert_eq!(position.colours(), [Colour::Black, Colour::Red]);
        assert_eq!(board.terminals().map(|it| board.name(it)), ["A", "B"]);
        let saved = SavedGame::from(draft.level().unwrap());
        assert_eq!(SavedGame::from_ron(&saved.to_ron()), Ok(saved));
    }

    #[test]
    fn a_drag_is_one_step_of_the_history() {
        let mut document = Document::new(Draft::blank(), true);
        for step in 1..5 {
            document.continue_gesture(|draft| draft.move_vertex(0, [f64::from(step), 1.0]));
        }
        let dragged = document.draft().clone();
        assert!(document.has_unsaved_work());
        document.undo();
        assert!(!document.has_unsaved_work() && !document.can_undo());
        document.redo();
        assert_eq!(*document.draft(), dragged);
    }
}
