//! What a walk over a game needs: a key for each situation, its moves one at a time, and a limit.

use serde::{Deserialize, Serialize};

use super::digraph::{MAX_SITUATIONS, SituationId};
use super::nim::Take;
use super::switching::{Colour, EdgeId};
use super::{Game, GameState, Move};
use crate::text::{Message, msg, printable};

/// How many items a label has room for.
pub(super) const SHOWN: usize = 12;

/// What lies on the table, whoever is to move and however it came about.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Situation {
    Colours(Vec<Colour>),
    Heaps(Vec<u32>),
    At(SituationId),
}

impl GameState {
    pub fn situation(&self) -> Situation {
        match self {
            Self::Switching(position) => Situation::Colours(position.colours().to_vec()),
            Self::Nim(heaps) => Situation::Heaps(heaps.sizes().to_vec()),
            Self::Digraph(token) => Situation::At(token.at()),
        }
    }

    /// Short and the same in every language: `3-4-5`, a situation's name, or `+3 ×1` where edge 3
    /// is red and edge 1 green.
    pub fn label(&self) -> String {
        match self {
            Self::Switching(position) => {
                board_label([Colour::Red, Colour::Green].map(|it| position.edges_of(it)))
            }
            Self::Nim(heaps) => heaps_label(heaps.sizes().iter().copied()),
            Self::Digraph(token) => printable(token.digraph().name(token.at())),
        }
    }

    /// A move of this game, as briefly: an edge's number, `−3`, `2: −3` for heap 2, or a name.
    pub fn move_label(&self, choice: Move) -> String {
        match choice {
            Move::Edge(edge) => edge.number().to_string(),
            Move::Take(take) if self.has_one_heap() => format!("−{}", take.count),
            Move::Take(take) => format!("{}: −{}", take.heap + 1, take.count),
            Move::Step(to) => match self {
                Self::Digraph(token) => printable(token.digraph().name(to)),
                Self::Switching(_) | Self::Nim(_) => "?".to_owned(),
            },
        }
    }

    /// If so, a take need not name its heap.
    pub fn has_one_heap(&self) -> bool {
        match self {
            Self::Nim(heaps) => heaps.sizes().len() == 1,
            Self::Switching(_) | Self::Digraph(_) => false,
        }
    }

    /// The length of `moves()` without the list, which for a heap may be billions long.
    pub fn move_count(&self) -> u64 {
        match self {
            Self::Switching(position) => position.moves().len() as u64,
            Self::Nim(heaps) => {
                let counts = |&size| u64::from(heaps.rules().counts_up_to(size));
                heaps.sizes().iter().map(counts).sum()
            }
            Self::Digraph(token) => token.digraph().arcs(token.at()).len() as u64,
        }
    }

    /// `moves()[index]` without the list.
    pub fn nth_move(&self, mut index: u64) -> Option<Move> {
        let place = usize::try_from(index).unwrap_or(usize::MAX);
        match self {
            Self::Switching(position) => position.moves().get(place).copied().map(Move::Edge),
            Self::Nim(heaps) => heaps.live().find_map(|(heap, size)| {
                let here = u64::from(heaps.rules().counts_up_to(size));
                if index >= here {
                    index -= here;
                    return None;
                }
                let count = heaps.rules().count(index as u32);
                Some(Move::Take(Take { heap, count }))
            }),
            Self::Digraph(token) => {
                let arcs = token.digraph().arcs(token.at());
                arcs.get(place).copied().map(Move::Step)
            }
        }
    }

    /// `moves()` without the list.
    pub fn each_move(&self) -> impl Iterator<Item = Move> {
        (0..).map_while(|index| self.nth_move(index))
    }
}

pub(super) fn board_label([red, green]: [impl Iterator<Item = EdgeId>; 2]) -> String {
    let marked = |mark| move |edge: EdgeId| format!("{mark}{}", edge.number());
    abridged(red.map(marked('+')).chain(green.map(marked('×'))), " ")
}

pub(super) fn heaps_label(sizes: impl Iterator<Item = u32>) -> String {
    abridged(sizes.map(|size| size.to_string()), "-")
}

/// The first few items with `between` between them; a dot for none.
pub fn abridged(mut items: impl Iterator<Item = String>, between: &str) -> String {
    let mut shown: Vec<String> = items.by_ref().take(SHOWN).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    if shown.is_empty() {
        return "·".to_owned();
    }
    shown.join(between)
}

pub fn too_many_situations(limit: usize) -> Message {
    msg!("too-many-situations", limit = limit)
}

/// Bounds the moves that a walk tries, since a few situations can have billions between them.
pub struct Budget {
    limit: usize,
    spent: usize,
}

impl Budget {
    /// Trying a move copies the state, so larger states are allowed fewer.
    pub fn for_game(start: &GameState) -> Self {
        let cost = match start {
            GameState::Switching(position) => 9 + position.colours().len(),
            GameState::Nim(heaps) => 9 + heaps.sizes().len(),
            GameState::Digraph(_) => 2,
        };
        Self {
            limit: 100 * MAX_SITUATIONS / cost,
            spent: 0,
        }
    }

    pub fn spend(&mut self) -> Result<(), Message> {
        self.spent += 1;
        self.allows(self.spent)
    }

    /// Refuses a walk that tries so many moves in all.
    pub fn allows(&self, moves: usize) -> Result<(), Message> {
        if moves > self.limit {
            return Err(msg!("too-many-moves", limit = self.limit));
        }
        Ok(())
    }
}
