//! One level on a sheet: its task, its picture, and the answer or room to write one.

use crate::campaign::words;
use crate::games::switching::{Highlights, Position, draw_board};
use crate::games::{GameState, Judgement, Move, Outcome, Rules, Unknown, judge};
use crate::level::SavedGame;
use crate::level::goal::Goal;
use crate::paper::Lettering;
use crate::paper::palette::INK;
use crate::paper::sheet::{BODY, Sheet};
use crate::puzzles;
use crate::text::lists::{MOST_LISTED, listed};
use crate::text::{Language, Message, msg};

#[derive(Clone, Copy)]
pub(super) struct Card<'a> {
    pub(super) game: &'a SavedGame,
    /// Among the cards of a handout, whose first page gives the common rules.
    pub(super) number: Option<usize>,
    pub(super) with_answer: bool,
}

impl Card<'_> {
    pub(super) fn draw(self, sheet: &mut Sheet) {
        self.heading(sheet);
        let state = self.game.state();
        // Once play has begun, a puzzle's question is no longer about what is shown.
        if let Some((goal, position)) = self.game.level.goal.zip(state.switching())
            && self.game.moves.is_empty()
        {
            return self.puzzle(sheet, goal, position);
        }
        let is_answered = self.with_answer && state.outcome().is_none();
        let judgement = is_answered.then(|| judge(&state));
        let solved = judgement.as_ref().and_then(|it| it.as_ref().ok());
        let reason = state.print(
            sheet,
            solved.map(Judgement::best_moves),
            self.number.is_none(),
        );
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
        // A shipped lesson tells who wins, or how.
        let task = match self.with_answer {
            true => words::task(&self.game.level, sheet.language),
            false => words::own_task(&self.game.level).to_owned(),
        };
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
            draw_board(sheet, position, &marks);
        } else if goal == Goal::FindKnot {
            let mut marks = Highlights::default();
            let knot = self.with_answer.then(|| puzzles::knot(position)).flatten();
            if let Some(tie) = knot.and_then(|it| puzzles::judge_ring(position, &it).ok()) {
                marks.sets = tie.0;
                key.push(msg!("sheet-knot-bands"));
            }
            draw_board(sheet, position, &marks);
        } else {
            // For the other kinds a reason would be about one side's start, or about the lost board.
            let best: Option<&[Move]> = (self.with_answer && goal == Goal::OnlyMove).then_some(&[]);
            key = level.start.print(sheet, best, self.number.is_none());
        }
        sheet.stress(&goal.task(position.to_move(), level.no_crossing));
        if self.with_answer {
            sheet.say(&puzzles::answer(level));
        } else {
            room_to_write(sheet);
        }
        key.iter().for_each(|line| sheet.remark(line));
    }
}

fn room_to_write(sheet: &mut Sheet) {
    sheet.blank("");
    sheet.blank("");
}

fn close(sheet: &mut Sheet, state: &GameState, judgement: Option<Result<Judgement, Unknown>>) {
    let (kind, side) = (state.kind(), state.kind().side_label(state.to_move()));
    match (state.outcome(), judgement) {
        (Some(result), _) => {
            sheet.stress(&msg!("sheet-over", result = kind.result_on_paper(result)))
        }
        (None, None) => {
            sheet.stress(&msg!("sheet-question", side = side));
            room_to_write(sheet);
        }
        (None, Some(Err(cause))) => sheet.stress(&msg!("sheet-unsolved", cause = cause)),
        (None, Some(Ok(judgement))) => {
            let result = kind.result_on_paper(judgement.value);
            sheet.stress(&msg!("sheet-answer", side = side, result = result));
            if let Some(moves) = best_moves(state, &judgement, sheet.language) {
                sheet.say(&moves);
            }
        }
    }
}

/// `None` where every move loses.
fn best_moves(state: &GameState, judgement: &Judgement, language: Language) -> Option<Message> {
    let best = judgement.best_moves();
    let words = match (best.len(), judgement.value) {
        (0, _) => return None,
        (count, _) if count > MOST_LISTED => msg!("sheet-many-best"),
        (_, Outcome::Win(_)) => msg!("sheet-winning-moves"),
        (_, Outcome::Draw) => msg!("sheet-drawing-moves"),
    };
    let moves = listed(
        best.iter()
            .map(|&it| state.move_on_paper(it).said_in(language)),
    );
    Some(words.with("count", best.len()).with("moves", moves))
}
