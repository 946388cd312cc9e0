//! The game tree of any of the games, unfolded only where someone looks.

use super::{Game, GameState, Move};

/// Branches come this many at a time, since a heap may have billions.
const PAGE: u64 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(usize);

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) state: GameState,
    /// The vertex above, and the move that leads here from it.
    pub(crate) from: Option<(NodeId, Move)>,
    /// Moves from the root.
    pub(crate) tier: usize,
    /// Legal moves, unfolded or not.
    pub(crate) branches: u64,
    /// In the order of their moves.
    children: Vec<NodeId>,
    paged: u64,
    open: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
}

/// Where to draw a vertex: its tier is its row. Vertices of one tier are a column or more apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed {
    pub(crate) id: NodeId,
    pub(crate) column: f64,
}

impl Node {
    fn new(state: GameState, from: Option<(NodeId, Move)>, tier: usize) -> Self {
        Self {
            branches: state.move_count(),
            state,
            from,
            tier,
            children: Vec::new(),
            paged: 0,
            open: false,
        }
    }

    /// Those on show.
    pub(crate) fn children(&self) -> &[NodeId] {
        if self.open { &self.children } else { &[] }
    }

    /// Branches that are not on show.
    pub(crate) fn hidden(&self) -> u64 {
        self.branches.saturating_sub(self.children().len() as u64)
    }
}

impl Tree {
    pub(crate) const ROOT: NodeId = NodeId(0);

    pub(crate) fn new(start: GameState) -> Self {
        Self {
            nodes: vec![Node::new(start, None, 0)],
        }
    }

    pub(crate) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }

    /// Shows a closed vertex's branches, or the next page of an open one's.
    pub(crate) fn open(&mut self, id: NodeId) {
        let node = &mut self.nodes[id.0];
        if !std::mem::replace(&mut node.open, true) && node.paged > 0 {
            return;
        }
        let page = node.paged..node.branches.min(node.paged + PAGE);
        node.paged = page.end;
        let moves: Vec<Move> = page.filter_map(|it| node.state.nth_move(it)).collect();
        for choice in moves {
            self.child(id, choice);
        }
    }

    pub(crate) fn close(&mut self, id: NodeId) {
        self.nodes[id.0].open = false;
    }

    /// Opens the tree along a play and gives its vertices from the root, as far as it is legal.
    pub(crate) fn follow(&mut self, play: &[Move]) -> Vec<NodeId> {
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
            Err(place) => place,
        };
        let child = Node::new(node.state.after(choice).ok()?, from, node.tier + 1);
        let id = NodeId(self.nodes.len());
        self.nodes.push(child);
        self.nodes[parent.0].children.insert(place, id);
        Some(id)
    }

    /// The vertices on show, tier by tier. Each family is centred under its parent, and pushed to
    /// the right where the last one is in its way; the root is in column 0.
    pub(crate) fn layout(&self) -> Vec<Placed> {
        let mut placed = vec![Placed {
            id: Self::ROOT,
            column: 0.0,
        }];
        let mut next = 0;
        while let Some(&parent) = placed.get(next) {
            next += 1;
            let node = self.node(parent.id);
            let mut column = parent.column - (node.children().len() as f64 - 1.0) / 2.0;
            let last = placed[placed.len() - 1];
            if self.node(last.id).tier > node.tier {
                column = column.max(last.column + 1.5);
            }
            for &id in node.children() {
                placed.push(Placed { id, column });
                column += 1.0;
            }
        }
        placed
    }
}
