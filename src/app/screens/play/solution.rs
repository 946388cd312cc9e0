//! The card that ends a puzzle: the ruling, the simplest reason for it, and what comes next.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Key, Ui, vec2};

use super::{Game, way_back};
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::navigation::{Go, OpenReplay};
use crate::app::notices::Notices;
use crate::app::platform::Memo;
use crate::app::play::{Intent, OpenPuzzle, PlayAfter, Playing};
use crate::app::requests::Comment;
use crate::app::screens::puzzles::{share_result, streak_line};
use crate::app::screens::walk::Walk;
use crate::app::theme::{Button, Themed, Type, card_with_rim, label, row, segments, size};
use shannon_core::clock::now_seconds;
use shannon_core::games::switching::EdgeId;
use shannon_core::games::switching::solver::Picture;
use shannon_core::games::{Kind, Rules as _, Side};
use shannon_core::level::Seat;
use shannon_core::level::goal::Goal;
use shannon_core::session::{Answer, PuzzleId, Ruling, Session};
use shannon_core::text::{Message, msg};
use shannon_core::versus::Origin;

#[derive(Default)]
pub(super) struct Solution(Memo<Comment>);

pub(super) fn mark_answer(playing: Res<Playing>, mut marks: MarkWriter) {
    let session = playing.session();
    let holds = session.ruling() != Some(Ruling::Missed);
    let answer = match (session.last_answer(), session.state().switching()) {
        (Some(Answer::Move(edge)), _) => vec![Mark::Judged(edge, holds)],
        (Some(Answer::Edge(_)), Some(position)) => {
            let drawn = EdgeId::from_index(position.board().edge_count());
            vec![Mark::OnPath(drawn), Mark::Judged(drawn, holds)]
        }
        _ => Vec::new(),
    };
    marks.set(MarkSource::Solution, answer);
}

impl Solution {
    pub(super) fn proof(&mut self, session: &Session) -> Option<Picture> {
        let game = session.aftermath()?;
        let painting = game.marks.trees.clone();
        let mut proof = self.0.ask(Comment(game))?.proof.clone()?;
        // The proof may do without some vertices, but the puzzle asks for them all.
        if session.goal() == Some(Goal::TwoTrees) {
            proof.trees = painting;
        }
        Some(proof)
    }

    pub(super) fn card(
        &self,
        ui: &mut Ui,
        commands: &mut Commands,
        game: &Game,
        walk: &mut Walk,
        notices: &mut Notices,
    ) {
        let session = game.playing.session();
        let Some(ruling) = session.ruling() else {
            return;
        };
        let rim = match ruling.is_right() {
            true => ui.palette().gold,
            false => ui.palette().soft_ink,
        };
        card_with_rim(ui, rim, |ui| {
            let kind = ui.if_roomy(Type::Title, Type::Heading);
            label(ui, kind, &headline(session, ruling));
            if let Some(standing) = standing(game) {
                label(ui, Type::Tag, &standing);
            }
            if ruling != Ruling::Missed && matches!(session.last_answer(), Some(Answer::Class(_))) {
                choose_starter(ui, commands, session);
            }
            let why = self.0.answer().map(|moment| moment.why.clone());
            if let Some(words) = walk
                .words()
                .or(why)
                .filter(|_| session.aftermath().is_some())
            {
                let kind = ui.if_roomy(Type::Body, Type::Note);
                label(ui, kind, &words);
            }
            if walk.has_steps() {
                let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
                walk.show(ui, line);
            }
            if let Origin::Puzzle(PuzzleId::Daily(day)) = game.playing.origin()
                && ruling.is_right()
                && Button::new(msg!("share-result")).show(ui)
            {
                let dailies = &game.data.progress().puzzles.dailies;
                share_result(ui, notices, &game.host, day, dailies, game.calendar.today());
            }
        });
    }
}

fn headline(session: &Session, ruling: Ruling) -> Message {
    match (ruling, session.last_answer()) {
        (Ruling::Solved, _) => msg!("ruling-solved"),
        (Ruling::Helped, _) => msg!("ruling-helped"),
        (Ruling::GivenUp, Some(Answer::Class(class))) => msg!(format!("ruling-{}", class.name())),
        (Ruling::GivenUp, _) => msg!("ruling-shown"),
        (Ruling::Missed, Some(Answer::Move(_))) => msg!("ruling-wrong-move"),
        (Ruling::Missed, Some(Answer::Edge(_))) => msg!("ruling-wrong-edge"),
        (Ruling::Missed, Some(Answer::Class(_))) => {
            let starter = Kind::Switching.side_label(starter(session));
            msg!("ruling-wrong-class", starter = starter)
        }
        (Ruling::Missed, None) => msg!("ruling-trees-fell"),
    }
}

fn starter(session: &Session) -> Side {
    let aftermath = session.aftermath();
    aftermath.map_or(Side::Red, |game| game.level.start.to_move())
}

fn choose_starter(ui: &mut Ui, commands: &mut Commands, session: &Session) {
    let name = |side| msg!("side-starts", side = Kind::Switching.side_label(side));
    let mut chosen = starter(session);
    if segments(ui, &mut chosen, &Side::BOTH.map(|side| (side, name(side)))) {
        commands.write_message(Intent::ShowStartBy(chosen));
    }
}

/// Where the result has left the player.
fn standing(game: &Game) -> Option<Message> {
    let Origin::Puzzle(puzzle_id) = game.playing.origin() else {
        return None;
    };
    let (puzzles, today) = (&game.data.progress().puzzles, game.calendar.today());
    match puzzle_id {
        PuzzleId::Rated(_) => {
            let change = format!("{:+}", puzzles.stream.change()).replace('-', "−");
            let rating = puzzles.stream.rating().to_string();
            Some(msg!("rating-change", rating = rating, change = change))
        }
        PuzzleId::Daily(day) if puzzles.dailies.of(day).is_solved() => {
            Some(streak_line(&puzzles.dailies, today))
        }
        PuzzleId::Daily(_) => None,
        PuzzleId::Mistake(id) => Some(match puzzles.mistakes.day_of(id) {
            Some(day) => msg!("mistake-returns", count = day.days_since(today.day)),
            None => msg!("mistake-learnt"),
        }),
    }
}

/// The puzzle to go on to. After a daily, and after the last mistake, there is none.
fn next_puzzle_id(game: &Game) -> Option<PuzzleId> {
    let puzzles = &game.data.progress().puzzles;
    match game.playing.origin() {
        Origin::Puzzle(PuzzleId::Rated(_)) => Some(PuzzleId::Rated(puzzles.stream.played())),
        Origin::Puzzle(PuzzleId::Mistake(_)) => {
            let due = puzzles.mistakes.due(game.calendar.today().day).next();
            due.map(PuzzleId::Mistake)
        }
        _ => None,
    }
}

/// One row: after a miss the puzzle can be tried again or given up, and otherwise looked into.
pub(super) fn buttons(ui: &mut Ui, commands: &mut Commands, game: &Game) {
    let session = game.playing.session();
    let ruling = session.ruling();
    let [again, look, onward] = &mut if ui.is_roomy() {
        let ([again, look], [onward]) = (row(ui), row(ui));
        [again, look, onward]
    } else {
        row(ui)
    };
    let next = next_puzzle_id(game);
    let is_owed = next.is_none() && !ruling.is_some_and(Ruling::is_right);
    if Button::new(msg!("puzzle-again"))
        .key(Key::R)
        .primary_if(is_owed)
        .show(again)
    {
        commands.write_message(Intent::Restart);
    }
    if ruling == Some(Ruling::Missed) && session.outcome().is_none() {
        if Button::new(msg!("puzzle-answer")).show(look) {
            commands.write_message(Intent::GiveUp);
        }
    } else if Button::new(msg!("review")).key(Key::W).show(look) {
        commands.trigger(review(game));
    }
    if session.entry().is_some() {
        return super::onward::button(onward, commands, &game.playing, &game.data, !is_owed);
    }
    let origin = game.playing.origin();
    let (home, home_name) = way_back(origin);
    let has_next = next.is_some() || matches!(origin, Origin::Homework { .. });
    let words = if has_next { msg!("next") } else { home_name };
    if Button::new(words)
        .key(Key::N)
        .primary_if(!is_owed)
        .show(onward)
    {
        match (next, origin) {
            (Some(puzzle_id), _) => commands.trigger(OpenPuzzle(puzzle_id)),
            (None, Origin::Homework { board, .. }) => commands.trigger(PlayAfter(board)),
            (None, _) => commands.trigger(Go(home)),
        }
    }
}

/// The answer's board is no puzzle any more, so nothing that is played on from it counts.
fn review(game: &Game) -> OpenReplay {
    let session = game.playing.session();
    let Some(aftermath) = session.aftermath() else {
        return OpenReplay {
            at_turning_point: session.stars().is_none(),
            ..OpenReplay::new(session.clone(), game.playing.origin())
        };
    };
    let seats: [Seat; 2] = session.record().seats;
    OpenReplay::new(
        Session::new(aftermath, seats, now_seconds()),
        Origin::Elsewhere,
    )
}
