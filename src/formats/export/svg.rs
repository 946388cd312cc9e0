//! A level as a worksheet: the question, the picture, and the answer or room to write one.

use super::palette::{INK, RED, SOFT_INK};
use super::picture::{self, Highlights};
use super::sheet::{MARGIN, Sheet, WIDTH};
use crate::ai::hints::{MOST_LISTED, account, listed};
use crate::level::campaign::campaign;
use crate::level::{Level, SavedGame, puzzle};
use crate::rules::digraph::Token;
use crate::rules::nim::{Heaps, Last};
use crate::rules::puzzle::Goal;
use crate::rules::switching::Position;
use crate::rules::{Game, GameState, Kind, Move, Outcome};
use crate::solver::{self, switching::reason};
use crate::text::{Language, Message, msg};

/// Shows the situation after the level's moves.
pub(crate) fn svg(game: &SavedGame, with_answer: bool, language: Language) -> String {
    let state = game.state();
    let sheet = Sheet::new();
    let mut page = Worksheet { sheet, language };
    let title = title(game).map_or_else(|| game.level.title.clone(), |it| it.said_in(language));
    page.sheet.paragraph(&title, 32.0, INK, true);
    // Once play has begun, the puzzle's question is no longer about what is shown.
    if let (Some(goal), Some(position), []) = (game.level.goal, state.position(), &game.moves[..]) {
        page.puzzle(&game.level, goal, position, with_answer);
        return page.sheet.finish(&title);
    }
    let mut key = Vec::new();
    match &state {
        GameState::Switching(position) => key = page.board(position, with_answer),
        GameState::Nim(heaps) => page.nim(heaps),
        GameState::Digraph(token) => page.digraph(token),
    }
    page.close(&state, with_answer);
    key.iter().for_each(|line| page.say(line, SOFT_INK));
    page.sheet.finish(&title)
}

/// A shipped level's title has a translation.
fn title(game: &SavedGame) -> Option<Message> {
    let mut entries = campaign().entries();
    let entry =
        entries.find(|it| it.level.title == game.level.title && it.level.start == game.level.start);
    entry.map(|it| it.title.clone())
}

struct Worksheet {
    sheet: Sheet,
    language: Language,
}

impl Worksheet {
    fn say(&mut self, message: &Message, colour: &str) {
        (self.sheet).paragraph(&message.said_in(self.language), 19.0, colour, false);
    }

    fn stress(&mut self, message: &Message) {
        (self.sheet).paragraph(&message.said_in(self.language), 21.0, INK, true);
    }

    /// Returns the answer's reason, which goes under the picture.
    fn board(&mut self, position: &Position, with_answer: bool) -> Vec<Message> {
        let [a, b] = position
            .board()
            .terminals()
            .map(|it| position.board().name(it));
        self.say(&msg!("sheet-switching", a = a, b = b), SOFT_INK);
        let (mut marks, mut key) = (Highlights::default(), Vec::new());
        if with_answer && position.outcome().is_none() {
            let reason = reason(position);
            key = account(position, &reason);
            if !reason.folds() {
                key.push(msg!("sheet-bands"));
            }
            (marks.opening, marks.sets) = (reason.proof.opening, reason.knot);
        }
        picture::draw(&mut self.sheet, position, &marks);
        key
    }

    fn puzzle(&mut self, level: &Level, goal: Goal, position: &Position, with_answer: bool) {
        let mut key = Vec::new();
        if goal == Goal::TwoTrees {
            let mut marks = Highlights::default();
            if with_answer && puzzle::fault(level).is_none() {
                marks.sets = puzzle::two_trees(position);
                key.push(msg!("sheet-bands"));
            }
            picture::draw(&mut self.sheet, position, &marks);
        } else {
            // For the other kinds a reason would be about one side's start, or about the lost board.
            key = self.board(position, with_answer && goal == Goal::OnlyMove);
        }
        self.sheet.filled += 10.0;
        self.stress(&goal.task(position.to_move()));
        if with_answer {
            self.say(&puzzle::answer(level), INK);
        } else {
            self.room_to_write();
        }
        key.iter().for_each(|line| self.say(line, SOFT_INK));
    }

    fn nim(&mut self, heaps: &Heaps) {
        let take = heaps.rules().take.as_ref();
        let take = take.map(|counts| listed(counts.iter().map(u32::to_string)));
        let take = take.map_or(msg!("sheet-take-any"), |it| msg!("sheet-take", counts = it));
        self.say(&take, SOFT_INK);
        let ending = match heaps.rules().last {
            Last::Loses => msg!("sheet-last-loses"),
            Last::Wins => msg!("sheet-last-wins"),
        };
        self.say(&ending, SOFT_INK);
        for (number, &size) in (1..=MOST_LISTED).zip(heaps.sizes()) {
            self.sheet.filled += 15.0;
            self.say(&msg!("sheet-heap", heap = number, size = size), INK);
            if size as usize <= MOST_LISTED {
                self.matches(size);
            }
        }
        self.say_left_out(heaps.sizes().len());
    }

    fn matches(&mut self, count: u32) {
        let top = self.sheet.filled + 20.0;
        for index in 0..count {
            let x = WIDTH / 2.0 + 22.0 * (f64::from(index) - f64::from(count - 1) / 2.0);
            self.sheet.add(&format!(
                r#"<path d="M{x} {top:.1}v60" stroke="{SOFT_INK}" stroke-width="5"/><ellipse cx="{x}" cy="{top:.1}" rx="6" ry="9" fill="{RED}"/>"#
            ));
        }
        self.sheet.filled = top + 65.0;
    }

    fn digraph(&mut self, token: &Token) {
        let digraph = token.digraph();
        self.say(
            &msg!("sheet-digraph", at = digraph.name(token.at())),
            SOFT_INK,
        );
        for situation in digraph.situations().take(MOST_LISTED) {
            let targets = digraph.arcs(situation).iter();
            let line = match digraph.result(situation) {
                Some(result) => msg!("sheet-final", result = verdict(Kind::Digraph, result)),
                None => msg!(
                    "sheet-arcs",
                    to = listed(targets.map(|&to| digraph.name(to).into()))
                ),
            };
            self.say(&line.with("from", digraph.name(situation)), INK);
        }
        self.say_left_out(digraph.len());
    }

    fn say_left_out(&mut self, count: usize) {
        if count > MOST_LISTED {
            self.say(
                &msg!("sheet-left-out", count = count - MOST_LISTED),
                SOFT_INK,
            );
        }
    }

    fn close(&mut self, state: &GameState, with_answer: bool) {
        self.sheet.filled += 10.0;
        let side = state.kind().side_label(state.to_move());
        match state.outcome() {
            Some(result) => {
                self.stress(&msg!("sheet-over", result = verdict(state.kind(), result)))
            }
            None if with_answer => self.answer(state, side),
            None => {
                self.stress(&msg!("sheet-question", side = side));
                self.room_to_write();
            }
        }
    }

    fn room_to_write(&mut self) {
        for _ in 0..2 {
            self.sheet.filled += 45.0;
            let (y, end) = (self.sheet.filled, WIDTH - MARGIN);
            let rule = format!(r#"<path d="M{MARGIN} {y:.1}H{end}" stroke="{SOFT_INK}"/>"#);
            self.sheet.add(&rule);
        }
    }

    fn answer(&mut self, state: &GameState, side: Message) {
        let judgement = match solver::judge(state) {
            Ok(judgement) => judgement,
            Err(cause) => return self.stress(&msg!("sheet-unsolved", cause = cause)),
        };
        let result = verdict(state.kind(), judgement.value);
        self.stress(&msg!("sheet-answer", side = side, result = result));
        let spelt = |&choice: &Move| match (choice, state) {
            (Move::Take(take), _) => {
                msg!("sheet-nim-move", heap = take.heap + 1, count = take.count)
                    .said_in(self.language)
            }
            (Move::Step(to), GameState::Digraph(token)) => token.digraph().name(to).to_owned(),
            _ => super::move_json(state, choice).to_string(),
        };
        let moves = listed(judgement.best_moves().iter().map(spelt));
        let count = judgement.best_moves().len();
        if count > MOST_LISTED {
            self.say(&msg!("sheet-many-best", count = count, moves = moves), INK);
        } else if count > 0 {
            self.say(&msg!("sheet-best-moves", moves = moves), INK);
        }
    }
}

fn verdict(kind: Kind, result: Outcome) -> Message {
    match result {
        Outcome::Win(side) => msg!("sheet-wins", side = kind.side_label(side)),
        Outcome::Draw => msg!("sheet-draw"),
    }
}
