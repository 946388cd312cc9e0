//! The end of a puzzle: the ruling, the simplest reason for it, and what comes next.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Align2, Key, Ui};

use super::advice::walking;
use super::controls::link;
use super::layout::Places;
use super::prompt::Prompt;
use super::{Game, way_back};
use crate::app::board::{Mark, MarkSource, MarkWriter};
use crate::app::games::switching::ShownProof;
use crate::app::navigation::{Go, OpenReplay};
use crate::app::notices::Notices;
use crate::app::platform::Memo;
use crate::app::play::{Intent, OpenPuzzle, PlayAfter, Playing};
use crate::app::requests::Comment;
use crate::app::screens::puzzles::{share_result, streak_line};
use crate::app::screens::walk::Walk;
use crate::app::theme::{Button, Type, pane};
use shannon_core::clock::now_seconds;
use shannon_core::games::switching::EdgeId;
use shannon_core::games::switching::ties::Proof;
use shannon_core::games::{Kind, Rules as _, Side};
use shannon_core::level::Seat;
use shannon_core::session::{Answer, PuzzleId, Ruling, Session, Stars};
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
    pub(super) fn proof(&mut self, session: &Session) -> Option<&Proof> {
        self.0.ask(Comment(session.aftermath()?))?.proof.as_ref()
    }

    /// The answer to Two trees.
    pub(super) fn painting(&self, session: &Session) -> Option<ShownProof> {
        Some(ShownProof {
            trees: session.aftermath()?.marks.trees,
            ..Default::default()
        })
    }

    pub(super) fn prompt(&self, game: &Game, walk: &Walk) -> Prompt {
        let session = game.playing.session();
        let Some(ruling) = session.ruling() else {
            return Prompt::default();
        };
        if let Some(words) = walk.words() {
            return walking(Prompt::saying(words), walk);
        }
        let mut headline = headline(session, ruling);
        if let Some(standing) = standing(game) {
            headline = msg!("joined", one = headline, other = standing);
        }
        let idea = session.entry().and_then(|it| it.idea.clone());
        let why = self.0.answer().filter(|_| session.last_answer().is_some());
        let words = idea
            .filter(|_| ruling.is_right())
            .or(why.map(|it| it.why.clone()));
        let prompt = Prompt::default()
            .line(Type::Heading, headline)
            .line(Type::Body, words);
        let prompt = match walk.has_steps() && session.last_answer().is_some() {
            true => prompt.offer(
                Button::new(msg!("walk-begin")).key(Key::Period),
                |_, visit| visit.walk.step(true),
            ),
            false => prompt,
        };
        if ruling == Ruling::Missed || !matches!(session.last_answer(), Some(Answer::Class(_))) {
            return prompt;
        }
        let other = starter(session).other();
        let words = msg!("side-starts", side = Kind::Switching.side_label(other));
        prompt.intend(Button::new(words), Intent::ShowStartBy(other))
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

/// Where the result has left the player.
fn standing(game: &Game) -> Option<Message> {
    let session = game.playing.session();
    if let Some(stars) = session.entry().and(session.stars()) {
        return Some(msg!(
            "star-count",
            count = stars.count(),
            most = Stars::MOST
        ));
    }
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

/// After a miss the puzzle can be tried again or given up, and otherwise looked into.
pub(super) fn foot(
    ui: &mut Ui,
    commands: &mut Commands,
    places: &Places,
    game: &Game,
    notices: &mut Notices,
) {
    let session = game.playing.session();
    let is_right = session.ruling().is_some_and(Ruling::is_right);
    let next = next_puzzle_id(game);
    let is_owed = next.is_none() && !is_right;
    let again = Button::link(msg!("again")).key(Key::R);
    if let (Origin::Puzzle(PuzzleId::Daily(day)), true) = (game.playing.origin(), is_right) {
        if link(
            ui,
            places.left,
            Align2::LEFT_CENTER,
            Button::link(msg!("share-result")),
        ) {
            let dailies = &game.data.progress().puzzles.dailies;
            share_result(ui, notices, &game.host, day, dailies, game.calendar.today());
        }
    } else if link(ui, places.left, Align2::LEFT_CENTER, again) {
        commands.write_message(Intent::Restart);
    }
    let is_missed = session.ruling() == Some(Ruling::Missed) && session.outcome().is_none();
    let look = Button::link(msg!(if is_missed { "puzzle-answer" } else { "review" })).key(Key::W);
    match link(ui, places.right, Align2::RIGHT_CENTER, look) {
        true if is_missed => _ = commands.write_message(Intent::GiveUp),
        true => commands.trigger(review(game)),
        false => {}
    }
    let onward = &mut pane(ui, "onward", places.centre);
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
