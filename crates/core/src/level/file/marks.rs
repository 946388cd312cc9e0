//! The player's marks in a saved game.

use serde::{Deserialize, Serialize};

use crate::encoding::locate::Fault;
use crate::encoding::locate::Step::{Field, Item};
use crate::games::switching::EdgeId;
use crate::games::switching::numbered_edge as edge;
use crate::games::switching::solver::Marks;
use crate::level::{Aspect, SavedGame};
use crate::text::msg;

/// As written, with edges by their numbers.
#[derive(Default, Deserialize, Serialize)]
#[serde(rename = "Marks", default, deny_unknown_fields)]
pub struct WrittenMarks {
    pub(super) opening: Option<u32>,
    pub(super) steps: Vec<(u32, u32)>,
    pub(super) blue: Vec<u32>,
    pub(super) gold: Vec<u32>,
    pub(super) view: Aspect,
    pub(super) proved: bool,
}

impl WrittenMarks {
    /// `None` for a game that has none.
    pub fn of(game: &SavedGame) -> Option<Self> {
        let marks = &game.marks;
        let [blue, gold] =
            (marks.trees.each_ref()).map(|tree| tree.iter().copied().map(EdgeId::number).collect());
        let steps = marks.steps.iter();
        (!marks.is_empty() || game.aspect != Aspect::Drawn || game.was_proved).then(|| Self {
            opening: marks.opening.map(EdgeId::number),
            steps: steps.map(|it| it.map(EdgeId::number).into()).collect(),
            blue,
            gold,
            view: game.aspect,
            proved: game.was_proved,
        })
    }

    pub(super) fn add_to(self, game: &mut SavedGame) -> Result<(), Fault> {
        let Some(position) = game.level.start.switching() else {
            return Err(Fault::new(
                msg!("field-of-another-game", field = "marks"),
                [],
            ));
        };
        let count = position.board().edge_count();
        let opening = self.opening.map(|number| edge(number, count)).transpose();
        let stepped = self.steps.iter().enumerate();
        let stepped = stepped.flat_map(|(index, &(one, other))| [(index, one), (index, other)]);
        let stepped = unmarked("steps", stepped, &mut vec![false; count])?;
        let mut is_painted = vec![false; count];
        let mut tree = |field, numbers: Vec<u32>| {
            let mut edges = unmarked(field, numbers.into_iter().enumerate(), &mut is_painted)?;
            edges.sort_unstable();
            Ok(edges)
        };
        game.marks = Marks {
            opening: opening.map_err(|cause| Fault::new(cause, [Field("opening")]))?,
            steps: stepped.as_chunks().0.to_vec(),
            trees: [tree("blue", self.blue)?, tree("gold", self.gold)?],
        };
        (game.aspect, game.was_proved) = (self.view, self.proved);
        Ok(())
    }
}

/// Each number comes with its place in the field's list, and may be marked only once.
fn unmarked(
    field: &'static str,
    numbers: impl Iterator<Item = (usize, u32)>,
    is_marked: &mut [bool],
) -> Result<Vec<EdgeId>, Fault> {
    let mut edges = Vec::new();
    for (index, number) in numbers {
        let fault = |cause| Fault::new(cause, [Field(field), Item(index)]);
        let edge = edge(number, is_marked.len()).map_err(fault)?;
        if std::mem::replace(&mut is_marked[edge.index()], true) {
            return Err(fault(msg!("repeated-edge", edge = number)));
        }
        edges.push(edge);
    }
    Ok(edges)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIXTURE: &str = include_str!("../../../../../tests/fixtures/v2/saved-game.ron");

    #[test]
    fn stored_marks_open_whole() {
        let mut game = SavedGame::from_ron(FIXTURE).unwrap();
        let edge = |number| EdgeId::from_number(number).unwrap();
        assert_eq!(game.marks.opening, Some(edge(3)));
        assert_eq!(game.marks.steps, [[edge(1), edge(2)]]);
        assert_eq!(game.marks.trees, [[edge(4)], [edge(5)]]);
        assert_eq!(game.aspect, Aspect::Folded);
        assert_eq!(SavedGame::from_ron(&game.to_ron()).as_ref(), Ok(&game));
        assert!(game.was_proved);
        (game.marks, game.aspect, game.was_proved) = Default::default();
        assert!(!game.to_ron().contains("marks"));
    }

    #[test]
    fn bad_marks_are_refused_with_their_place_and_cause() {
        for (good, bad, cause) in [
            ("opening: 3", "opening: 6", "there is no edge 6"),
            ("(1, 2)", "(1, 2), (4, 0)", "there is no edge 0"),
            ("(1, 2)", "(1, 2), (2, 3)", "edge 2"),
            ("gold: [5]", "gold: [5, 4]", "edge 4"),
            ("Folded", "Foldid", "Foldid"),
        ] {
            let text = FIXTURE.replace(good, bad);
            let line = text.lines().position(|it| it.contains(bad)).unwrap() + 1;
            let said = SavedGame::from_ron(&text).unwrap_err().to_string();
            assert!(
                said.starts_with(&format!("line {line},")) && said.contains(cause),
                "{said}"
            );
        }
        let nim = "(version: 2, marks: (blue: [1]), game: Nim(heaps: [3]))";
        let said = SavedGame::from_ron(nim).unwrap_err().to_string();
        assert!(said.contains("marks"), "{said}");
    }
}
