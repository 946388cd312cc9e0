//! All that shared code may ask of a game. A `GameState` dereferences to it.
//!
//! A method that takes a `Move` is only ever given one of its own game.

use super::analysis::{Solver, Unknown, Values};
use super::codec::{Codec, Written};
use super::preview::Preview;
use super::switching::Board;
use super::{GameState, Kind, Move, Opponent, Outcome, Side, Situation};
use crate::cancel::Control;
use crate::encoding::unpacker::Unpacker;
use crate::graph::Point;
use crate::paper::sheet::Sheet;
use crate::rng::Rng;
use crate::text::{Message, msg};

/// One position of a game, with all that the game supplies.
pub trait Game: Structure + Wording + Analysis + Opponents + Codec + Variants {}

impl<T: Structure + Wording + Analysis + Opponents + Codec + Variants> Game for T {}

/// What holds for every position of a game.
pub struct Facts {
    /// As JSON spells it.
    pub name: &'static str,
    /// As JSON spells them. The translations have `side-NAME`.
    pub sides: [&'static str; 2],
    /// They are Red and Green, and not just A and B.
    pub has_coloured_sides: bool,
    pub has_draws: bool,
    /// Its situations are listed by name, the final ones with their results, and a move is named
    /// by where it leads.
    pub has_named_situations: bool,
    /// Who has won a final situation depends on who is to move in it.
    pub result_depends_on_turn: bool,
    /// Weakest first.
    pub opponents: &'static [Opponent],
    /// Those of its opponents that follow a fixed rule, and so are strategies.
    pub strategies: &'static [Opponent],
    /// The key of its rules, where a handout can give them once for all its cards.
    pub common_rules: Option<&'static str>,
    /// Reads what `Codec::pack` wrote.
    pub unpack: fn(&mut Unpacker) -> Option<Box<dyn Written>>,
}

/// Its board and its moves, for whatever walks over a game.
pub trait Structure {
    fn kind(&self) -> Kind;

    fn situation(&self) -> Situation;

    /// The length of `moves()` without the list, which may be billions long.
    fn move_count(&self) -> u64;

    /// `moves()[index]` without the list.
    fn nth_move(&self, index: u64) -> Option<Move>;

    /// The graph with two terminals that it is played on, if it is played on one.
    fn board(&self) -> Option<&Board>;

    /// With its board drawn at these points. `None` without a board.
    fn with_points(&self, _points: Vec<Point>) -> Option<GameState> {
        None
    }

    /// `None` where a level cannot say who starts.
    fn started_by(&self, side: Side) -> Option<GameState>;

    /// Whether a move is still open to those who play on after the result.
    fn can_play_on(&self) -> bool {
        false
    }

    /// Refuses a game of more than about `most` pieces.
    fn check_size(&self, most: usize) -> Result<(), Message>;

    /// About how many numbers trying a move copies.
    fn copy_cost(&self) -> usize;

    /// This many situations or more lie within `depth` moves of this open one.
    fn situations_at_least(&self, _depth: usize) -> u64 {
        1
    }

    /// Where all its situations lie in one row: how far this one is from the row's end.
    fn place_in_row(&self) -> Option<u32> {
        None
    }

    /// Where it can do better than to try each move.
    fn quick_previews(&self) -> Option<Vec<Preview>> {
        None
    }
}

/// How it is written for people, and typed by them.
pub trait Wording: Structure {
    /// Short, and the same in every language.
    fn label(&self) -> String;

    /// As short.
    fn move_label(&self, choice: Move) -> String;

    /// For a list of moves beside the board.
    fn move_words(&self, choice: Move) -> Message;

    /// For a list of answers under a printed picture.
    fn move_on_paper(&self, choice: Move) -> Message;

    /// In the plain English of the command line.
    fn move_in_prose(&self, choice: Move) -> String;

    /// What that prose adds about the move that led here.
    fn prose_after_move(&self) -> String {
        String::new()
    }

    fn typing_prompt(&self) -> Message;

    /// It may still be illegal.
    fn typed_move(&self, typed: &str) -> Option<Move>;

    /// All that a sheet's picture and remarks would tell of the rules.
    fn rules_in_words(&self) -> Vec<Message> {
        Vec::new()
    }

    /// For a terminal, where the label and the moves would say too little.
    fn description(&self) -> Option<Vec<Message>> {
        None
    }

    /// Of a level that has none.
    fn default_title(&self) -> Message {
        msg!("title-none")
    }

    fn why_ended(&self, winner: Side) -> Message {
        msg!("why-ended", winner = self.kind().side_label(winner))
    }
}

/// Best play, and the hints that lead to it.
pub trait Analysis {
    /// It answers for this position and all that can follow.
    fn solver(&self) -> Result<Box<dyn Solver>, Unknown>;

    /// Where to look: a few moves that hold `choice`, which is one of the sorted `best`.
    fn region(&self, choice: Move, best: &[Move], rng: &mut Rng) -> (Message, Vec<Move>);

    /// Names the move to make.
    fn advice(&self, choice: Move) -> Message;
}

/// What an opponent has to go by.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub state: &'a GameState,
    pub previous: Option<Move>,
    pub seed: u64,
    /// Of a position that led here. They save work, and never change the move.
    pub values: Option<&'a Values>,
    pub control: &'a Control,
}

impl Turn<'_> {
    /// Calls `decide` with the values that were given, or else with new ones.
    pub(super) fn with_values(self, decide: impl FnOnce(&Values) -> Option<Move>) -> Option<Move> {
        match self.values {
            Some(values) => decide(values),
            None => decide(&self.state.solver().ok()?),
        }
    }
}

pub trait Opponents {
    /// `None` where it has no move. One that was made for another game still plays.
    fn choose(&self, opponent: Opponent, turn: Turn) -> Option<Move>;

    /// The result of `choose` with each next seed, where that can be had without asking for each move.
    fn quick_result(&self, _players: [Opponent; 2], _seeds: Rng) -> Option<Outcome> {
        None
    }

    /// For a game so large that each move should build on the last.
    fn tracker(&self) -> Option<Box<dyn Tracker>> {
        None
    }
}

/// Keeps up with one play, and then chooses moves quickly.
pub trait Tracker {
    fn play(&mut self, choice: Move) -> Result<(), Message>;

    /// As `Opponents::choose`, but `perfect` may pick another move that is as good.
    fn choose(&self, opponent: Opponent, turn: Turn) -> Option<Move>;

    fn best_move(&self, values: &Values) -> Option<Move>;
}

/// No part of `Game`, whose table of methods would bring the typeface into a page's first download.
pub trait Print {
    /// Draws it, with the answer where `best` moves are given. A picture that `is_alone` has no
    /// `common_rules` above it. Returns the remarks that go under the answer.
    fn print(&self, sheet: &mut Sheet, best: Option<&[Move]>, is_alone: bool) -> Vec<Message>;
}

/// For giving each student of a class a game of their own.
pub trait Variants {
    /// The same game under other numbers or names, so that an answer cannot just be copied.
    fn disguised(&self, rng: &mut Rng) -> GameState;

    /// Another game that is about as hard, if this try finds one.
    fn similar(&self, _rng: &mut Rng) -> Option<GameState> {
        None
    }

    /// False only for games that differ by more than their names and numbering.
    fn may_equal(&self, other: &GameState) -> bool;
}

/// For `check_size`. The message of `key` names the count and the limit.
pub(super) fn within(key: &'static str, count: usize, limit: usize) -> Result<(), Message> {
    if count > limit {
        return Err(msg!(key, count = count, limit = limit));
    }
    Ok(())
}
