//! A board with some edges coloured, and a side to move.

use std::sync::Arc;

use petgraph::unionfind::UnionFind;
use serde::{Deserialize, Serialize};

use super::{Board, EdgeId, referee};
use crate::games::{Outcome, Rules, Side};
use crate::graph::{Network, groups};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colour {
    #[default]
    Black,
    Red,
    Green,
}

impl From<Side> for Colour {
    fn from(side: Side) -> Self {
        match side {
            Side::Red => Self::Red,
            Side::Green => Self::Green,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Position {
    board: Arc<Board>,
    colours: Vec<Colour>,
    to_move: Side,
    /// Kept up to date so that checking a move costs next to nothing, however long the game.
    red_groups: UnionFind<u32>,
}

/// A position as the theory sees it: red edges merged, green ones dropped, loops kept.
#[derive(Clone, Debug)]
pub struct Reduced {
    pub network: Network,
    /// For each edge of the network, the black edge that it stands for. Sorted.
    pub edge_ids: Vec<EdgeId>,
    /// For each vertex of the board, the vertex of the network that it was merged into.
    pub merged_into: Vec<u32>,
}

impl Reduced {
    /// Those of the edges that are black, as the network numbers them.
    pub fn indices(&self, edges: &[EdgeId]) -> Vec<usize> {
        let index = |edge| self.edge_ids.binary_search(edge).ok();
        edges.iter().filter_map(index).collect()
    }
}

impl Position {
    pub fn new(board: impl Into<Arc<Board>>, first: Side) -> Self {
        let board = board.into();
        let colours = vec![Colour::Black; board.edge_count()];
        Self::coloured(board, colours, first)
    }

    /// `colours` has an entry for each edge.
    pub fn coloured(board: impl Into<Arc<Board>>, colours: Vec<Colour>, to_move: Side) -> Self {
        let board = board.into();
        debug_assert_eq!(colours.len(), board.edge_count());
        let red = board
            .edge_ids()
            .filter(|edge| colours[edge.index()] == Colour::Red);
        let red_groups = groups(board.vertex_count(), red.map(|edge| board.ends(edge)));
        Self {
            board,
            colours,
            to_move,
            red_groups,
        }
    }

    pub fn with_to_move(mut self, side: Side) -> Self {
        self.to_move = side;
        self
    }

    /// After the move where there is one, and it is legal.
    pub fn after_any(&self, edge: Option<EdgeId>) -> Self {
        let after = edge.and_then(|edge| self.after(edge).ok());
        after.unwrap_or_else(|| self.clone())
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn colours(&self) -> &[Colour] {
        &self.colours
    }

    pub fn colour(&self, edge: EdgeId) -> Colour {
        self.colours[edge.index()]
    }

    pub fn edges_of(&self, colour: Colour) -> impl Iterator<Item = EdgeId> {
        self.board
            .edge_ids()
            .filter(move |&edge| self.colour(edge) == colour)
    }

    pub fn red_has_joined(&self) -> bool {
        let [a, b] = self.board.terminals();
        self.red_groups.equiv(a, b)
    }

    /// The board less its green edges, on which A–B paths are counted, and the id of each edge.
    pub fn open_network(&self) -> (Network, Vec<EdgeId>) {
        let open = |edge: &EdgeId| self.colour(*edge) != Colour::Green;
        let edge_ids: Vec<EdgeId> = self.board.edge_ids().filter(open).collect();
        let network = Network {
            size: self.board.vertex_count(),
            edges: edge_ids.iter().map(|&edge| self.board.ends(edge)).collect(),
            terminals: self.board.terminals(),
        };
        (network, edge_ids)
    }

    pub fn reduced(&self) -> Reduced {
        let mut numbers = vec![None; self.board.vertex_count()];
        let mut size = 0;
        let mut number = |vertex| {
            *numbers[self.red_groups.find(vertex) as usize].get_or_insert_with(|| {
                size += 1;
                size - 1
            })
        };
        let merged_into: Vec<u32> = (0..self.board.vertex_count() as u32)
            .map(&mut number)
            .collect();
        let merge = |ends: [u32; 2]| ends.map(|end| merged_into[end as usize]);
        let edge_ids: Vec<EdgeId> = self.edges_of(Colour::Black).collect();
        let network = Network {
            size: size as usize,
            edges: edge_ids
                .iter()
                .map(|&edge| merge(self.board.ends(edge)))
                .collect(),
            terminals: merge(self.board.terminals()),
        };
        Reduced {
            network,
            edge_ids,
            merged_into,
        }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.to_move == other.to_move
            && self.colours == other.colours
            && (Arc::ptr_eq(&self.board, &other.board) || self.board == other.board)
    }
}

impl Rules for Position {
    type Move = EdgeId;

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        referee::winner(self.board.network(), &self.colours, &self.red_groups).map(Outcome::Win)
    }

    fn moves(&self) -> Vec<EdgeId> {
        match self.outcome() {
            Some(_) => Vec::new(),
            None => self.edges_of(Colour::Black).collect(),
        }
    }

    /// Moves after Green's cut are legal, for those who play to the last edge.
    fn play(&mut self, edge: EdgeId) -> Result<(), Message> {
        match self.colours.get(edge.index()) {
            None => {
                return Err(msg!(
                    "no-such-edge",
                    edge = edge.number(),
                    count = self.colours.len()
                ));
            }
            Some(Colour::Red | Colour::Green) => {
                return Err(msg!("edge-taken", edge = edge.number()));
            }
            Some(Colour::Black) if self.red_has_joined() => return Err(msg!("game-is-over")),
            Some(Colour::Black) => {}
        }
        self.colours[edge.index()] = self.to_move.into();
        if self.to_move == Side::Red {
            let [from, to] = self.board.ends(edge);
            self.red_groups.union(from, to);
        }
        self.to_move = self.to_move.other();
        Ok(())
    }
}
