//! A digraph game's facts, and what a walk over it needs.

use super::{Token, codec};
use crate::games::interface::{Facts, Structure, within};
use crate::games::switching::Board;
use crate::games::{GameState, Kind, Move, Opponent, Side, Situation};
use crate::text::Message;

pub static FACTS: Facts = Facts {
    name: "digraph",
    sides: ["a", "b"],
    has_coloured_sides: false,
    has_draws: true,
    has_named_situations: true,
    result_depends_on_turn: false,
    opponents: &[Opponent::Random, Opponent::Perfect],
    strategies: &[],
    common_rules: None,
    unpack: codec::unpack,
};

impl Structure for Token {
    fn kind(&self) -> Kind {
        Kind::Digraph
    }

    fn situation(&self) -> Situation {
        Situation::At(self.at())
    }

    fn move_count(&self) -> u64 {
        self.digraph().arcs(self.at()).len() as u64
    }

    fn nth_move(&self, index: u64) -> Option<Move> {
        let arcs = self.digraph().arcs(self.at());
        arcs.get(usize::try_from(index).ok()?)
            .copied()
            .map(Move::Step)
    }

    fn board(&self) -> Option<&Board> {
        None
    }

    fn started_by(&self, _: Side) -> Option<GameState> {
        None
    }

    fn check_size(&self, most: usize) -> Result<(), Message> {
        let digraph = self.digraph();
        let arcs = digraph.situations().map(|from| digraph.arcs(from).len());
        within(
            "window-arc-limit",
            arcs.sum::<usize>().max(digraph.situation_count() - 1),
            most,
        )
    }

    fn copy_cost(&self) -> usize {
        2
    }
}
