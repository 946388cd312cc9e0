//! A session whose level is a puzzle: its answer, and how that is ruled.

use serde::{Deserialize, Serialize};

use super::Session;
use super::answer::{Answer, Answered, Ruling};
use crate::games::switching::Position;
use crate::games::switching::solver::{Class, class, winner, winning_moves};
use crate::games::switching::ties::Tie;
use crate::games::{GameState, Move, Rules, Side};
use crate::level::goal::Goal;
use crate::level::{Level, SavedGame};
use crate::puzzles::{Day, may_draw, right_edges, two_trees, with_edge};
use crate::text::{Message, msg};

/// Which of the player's puzzles it is, and so what its result counts towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PuzzleId {
    /// With the number of rated puzzles before it.
    Rated(u32),
    Daily(Day),
    Mistake(u32),
}

impl Session {
    /// `None` where it is played as a game: by two people, or from a position that is decided.
    pub fn goal(&self) -> Option<Goal> {
        let goal = self.level().goal.filter(|_| self.lone_human().is_some())?;
        let is_held_by_play = goal == Goal::TwoTrees && !self.moves().is_empty();
        (is_held_by_play || self.state.outcome().is_none()).then_some(goal)
    }

    /// The goal, while it waits for its answer. Two trees wait until they are painted.
    pub fn question(&self) -> Option<Goal> {
        let is_under_way = self.is_painted || !self.moves().is_empty();
        let goal = self.goal().filter(|_| self.answered.is_none());
        goal.filter(|&goal| goal != Goal::TwoTrees || !is_under_way)
    }

    pub fn ruling(&self) -> Option<Ruling> {
        self.goal()?;
        match self.answered {
            Some(answered) => Some(answered.ruling),
            None => self.outcome().map(|_| self.rule(self.stars().is_some())),
        }
    }

    /// The game is over, or the puzzle is.
    pub fn is_finished(&self) -> bool {
        self.outcome().is_some() || self.is_answered()
    }

    /// The puzzle was ruled on without being played out.
    pub fn is_answered(&self) -> bool {
        self.answered.is_some()
    }

    /// The one that was given, or the one that is shown instead.
    pub fn last_answer(&self) -> Option<Answer> {
        self.answered?.answer
    }

    fn rule(&self, is_right: bool) -> Ruling {
        match (is_right, self.record().used_hint) {
            (false, _) => Ruling::Missed,
            (true, true) => Ruling::Helped,
            (true, false) => Ruling::Solved,
        }
    }

    /// An answer that is no answer at all is refused, and costs nothing.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Message> {
        let position = self.state.switching().ok_or(msg!("game-is-over"))?;
        let is_right = match (self.question(), answer) {
            (Some(Goal::OnlyMove), Answer::Move(edge)) => {
                let after = self.state.after(Move::Edge(edge))?;
                after.switching().map(winner) == Some(position.to_move())
            }
            (Some(Goal::WhoWins), Answer::Class(said)) => said == class(position),
            (Some(Goal::MissingEdge), Answer::Edge([from, to])) => {
                if !may_draw(position, from, to) {
                    return Err(msg!("edge-too-easy"));
                }
                let drawn = with_edge(&self.posed(), from, to);
                drawn.start.switching().map(winner) == Some(Side::Red)
            }
            _ => return Err(msg!("game-is-over")),
        };
        self.close(Some(answer), self.rule(is_right));
        Ok(())
    }

    /// Shows a right answer. After a miss too.
    pub fn give_up(&mut self) {
        let Some((goal, position)) = self.goal().zip(self.state.switching()) else {
            return;
        };
        let answer = match goal {
            Goal::OnlyMove => winning_moves(position).first().copied().map(Answer::Move),
            Goal::TwoTrees | Goal::FindKnot => None,
            Goal::WhoWins => Some(Answer::Class(class(position))),
            Goal::MissingEdge => shortest_right_edge(position).map(Answer::Edge),
        };
        self.close(answer, Ruling::GivenUp);
    }

    fn close(&mut self, answer: Option<Answer>, ruling: Ruling) {
        let starter = match (answer, self.state.switching()) {
            (Some(Answer::Class(said)), Some(position)) => telling_starter(said, class(position)),
            _ => self.state.to_move(),
        };
        self.answered = Some(Answered {
            answer,
            ruling,
            starter,
        });
    }

    /// Who wins is a question about both starts, so either can be looked at afterwards.
    pub fn show_start_by(&mut self, side: Side) {
        if let Some(answered) = &mut self.answered {
            answered.starter = side;
        }
    }

    /// A puzzle is given away bare, so that it is not spoilt.
    pub fn to_share(&self) -> SavedGame {
        match self.goal() {
            Some(Goal::TwoTrees) => self.level().clone().into(),
            Some(_) => SavedGame {
                moves: self.moves().to_vec(),
                ..self.level().clone().into()
            },
            None => self.saved(),
        }
    }

    /// The position that the question is about, as a plain level.
    fn posed(&self) -> Level {
        Level::new(self.level().title.clone(), self.state.clone())
    }

    /// The board with the answer on it, whose simplest reason shows why that is right or wrong.
    pub fn aftermath(&self) -> Option<SavedGame> {
        let answered = self.answered?;
        let mut game = SavedGame::from(self.posed());
        match answered.answer {
            Some(Answer::Move(edge)) => game.moves.push(Move::Edge(edge)),
            Some(Answer::Class(_)) => {
                let position = self.state.switching()?.clone();
                game.level.start = GameState::from(position.with_to_move(answered.starter));
            }
            Some(Answer::Edge([from, to])) => game.level = with_edge(&game.level, from, to),
            None => {
                game.level.start = self.level().start.clone();
                game.marks.trees = Tie::new(two_trees(game.level.start.switching()?));
            }
        }
        Some(game)
    }
}

/// The start that refutes a wrong answer, or that is the harder test of a right one.
fn telling_starter(said: Class, truth: Class) -> Side {
    match (said, truth) {
        (Class::Red, _) | (Class::First, Class::Red) => Side::Green,
        (Class::Green | Class::First, _) => Side::Red,
    }
}

/// It is the likeliest to cross nothing.
pub fn shortest_right_edge(position: &Position) -> Option<[u32; 2]> {
    let points = position.board().drawing();
    let length = |ends: &[u32; 2]| {
        let [from, to] = ends.map(|end| points[end as usize]);
        (from[0] - to[0]).hypot(from[1] - to[1])
    };
    let edges = right_edges(position).into_iter().map(<[u32; 2]>::from);
    edges.min_by(|one, other| length(one).total_cmp(&length(other)))
}
