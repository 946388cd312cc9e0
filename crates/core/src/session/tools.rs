//! The tools to think with: what a picked edge does to the marks, and taking that back.

use crate::games::switching::solver::{Flaw, Marks, Picture, Step, Tree};
use crate::games::switching::{EdgeId, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Pair,
    Pencil(Tree),
}

/// What came of a pick.
#[derive(Clone, Debug, PartialEq)]
pub enum MarkResult {
    /// The first edge of two.
    Held,
    Step(Step),
    Wrong([EdgeId; 2], Flaw),
    Supposed,
    Painted,
    RubbedOut,
}

/// The marks themselves belong to the saved game.
#[derive(Clone, Debug, Default)]
pub struct ToolState {
    tool: Tool,
    held: Option<EdgeId>,
    earlier: Vec<Marks>,
    undone: Vec<Marks>,
}

impl ToolState {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The edge that waits for its partner.
    pub fn held(&self) -> Option<EdgeId> {
        self.held
    }

    pub fn take(&mut self, tool: Tool) {
        (self.tool, self.held) = (tool, None);
    }

    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// `picture` is of these marks in this position, and the edge is black.
    pub(super) fn pick(
        &mut self,
        marks: &mut Marks,
        position: &Position,
        picture: &Picture,
        edge: EdgeId,
    ) -> Option<MarkResult> {
        let before = marks.clone();
        let mark_result = match self.tool {
            Tool::Move => return None,
            Tool::Pair => self.pair(marks, position, picture, edge),
            Tool::Pencil(tree) if Tree::of(edge, &marks.trees) == Some(tree) => {
                marks.paint(edge, None);
                MarkResult::RubbedOut
            }
            Tool::Pencil(tree) => {
                marks.paint(edge, Some(tree));
                MarkResult::Painted
            }
        };
        self.remember(before, marks);
        Some(mark_result)
    }

    fn pair(
        &mut self,
        marks: &mut Marks,
        position: &Position,
        picture: &Picture,
        edge: EdgeId,
    ) -> MarkResult {
        let opened = position.after_any(picture.opening);
        let is_in_a_step = picture.steps.iter().any(|it| it.edges().contains(&edge));
        match self.held.take() {
            None if marks.opening == Some(edge) => {
                marks.opening = None;
                MarkResult::RubbedOut
            }
            None if is_in_a_step => {
                rub_out_step(marks, &opened, edge);
                MarkResult::RubbedOut
            }
            None => {
                self.held = Some(edge);
                MarkResult::Held
            }
            Some(first) if first == edge => {
                marks.opening = Some(edge);
                MarkResult::Supposed
            }
            Some(first) => match marks.folding(&opened).add([first, edge]) {
                Ok(step) => {
                    // One that an undo has made untrue may still have one of the edges.
                    marks
                        .steps
                        .retain(|it| !it.contains(&first) && !it.contains(&edge));
                    marks.steps.push([first, edge]);
                    MarkResult::Step(step)
                }
                Err(flaw) => MarkResult::Wrong([first, edge], flaw),
            },
        }
    }

    /// Rubs out all that the chosen tool has made.
    pub(super) fn clear(&mut self, marks: &mut Marks) {
        let before = marks.clone();
        match self.tool {
            Tool::Move => {}
            Tool::Pair => (marks.opening, marks.steps) = Default::default(),
            Tool::Pencil(_) => marks.trees = Default::default(),
        }
        self.held = None;
        self.remember(before, marks);
    }

    fn remember(&mut self, before: Marks, marks: &Marks) {
        if before != *marks {
            self.earlier.push(before);
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        self.held.is_some() || !self.earlier.is_empty()
    }

    pub(super) fn undo(&mut self, marks: &mut Marks) {
        if self.held.take().is_none()
            && let Some(earlier) = self.earlier.pop()
        {
            self.undone.push(std::mem::replace(marks, earlier));
        }
    }

    pub(super) fn redo(&mut self, marks: &mut Marks) {
        if let Some(undone) = self.undone.pop() {
            self.held = None;
            self.earlier.push(std::mem::replace(marks, undone));
        }
    }
}

/// The steps that rest on it go with it.
fn rub_out_step(marks: &mut Marks, position: &Position, edge: EdgeId) {
    let before = marks.folding(position);
    marks.steps.retain(|edges| !edges.contains(&edge));
    let after = marks.folding(position);
    let mut fallen = before.steps().to_vec();
    fallen.retain(|step| !after.steps().contains(step));
    marks
        .steps
        .retain(|edges| fallen.iter().all(|step| step.edges() != *edges));
}
