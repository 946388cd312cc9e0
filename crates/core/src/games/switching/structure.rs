//! The switching game's facts, and what a walk over it needs.

use super::solver::finishing_moves;
use super::wording::board_label;
use super::{Board, Colour, EdgeId, Position, codec, referee};
use crate::games::interface::{Facts, Structure, within};
use crate::games::preview::Preview;
use crate::games::{GameState, Kind, Move, Opponent, Outcome, Rules, Side, Situation};
use crate::graph::Point;
use crate::graph::adjacency::Adjacency;
use crate::text::Message;
use crate::text::lists::MOST_IN_LABEL;

pub static FACTS: Facts = Facts {
    name: "switching",
    sides: ["red", "green"],
    has_coloured_sides: true,
    has_draws: false,
    has_named_situations: false,
    result_depends_on_turn: false,
    opponents: &[
        Opponent::Random,
        Opponent::Paths,
        Opponent::Machine,
        Opponent::Mcts,
        Opponent::Perfect,
    ],
    strategies: &[],
    common_rules: Some("sheet-switching-all"),
    unpack: codec::unpack,
};

impl Structure for Position {
    fn kind(&self) -> Kind {
        Kind::Switching
    }

    fn situation(&self) -> Situation {
        Situation::Colours(self.colours().to_vec())
    }

    fn move_count(&self) -> u64 {
        self.moves().len() as u64
    }

    fn nth_move(&self, index: u64) -> Option<Move> {
        self.moves()
            .get(usize::try_from(index).ok()?)
            .copied()
            .map(Move::Edge)
    }

    fn board(&self) -> Option<&Board> {
        Some(self.board())
    }

    fn with_points(&self, points: Vec<Point>) -> Option<GameState> {
        let board = Board::clone(self.board()).with_points(points);
        Some(Self::coloured(board, self.colours().to_vec(), self.to_move()).into())
    }

    fn started_by(&self, side: Side) -> Option<GameState> {
        Some(self.clone().with_to_move(side).into())
    }

    fn can_play_on(&self) -> bool {
        referee::can_play_on(self.red_has_joined(), self.colours())
    }

    fn check_size(&self, most: usize) -> Result<(), Message> {
        within("window-edge-limit", self.board().edge_count(), most)?;
        // Twice the edges, so that only vertices without any edge can break this limit.
        within("window-vertex-limit", self.board().vertex_count(), 2 * most)
    }

    fn copy_cost(&self) -> usize {
        9 + self.colours().len()
    }

    fn situations_at_least(&self, depth: usize) -> u64 {
        colourings(idle_edges(self), depth)
    }

    fn quick_previews(&self) -> Option<Vec<Preview>> {
        Some(previews(self))
    }
}

fn previews(position: &Position) -> Vec<Preview> {
    let mover = position.to_move();
    let lowest = |colour| Vec::from_iter(position.edges_of(colour).take(MOST_IN_LABEL + 1));
    let coloured = [lowest(Colour::Red), lowest(Colour::Green)];
    let mut finishing = finishing_moves(position, mover).into_iter().peekable();
    let preview = |edge: EdgeId| {
        let mut coloured = coloured.clone();
        let own = &mut coloured[mover as usize];
        own.insert(own.partition_point(|&it| it < edge), edge);
        Preview {
            choice: Move::Edge(edge),
            label: board_label(coloured.map(Vec::into_iter)),
            outcome: finishing.next_if_eq(&edge).map(|_| Outcome::Win(mover)),
        }
    };
    position.moves().into_iter().map(preview).collect()
}

/// The black edges that are neither at one terminal nor on one A–B path. However they are
/// coloured, the game goes on.
fn idle_edges(position: &Position) -> u64 {
    let network = position.reduced().network;
    let path = Adjacency::of(&network).shortest_path(network.terminals);
    let degrees = network.degrees();
    let [at_a, at_b] = network.terminals.map(|it| degrees[it as usize] as usize);
    // The path has one edge at each terminal.
    (network.edges.len() + 1).saturating_sub(path.len() + at_a.min(at_b)) as u64
}

/// The ways in which up to `depth` alternating moves can colour so many edges.
fn colourings(edges: u64, depth: usize) -> u64 {
    let (mut total, mut ways) = (1u64, 1u64);
    for made in 0..edges.min(depth as u64) {
        let movers_edges = made / 2 + 1;
        let Some(in_order) = ways.checked_mul(edges - made) else {
            break;
        };
        ways = in_order / movers_edges;
        total = total.saturating_add(ways);
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colourings_are_counted_once_whatever_their_order() {
        // Of four edges: none, 4 with one red, 12 with one of each, 12 with two red, and 6 full.
        let counts = [0, 1, 2, 3, 4, 9].map(|depth| colourings(4, depth));
        assert_eq!(counts, [1, 5, 17, 29, 35, 35]);
        assert!(colourings(1_000_000, usize::MAX) > 1_000_000_000);
    }
}
