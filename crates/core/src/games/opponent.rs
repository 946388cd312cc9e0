//! The opponents by name, and the one door through which any of them is asked for a move.

use serde::{Deserialize, Serialize};

use super::nim::many_heaps::ManyHeaps;
use super::nim::strategy::Rule;
use super::switching::opponents::{machine, mcts, paths, perfect, random};
use super::switching::{EdgeId, Position};
use super::{Game, GameState, Kind, Move, Values, finite_opponents};
use crate::cancel::Control;
use crate::rng::Rng;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Random,
    Paths,
    Machine,
    Mcts,
    Perfect,
    TakeOne,
    Copy,
    Complement,
}

impl Opponent {
    pub const STRONGEST: u8 = 5;

    /// Those that can play this game. For the switching game they come weakest first.
    pub fn for_kind(kind: Kind) -> &'static [Self] {
        use Opponent::*;
        match kind {
            Kind::Switching => &[Random, Paths, Machine, Mcts, Perfect],
            Kind::Nim => &[Random, TakeOne, Copy, Complement, Perfect],
            Kind::Digraph => &[Random, Perfect],
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let all = [Kind::Switching, Kind::Nim].map(Self::for_kind).concat();
        all.into_iter().find(|it| it.name() == name)
    }

    /// As files and the command line spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Paths => "paths",
            Self::Machine => "machine",
            Self::Mcts => "mcts",
            Self::Perfect => "perfect",
            Self::TakeOne => "take-one",
            Self::Copy => "copy",
            Self::Complement => "complement",
        }
    }

    /// Its name in the game.
    pub fn label(self) -> Message {
        msg!(format!("opponent-{}", self.name()))
    }

    /// From 1, by the round robins of docs/opponents.md.
    pub fn strength(self) -> u8 {
        match self {
            Self::Random => 1,
            Self::Paths | Self::TakeOne | Self::Copy => 2,
            Self::Machine | Self::Complement => 3,
            Self::Mcts => 4,
            Self::Perfect => Self::STRONGEST,
        }
    }

    /// One short line about how it plays.
    pub fn character(self) -> Message {
        msg!(format!("opponent-{}-character", self.name()))
    }

    /// `None` when there is no move, or the work was cancelled. After Green's cut it still colours
    /// black edges, for those who play to the last one.
    pub fn choose(
        self,
        state: &GameState,
        previous: Option<Move>,
        seed: u64,
        control: &Control,
    ) -> Option<Move> {
        self.choose_knowing(None, state, previous, seed, control)
    }

    /// Whether it solves the whole game, so that `choose_knowing` can spare it that at each move.
    pub(super) fn uses_values(self) -> bool {
        self == Self::Perfect
    }

    /// The same move as `choose`, given the values of a game that led to `state`.
    pub(super) fn choose_knowing(
        self,
        values: Option<&Values>,
        state: &GameState,
        previous: Option<Move>,
        seed: u64,
        control: &Control,
    ) -> Option<Move> {
        let choice = match state {
            GameState::Switching(position) => {
                self.choose_edge(position, seed, control).map(Move::Edge)
            }
            GameState::Nim(_) | GameState::Digraph(_) => {
                self.choose_finite(values, state, previous, &mut Rng::new(seed))
            }
        };
        choice.filter(|_| !control.is_cancelled())
    }

    /// `None` when the game is over, or too large for `perfect` to solve. An opponent made for
    /// another game plays as `perfect`.
    pub(super) fn choose_finite(
        self,
        values: Option<&Values>,
        state: &GameState,
        previous: Option<Move>,
        rng: &mut Rng,
    ) -> Option<Move> {
        if self == Self::Random {
            return finite_opponents::random(state, rng);
        }
        if let (Some(rule), GameState::Nim(heaps)) = (self.rule(), state) {
            return finite_opponents::by_rule(rule, heaps, previous);
        }
        match values {
            Some(values) => finite_opponents::perfect(state, values, rng),
            None => finite_opponents::perfect(state, &Values::new(state).ok()?, rng),
        }
    }

    /// The same move as `choose_finite`, but for `perfect`, which may pick another that is as good.
    pub(super) fn choose_among(
        self,
        values: Option<&Values>,
        many: &ManyHeaps,
        previous: Option<Move>,
        rng: &mut Rng,
    ) -> Option<Move> {
        match self.rule() {
            Some(rule) => many.by_rule(rule, previous),
            None if self == Self::Random => {
                many.nth_move(finite_opponents::any_below(many.move_count(), rng))
            }
            None => many.by_sample(|sample| self.choose_finite(values, sample, None, rng)),
        }
    }

    fn rule(self) -> Option<Rule> {
        match self {
            Self::TakeOne => Some(Rule::TakeOne),
            Self::Copy => Some(Rule::Copy),
            Self::Complement => Some(Rule::Complement),
            Self::Random | Self::Paths | Self::Machine | Self::Mcts | Self::Perfect => None,
        }
    }

    pub fn choose_edge(self, position: &Position, seed: u64, control: &Control) -> Option<EdgeId> {
        let rng = &mut Rng::new(seed);
        if position.red_has_joined() {
            return None;
        }
        match self {
            _ if position.outcome().is_some() => random::choose(position, rng),
            Self::Paths => paths::choose(position, rng, control),
            Self::Machine => machine::choose(position, rng),
            Self::Mcts => mcts::choose(position, rng, control),
            Self::Perfect => perfect::choose(position, rng, control),
            // Nim's strategies know nothing of edges.
            Self::Random | Self::TakeOne | Self::Copy | Self::Complement => {
                random::choose(position, rng)
            }
        }
    }
}
