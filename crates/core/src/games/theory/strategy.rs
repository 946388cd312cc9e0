//! The play that two strategies fix, and the verdict on one against every opposing strategy.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::budget::{Budget, too_many_situations};
use super::table::Table;
use super::tree::Tree;
use crate::cancel::Control;
use crate::games::digraph::MAX_SITUATIONS;
use crate::games::interface::{Tracker, Turn};
use crate::games::{GameState, Kind, Move, Opponent, Outcome, Rules, Side, Values};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Strategy {
    /// One of a game's `Facts::strategies`.
    Rule(Opponent),
    Perfect,
    Own(Table),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub moves: Vec<Move>,
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StrategyVerdict {
    Winning,
    NonLosing,
    /// With a refutation: a play to the end that follows the strategy and loses.
    Losing(Vec<Move>),
}

impl Strategy {
    /// The ready-made strategies that can play this game.
    pub fn named(kind: Kind) -> Vec<Self> {
        let rules = kind.facts().strategies.iter().copied().map(Self::Rule);
        rules.chain([Self::Perfect]).collect()
    }

    /// Those of every game, each once.
    pub fn all() -> Vec<Self> {
        let listed = Kind::ALL.map(|kind| kind.facts().strategies).concat();
        let rules = BTreeSet::from_iter(listed).into_iter().map(Self::Rule);
        rules.chain([Self::Perfect]).collect()
    }

    /// As the command line spells it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Rule(opponent) => opponent.name(),
            Self::Perfect => "perfect",
            Self::Own(_) => "own",
        }
    }

    pub fn label(&self) -> Message {
        msg!(format!("strategy-{}", self.name()))
    }

    /// What it does, in one line.
    pub fn summary(&self) -> Message {
        msg!(format!("strategy-{}-summary", self.name()))
    }
}

impl StrategyVerdict {
    /// As JSON spells it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Winning => "winning",
            Self::NonLosing => "non-losing",
            Self::Losing(_) => "losing",
        }
    }

    pub fn message(&self) -> Message {
        msg!(format!("verdict-{}", self.name()))
    }
}

/// Where strategies are tried out.
pub struct Arena {
    start: GameState,
    previous: Option<Move>,
    values: Values,
    control: Control,
}

impl Arena {
    /// `previous` is the move that led to `start`, if any did.
    pub fn new(start: GameState, previous: Option<Move>) -> Result<Self, Message> {
        Ok(Self {
            values: start.solver()?,
            start,
            previous,
            control: Control::default(),
        })
    }

    /// The one play that A's strategy and B's fix.
    pub fn play(&self, pair: [&Strategy; 2]) -> Result<Play, Message> {
        let (mut state, mut moves) = (self.start.clone(), Vec::new());
        let mut budget = Budget::for_game(&state);
        let mut tracker = state.tracker();
        let hopeless = self.hopeless_side(pair);
        loop {
            if let Some(outcome) = state.outcome() {
                return Ok(Play { moves, outcome });
            } else if moves.len() == MAX_SITUATIONS {
                return Err(too_many_situations(MAX_SITUATIONS));
            }
            budget.spend()?;
            let strategy = pair[state.to_move() as usize];
            let is_hopeless = hopeless == Some(state.to_move()) && tracker.is_none();
            let choice = match strategy {
                Strategy::Perfect if is_hopeless => {
                    self.values.losing_move(&state).ok_or_else(is_over)?
                }
                _ => self.choice(strategy, &state, moves.last().copied(), tracker.as_deref())?,
            };
            state.play(choice)?;
            tracker.iter_mut().try_for_each(|it| it.play(choice))?;
            moves.push(choice);
        }
    }

    /// The side that starts lost against `perfect`. It will never have a winning move, so nothing
    /// need be solved at its turns.
    fn hopeless_side(&self, pair: [&Strategy; 2]) -> Option<Side> {
        let Ok(Outcome::Win(winner)) = self.values.value(&self.start) else {
            return None;
        };
        (*pair[winner as usize] == Strategy::Perfect).then_some(winner.other())
    }

    pub fn verdict(&self, side: Side, strategy: &Strategy) -> Result<StrategyVerdict, Message> {
        match (self.values.value(&self.start)?.worth(side), strategy) {
            (1, Strategy::Perfect) => Ok(StrategyVerdict::Winning),
            (0, Strategy::Perfect) => Ok(StrategyVerdict::NonLosing),
            _ => {
                // Best play refutes most bad strategies, and is the refutation worth watching.
                let mut pair = [&Strategy::Perfect; 2];
                pair[side as usize] = strategy;
                let play = self.play(pair)?;
                match play.outcome.worth(side) {
                    -1 => Ok(StrategyVerdict::Losing(play.moves)),
                    _ => self.try_every_reply(side, strategy),
                }
            }
        }
    }

    /// Depth first. No strategy looks back past the opponent's last move, so a situation with the
    /// opponent to move is explored once, however it was reached.
    fn try_every_reply(&self, side: Side, strategy: &Strategy) -> Result<StrategyVerdict, Message> {
        let mut budget = Budget::for_game(&self.start);
        let (mut state, mut moves) = (self.start.clone(), Vec::new());
        let mut seen = FxHashSet::default();
        let mut path: Vec<(GameState, usize, u64)> = Vec::new();
        let mut verdict = StrategyVerdict::Winning;
        loop {
            if state.to_move() == side && state.outcome().is_none() {
                let choice = self.choice(strategy, &state, moves.last().copied(), None)?;
                state.play(choice)?;
                moves.push(choice);
            }
            match state.outcome().map(|outcome| outcome.worth(side)) {
                Some(-1) => return Ok(StrategyVerdict::Losing(moves)),
                Some(0) => verdict = StrategyVerdict::NonLosing,
                None if seen.insert(state.situation()) => path.push((state, moves.len(), 0)),
                _ => {}
            }
            if seen.len() > MAX_SITUATIONS {
                return Err(too_many_situations(MAX_SITUATIONS));
            }
            state = loop {
                let Some((from, length, tried)) = path.last_mut() else {
                    return Ok(verdict);
                };
                if let Some(reply) = from.nth_move(*tried) {
                    budget.spend()?;
                    *tried += 1;
                    moves.truncate(*length);
                    moves.push(reply);
                    break from.after(reply)?;
                }
                path.pop();
            };
        }
    }

    /// `previous` led to the state, unless that is the start.
    fn choice(
        &self,
        strategy: &Strategy,
        state: &GameState,
        previous: Option<Move>,
        tracker: Option<&dyn Tracker>,
    ) -> Result<Move, Message> {
        let turn = Turn {
            state,
            previous: previous.or(self.previous),
            seed: 0,
            values: None,
            control: &self.control,
        };
        let choice = match (strategy, tracker) {
            (Strategy::Rule(rule), _) if !state.kind().facts().strategies.contains(rule) => {
                return Err(msg!("strategy-needs-nim", strategy = strategy.name()));
            }
            (&Strategy::Rule(rule), Some(tracker)) => tracker.choose(rule, turn),
            (&Strategy::Rule(rule), None) => state.choose(rule, turn),
            (Strategy::Perfect, Some(tracker)) => tracker.best_move(&self.values),
            (Strategy::Perfect, None) => self.values.best_move(state),
            (Strategy::Own(table), _) => table.choose(state),
        };
        choice.ok_or_else(is_over)
    }

    /// The strategy as it is defined: all the plays that can happen while `side` follows it.
    pub fn tree_of(self, side: Side, strategy: Strategy) -> Tree {
        let start = self.start.clone();
        let chooser = move |state: &GameState, previous| {
            if state.to_move() != side || state.outcome().is_some() {
                return None;
            }
            self.choice(&strategy, state, previous, None).ok()
        };
        Tree::of_strategy(start, Box::new(chooser))
    }
}

fn is_over() -> Message {
    msg!("game-is-over")
}
