//! The play that two strategies fix, and the verdict on one against every opposing strategy.

use rustc_hash::FxHashSet;

use super::tree::Tree;
use crate::games::digraph::MAX_SITUATIONS;
use crate::games::nim::many_heaps::ManyHeaps;
use crate::games::nim::strategy::{Rule, Table};
use crate::games::situation::{Budget, too_many_situations};
use crate::games::switching::solver;
use crate::games::{Game, GameState, Kind, Move, Outcome, Side, Values};
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Strategy {
    /// For Nim only.
    Rule(Rule),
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
        let rules: &[Rule] = match kind {
            Kind::Nim => &[Rule::TakeOne, Rule::Copy, Rule::Complement],
            Kind::Switching | Kind::Digraph => &[],
        };
        let rules = rules.iter().copied().map(Self::Rule);
        rules.chain([Self::Perfect]).collect()
    }

    /// As the command line spells it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Rule(Rule::TakeOne) => "take-one",
            Self::Rule(Rule::Copy) => "copy",
            Self::Rule(Rule::Complement) => "complement",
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
}

impl Arena {
    /// `previous` is the move that led to `start`, if any did.
    pub fn new(start: GameState, previous: Option<Move>) -> Result<Self, Message> {
        Ok(Self {
            values: Values::new(&start)?,
            start,
            previous,
        })
    }

    /// The one play that A's strategy and B's fix.
    pub fn play(&self, pair: [&Strategy; 2]) -> Result<Play, Message> {
        let (mut state, mut moves) = (self.start.clone(), Vec::new());
        let mut budget = Budget::for_game(&state);
        let mut many = ManyHeaps::of(&state);
        let hopeless = self.hopeless_side(pair);
        loop {
            if let Some(outcome) = state.outcome() {
                return Ok(Play { moves, outcome });
            } else if moves.len() == MAX_SITUATIONS {
                return Err(too_many_situations(MAX_SITUATIONS));
            }
            budget.spend()?;
            let strategy = pair[state.to_move() as usize];
            let previous = moves.last().copied().or(self.previous);
            let shortcut = match (strategy, &many) {
                (Strategy::Rule(rule), Some(many)) => many.by_rule(*rule, previous),
                (Strategy::Perfect, Some(many)) => many.by_sample(|it| self.values.best_move(it)),
                (Strategy::Perfect, None) if hopeless == Some(state.to_move()) => state.nth_move(0),
                _ => None,
            };
            let choice = shortcut.map_or_else(|| self.choice(strategy, &state, previous), Ok)?;
            state.play(choice)?;
            many.iter_mut().try_for_each(|it| it.play(choice))?;
            moves.push(choice);
        }
    }

    /// On a board, the side that starts lost against `perfect`. It will never have a winning move,
    /// so the board need not be solved at its turns.
    fn hopeless_side(&self, pair: [&Strategy; 2]) -> Option<Side> {
        let winner = solver::winner(self.start.position()?);
        (*pair[winner as usize] == Strategy::Perfect).then_some(winner.other())
    }

    pub fn verdict(&self, side: Side, strategy: &Strategy) -> Result<StrategyVerdict, Message> {
        match (self.values.value(&self.start).worth(side), strategy) {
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
                let choice = self.choice(strategy, &state, moves.last().copied())?;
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
    ) -> Result<Move, Message> {
        let choice = match (strategy, state) {
            (Strategy::Rule(rule), GameState::Nim(heaps)) => {
                let previous = previous.or(self.previous).and_then(Move::take);
                rule.choose(heaps, previous).map(Move::Take)
            }
            (Strategy::Rule(_), GameState::Switching(_) | GameState::Digraph(_)) => {
                return Err(msg!("strategy-needs-nim", strategy = strategy.name()));
            }
            (Strategy::Perfect, _) => self.values.best_move(state),
            (Strategy::Own(table), _) => table.choose(state),
        };
        choice.ok_or_else(|| msg!("game-is-over"))
    }

    /// The strategy as it is defined: all the plays that can happen while `side` follows it.
    pub fn tree_of(self, side: Side, strategy: Strategy) -> Tree {
        let start = self.start.clone();
        let chooser = move |state: &GameState, previous| {
            if state.to_move() != side || state.outcome().is_some() {
                return None;
            }
            self.choice(&strategy, state, previous).ok()
        };
        Tree::of_strategy(start, Box::new(chooser))
    }
}
