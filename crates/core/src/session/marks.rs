//! A session's marks and views. They are free: none of this counts as a hint or an undo.

use super::tools::{MarkResult, ToolState};
use super::{Session, Tool};
use crate::games::switching::solver::{Idea, Marks, Picture};
use crate::games::switching::{Colour, EdgeId};
use crate::games::{Move, Rules};
use crate::level::Aspect;

/// Something done with a tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToolAction {
    Take(Tool),
    View(Aspect),
    Pick(EdgeId),
    LetGo,
    Clear,
    Undo,
    Redo,
}

impl Session {
    pub fn tool_state(&self) -> &ToolState {
        &self.tool_state
    }

    pub fn marks(&self) -> &Marks {
        &self.game.marks
    }

    pub fn aspect(&self) -> Aspect {
        self.game.aspect
    }

    /// The marks as they stand now. `None` in another game, and once this one is decided.
    pub fn picture(&self) -> Option<Picture> {
        let position = self
            .state()
            .switching()
            .filter(|it| it.outcome().is_none())?;
        if self.marks().is_empty() {
            return Some(Picture::default());
        }
        let last = self.moves().last().copied().and_then(Move::edge);
        Some(Picture::of_marks(self.marks(), position, last))
    }

    /// Reads the marks anew, and remembers it if they earn the seal. A last pair does not: that
    /// would be had in any game that is as good as won.
    pub fn read_marks(&mut self) -> Option<Picture> {
        let picture = self.picture()?;
        let was_asked = self.question().is_some();
        self.is_painted = picture.reason.is_some() && self.trees_span();
        if was_asked && self.question().is_none() {
            self.tool_state.take(Tool::Move);
        }
        if let Some(reason) = &picture.reason {
            let is_work = reason.idea >= Idea::Steps || self.last_human_move().is_none();
            let is_own = self.lone_human() == Some(reason.proof.winner) && !self.record().used_hint;
            self.game.was_proved |= is_work && is_own;
        }
        Some(picture)
    }

    /// Whether each colour alone links all the vertices.
    fn trees_span(&self) -> bool {
        let mut trees = self.marks().trees.iter();
        self.state.switching().is_some_and(|position| {
            trees.all(|tree| position.board().is_spanned_by(tree.iter().copied()))
        })
    }

    /// The game was proved, and then won.
    pub fn has_seal(&self) -> bool {
        self.game.was_proved && self.stars().is_some()
    }

    pub fn use_tool(&mut self, action: ToolAction) -> Option<MarkResult> {
        match action {
            ToolAction::Take(tool) => self.tool_state.take(tool),
            ToolAction::View(aspect) => self.game.aspect = aspect,
            ToolAction::Pick(edge) => return self.pick(edge),
            ToolAction::LetGo => self.tool_state.let_go(),
            ToolAction::Clear => self.tool_state.clear(&mut self.game.marks),
            ToolAction::Undo => self.tool_state.undo(&mut self.game.marks),
            ToolAction::Redo => self.tool_state.redo(&mut self.game.marks),
        }
        None
    }

    fn pick(&mut self, edge: EdgeId) -> Option<MarkResult> {
        let (picture, position) = (self.picture()?, self.state.switching()?);
        if position.colours().get(edge.index()) != Some(&Colour::Black) {
            return None;
        }
        self.tool_state
            .pick(&mut self.game.marks, position, &picture, edge)
    }
}
