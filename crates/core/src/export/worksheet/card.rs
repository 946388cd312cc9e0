//! One level on a sheet: its task, its picture, and the answer or room to write one.

use super::board::{self, Highlights};
use super::sheet::{BODY, Sheet};
use super::wording::{self, verdict};
use super::{digraph, nim};
use crate::campaign::words;
use crate::export::drawing::Lettering;
use crate::export::palette::INK;
use crate::games::switching::hints::account;
use crate::games::switching::solver::reason;
use crate::games::switching::{Colour, Position};
use crate::games::{Game, GameState, Judgement};
use crate::level::SavedGame;
use crate::level::goal::Goal;
use crate::text::{Message, msg};
use crate::{games, puzzles};

#[derive(Clone, Copy)]
pub(super) struct Card<'a> {
    pub(super) game: &'a SavedGame,
    /// Among the cards of a handout, whose first page gives the switching game's rules for all.
    pub(super) number: Option<usize>,
    pub(super) with_answer: bool,
}

impl Card<'_> {
    pub(super) fn draw(self, sheet: &mut Sheet) {
        self.heading(sheet);
        let state = self.game.state();
        // Once play has begun, a puzzle's question is no longer about what is shown.
        if let Some((goal, position)) = self.game.level.goal.zip(state.position())
            && self.game.moves.is_empty()
        {
            return self.puzzle(sheet, goal, position);
        }
        let is_answered = self.with_answer && state.outcome().is_none();
        let judgement = is_answered.then(|| games::judge(&state));
        let mut reason = Vec::new();
        match &state {
            GameState::Switching(position) => reason = self.board(sheet, position, is_answered),
            GameState::Nim(heaps) => nim::draw(sheet, heaps),
            GameState::Digraph(token) => {
                let solved = judgement.as_ref().and_then(|it| it.as_ref().ok());
                digraph::draw(sheet, token, solved.map_or(&[], Judgement::best_moves));
            }
        }
        close(sheet, &state, judgement);
        reason.iter().for_each(|line| sheet.remark(line));
    }

    fn heading(self, sheet: &mut Sheet) {
        let title = words::title(&self.game.level, sheet.language);
        match self.number {
            Some(number) => {
                sheet.paragraph(&format!("{number}. {title}"), Lettering::bold(23.0, INK))
            }
            None => sheet.paragraph(&title, Lettering::bold(32.0, INK)),
        }
        let task = words::task(&self.game.level, sheet.language);
        sheet.paragraph(&task, Lettering::plain(BODY, INK));
    }

    fn puzzle(self, sheet: &mut Sheet, goal: Goal, position: &Position) {
        let (level, mut key) = (&self.game.level, Vec::new());
        if goal == Goal::TwoTrees {
            let mut marks = Highlights::default();
            if self.with_answer && puzzles::fault(level).is_none() {
                marks.sets = puzzles::two_trees(position);
                key.push(msg!("sheet-bands"));
            }
            board::draw(sheet, position, &marks);
        } else {
            // For the other kinds a reason would be about one side's start, or about the lost board.
            key = self.board(sheet, position, self.with_answer && goal == Goal::OnlyMove);
        }
        sheet.stress(&goal.task(position.to_move()));
        if self.with_answer {
            sheet.say(&puzzles::answer(level));
        } else {
            room_to_write(sheet);
        }
        key.iter().for_each(|line| sheet.remark(line));
    }

    /// Returns the answer's reason, which goes under the picture.
    fn board(self, sheet: &mut Sheet, position: &Position, is_answered: bool) -> Vec<Message> {
        if self.number.is_none() {
            let [a, b] = (position.board().terminals()).map(|it| position.board().name(it));
            sheet.remark(&msg!("sheet-switching", a = a, b = b));
        }
        let (mut marks, mut key) = (Highlights::default(), Vec::new());
        if is_answered {
            let reason = reason(position);
            key = account(position, &reason);
            if !reason.folds() {
                key.push(msg!("sheet-bands"));
            }
            (marks.opening, marks.sets) = (reason.proof.opening, reason.knot);
        }
        board::draw(sheet, position, &marks);
        match [Colour::Red, Colour::Green].map(|it| position.colours().contains(&it)) {
            [true, true] => sheet.remark(&msg!("sheet-red-and-green")),
            [true, false] => sheet.remark(&msg!("sheet-red")),
            [false, true] => sheet.remark(&msg!("sheet-green")),
            [false, false] => {}
        }
        key
    }
}

fn room_to_write(sheet: &mut Sheet) {
    sheet.blank("");
    sheet.blank("");
}

fn close(sheet: &mut Sheet, state: &GameState, judgement: Option<Result<Judgement, Message>>) {
    let (kind, side) = (state.kind(), state.kind().side_label(state.to_move()));
    match (state.outcome(), judgement) {
        (Some(result), _) => sheet.stress(&msg!("sheet-over", result = verdict(kind, result))),
        (None, None) => {
            sheet.stress(&msg!("sheet-question", side = side));
            room_to_write(sheet);
        }
        (None, Some(Err(cause))) => sheet.stress(&msg!("sheet-unsolved", cause = cause)),
        (None, Some(Ok(judgement))) => {
            let result = verdict(kind, judgement.value);
            sheet.stress(&msg!("sheet-answer", side = side, result = result));
            if let Some(moves) = wording::best_moves(state, &judgement, sheet.language) {
                sheet.say(&moves);
            }
        }
    }
}
