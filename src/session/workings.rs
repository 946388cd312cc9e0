//! A session's marks and views. They are free: none of this counts as a hint or an undo.

use super::desk::{Desk, Jotting};
use super::{Session, Tool};
use crate::level::Aspect;
use crate::rules::switching::{Colour, EdgeId};
use crate::rules::{Game, Move};
use crate::solver::switching::{Marks, Picture};

/// Something done with a tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Work {
    Take(Tool),
    View(Aspect),
    Pick(EdgeId),
    LetGo,
    Clear,
    Undo,
    Redo,
}

impl Session {
    pub(crate) fn desk(&self) -> &Desk {
        &self.desk
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.game.marks
    }

    pub(crate) fn aspect(&self) -> Aspect {
        self.game.aspect
    }

    /// The marks as they stand now. `None` in another game, and once this one is decided.
    pub(crate) fn picture(&self) -> Option<Picture> {
        let position = self
            .state()
            .position()
            .filter(|it| it.outcome().is_none())?;
        if self.marks().is_empty() {
            return Some(Picture::default());
        }
        let last = self.moves().last().copied().and_then(Move::edge);
        Some(Picture::of_marks(self.marks(), position, last))
    }

    pub(crate) fn work(&mut self, work: Work) -> Option<Jotting> {
        match work {
            Work::Take(tool) => self.desk.take(tool),
            Work::View(aspect) => self.game.aspect = aspect,
            Work::Pick(edge) => return self.pick(edge),
            Work::LetGo => self.desk.let_go(),
            Work::Clear => self.desk.clear(&mut self.game.marks),
            Work::Undo => self.desk.undo(&mut self.game.marks),
            Work::Redo => self.desk.redo(&mut self.game.marks),
        }
        None
    }

    fn pick(&mut self, edge: EdgeId) -> Option<Jotting> {
        let (picture, position) = (self.picture()?, self.state.position()?);
        if position.colours().get(edge.index()) != Some(&Colour::Black) {
            return None;
        }
        self.desk
            .pick(&mut self.game.marks, position, &picture, edge)
    }
}
