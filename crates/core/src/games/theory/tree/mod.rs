//! The game tree of any of the games, unfolded only where someone looks.

mod layout;

use crate::games::{GameState, Move, Rules};

/// A strategy's move in a situation that the other move led to; `None` where it is not its turn.
type Chooser = Box<dyn Fn(&GameState, Option<Move>) -> Option<Move> + Send + Sync>;

/// Branches come this many at a time, since a heap may have billions.
const PAGE: u64 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(usize);

#[derive(Clone, Debug)]
pub struct Node {
    pub state: GameState,
    /// The vertex above, and the move that leads here from it.
    pub from: Option<(NodeId, Move)>,
    /// Moves from the root.
    pub tier: usize,
    /// Its arcs, unfolded or not.
    pub branches: u64,
    /// The one that a strategy leaves it.
    only: Option<Move>,
    /// In the order of their moves.
    children: Vec<NodeId>,
    paged: u64,
    open: bool,
}

pub struct Tree {
    nodes: Vec<Node>,
    chooser: Chooser,
}

impl Node {
    fn new(state: GameState, from: Option<(NodeId, Move)>, tier: usize, chooser: &Chooser) -> Self {
        let only = chooser(&state, from.map(|(_, previous)| previous));
        Self {
            branches: only.map_or_else(|| state.move_count(), |_| 1),
            only,
            state,
            from,
            tier,
            children: Vec::new(),
            paged: 0,
            open: false,
        }
    }

    /// Those on show.
    pub fn children(&self) -> &[NodeId] {
        if self.open { &self.children } else { &[] }
    }

    /// Branches that are not on show.
    pub fn hidden(&self) -> u64 {
        self.branches.saturating_sub(self.children().len() as u64)
    }
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(start: GameState) -> Self {
        Self::of_strategy(start, Box::new(|_, _| None))
    }

    /// One arc out of every vertex where the strategy's player moves, and all the replies.
    pub fn of_strategy(start: GameState, chooser: Chooser) -> Self {
        Self {
            nodes: vec![Node::new(start, None, 0, &chooser)],
            chooser,
        }
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    /// Shows a closed vertex's branches, or the next page of an open one's.
    pub fn open(&mut self, id: NodeId) {
        let node = &mut self.nodes[id.0];
        if !std::mem::replace(&mut node.open, true) && node.paged > 0 {
            return;
        }
        let page = node.paged..node.branches.min(node.paged + PAGE);
        node.paged = page.end;
        let moves: Vec<Move> = page
            .filter_map(|it| node.only.or_else(|| node.state.nth_move(it)))
            .collect();
        for choice in moves {
            self.child(id, choice);
        }
    }

    pub fn close(&mut self, id: NodeId) {
        self.nodes[id.0].open = false;
    }

    /// Shows every vertex down to this tier, and none beyond it.
    pub fn open_tiers(&mut self, depth: usize) {
        self.nodes.iter_mut().for_each(|node| node.open = false);
        let mut tier = vec![Self::ROOT];
        for _ in 0..depth {
            tier.iter().for_each(|&id| self.open(id));
            tier = self.children_of(&tier);
        }
    }

    /// How many vertices the tier after this one would show, given those on show in this one.
    pub fn size_after(&self, depth: usize) -> u64 {
        let tier = (0..depth).fold(vec![Self::ROOT], |tier, _| self.children_of(&tier));
        tier.iter()
            .map(|&id| self.node(id).branches.min(PAGE))
            .sum()
    }

    fn children_of(&self, tier: &[NodeId]) -> Vec<NodeId> {
        let children = tier.iter().flat_map(|&id| self.node(id).children());
        children.copied().collect()
    }

    /// Opens the tree along a play and gives its vertices from the root, as far as it is in it.
    pub fn follow(&mut self, play: &[Move]) -> Vec<NodeId> {
        let mut path = vec![Self::ROOT];
        for &choice in play {
            let at = path[path.len() - 1];
            if !self.node(at).open {
                self.open(at);
            }
            match self.child(at, choice) {
                Some(child) => path.push(child),
                None => break,
            }
        }
        path
    }

    fn child(&mut self, parent: NodeId, choice: Move) -> Option<NodeId> {
        let (node, from) = (self.node(parent), Some((parent, choice)));
        let found = node
            .children
            .binary_search_by_key(&from, |&it| self.node(it).from);
        let place = match found {
            Ok(place) => return Some(node.children[place]),
            Err(_) if node.only.is_some_and(|only| only != choice) => return None,
            Err(place) => place,
        };
        let child = Node::new(
            node.state.after(choice).ok()?,
            from,
            node.tier + 1,
            &self.chooser,
        );
        let id = NodeId(self.nodes.len());
        self.nodes.push(child);
        self.nodes[parent.0].children.insert(place, id);
        Some(id)
    }
}
