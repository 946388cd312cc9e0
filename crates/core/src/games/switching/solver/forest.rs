//! One rooted forest whose edges can be exchanged, and the part of it that a search has reached.

use petgraph::unionfind::UnionFind;

use crate::graph::adjacency::Exit;

const NO_EDGE: u32 = Exit::NONE.edge;

#[derive(Clone, Copy)]
struct Node {
    up: Exit,
    /// The last search that reached this vertex.
    reached_in: u32,
    /// The last climb that passed it.
    climbed_in: u32,
}

/// Its vertices are clumps, each known by its representative in the `clumps` that methods are given.
#[derive(Clone)]
pub(super) struct Forest {
    nodes: Vec<Node>,
    /// An exchange keeps each tree's vertices, so trees only ever merge.
    trees: UnionFind<u32>,
    search: u32,
    climb: u32,
    /// The reached vertices form a subtree, and this is the one nearest to the root.
    top: u32,
}

impl Forest {
    /// Each clump is a tree of its own.
    pub(super) fn new(clumps: &UnionFind<u32>) -> Self {
        let root = Node {
            up: Exit::NONE,
            reached_in: 0,
            climbed_in: 0,
        };
        Self {
            nodes: vec![root; clumps.len()],
            trees: clumps.clone(),
            search: 0,
            climb: 0,
            top: 0,
        }
    }

    pub(super) fn joins(&mut self, [from, to]: [u32; 2]) -> bool {
        self.trees.find_mut(from) == self.trees.find_mut(to)
    }

    pub(super) fn trees(&self) -> Vec<u32> {
        self.trees.clone().into_labeling()
    }

    /// The edge from a clump to its parent.
    pub(super) fn up(&self, clump: u32) -> Exit {
        self.nodes[clump as usize].up
    }

    /// Hangs a root under a vertex of another tree. False if the edge leads into its own.
    pub(super) fn hang(&mut self, root: u32, up: Exit) -> bool {
        let joins_two_trees = self.trees.union(root, up.to);
        if joins_two_trees {
            self.node(root).up = up;
        }
        joins_two_trees
    }

    fn node(&mut self, vertex: u32) -> &mut Node {
        &mut self.nodes[vertex as usize]
    }

    fn parent(&self, vertex: u32, clumps: &mut UnionFind<u32>) -> Option<u32> {
        let up = self.nodes[vertex as usize].up;
        (up.edge != NO_EDGE).then(|| clumps.find_mut(up.to))
    }

    /// Adds an edge, either in place of one on the cycle that it closes, or between two trees.
    pub(super) fn add(
        &mut self,
        edge: u32,
        ends: [u32; 2],
        replacing: Option<u32>,
        clumps: &mut UnionFind<u32>,
    ) {
        if replacing.is_none() {
            self.trees.union(ends[0], ends[1]);
        }
        let last = replacing.unwrap_or(NO_EDGE);
        // Both ends climb in step, so the cost is that of the shorter way to the edge or to a root.
        let (mut climbers, mut side) = (ends, 0);
        while self.node(climbers[side]).up.edge != last {
            climbers[side] = self
                .parent(climbers[side], clumps)
                .unwrap_or(climbers[side]);
            side = 1 - side;
        }
        let (mut vertex, mut up) = (
            ends[side],
            Exit {
                edge,
                to: ends[1 - side],
            },
        );
        loop {
            let old = std::mem::replace(&mut self.node(vertex).up, up);
            if old.edge == last {
                return;
            }
            up = Exit {
                edge: old.edge,
                to: vertex,
            };
            vertex = clumps.find_mut(old.to);
        }
    }

    pub(super) fn start_search(&mut self, vertex: u32) {
        self.search += 1;
        self.top = vertex;
        self.node(vertex).reached_in = self.search;
    }

    fn is_reached(&self, vertex: u32) -> bool {
        self.nodes[vertex as usize].reached_in == self.search
    }

    /// Grows the reached subtree out to a vertex of the same tree, and appends the new edges to
    /// `path`, nearest first. The cost follows their number, not the depth of the tree.
    pub(super) fn reach(&mut self, vertex: u32, path: &mut Vec<u32>, clumps: &mut UnionFind<u32>) {
        if self.is_reached(vertex) {
            return;
        }
        let meeting = self.meeting_point(vertex, clumps);
        if !self.is_reached(meeting) {
            self.mark_between(self.top, meeting, path, clumps);
            self.top = meeting;
            self.node(meeting).reached_in = self.search;
        }
        let start = path.len();
        self.mark_between(vertex, meeting, path, clumps);
        path[start..].reverse();
    }

    fn mark_between(
        &mut self,
        mut vertex: u32,
        ancestor: u32,
        path: &mut Vec<u32>,
        clumps: &mut UnionFind<u32>,
    ) {
        while vertex != ancestor {
            self.node(vertex).reached_in = self.search;
            let up = self.node(vertex).up;
            path.push(up.edge);
            vertex = clumps.find_mut(up.to);
        }
    }

    /// The first ancestor of `vertex` that is reached, or is an ancestor of the reached subtree.
    fn meeting_point(&mut self, vertex: u32, clumps: &mut UnionFind<u32>) -> u32 {
        if self.climb == u32::MAX {
            self.climb = 0;
            self.nodes.iter_mut().for_each(|node| node.climbed_in = 0);
        }
        self.climb += 1;
        let climb = self.climb;
        self.node(vertex).climbed_in = climb;
        let mut climbers = [vertex, self.top];
        loop {
            for climber in &mut climbers {
                if let Some(parent) = self.parent(*climber, clumps) {
                    if self.is_reached(parent) || self.node(parent).climbed_in == climb {
                        return parent;
                    }
                    self.node(parent).climbed_in = climb;
                    *climber = parent;
                }
            }
        }
    }

    /// The reached subtree has become the single vertex `clump`.
    pub(super) fn collapse_reached(&mut self, clump: u32) {
        self.node(clump).up = self.node(self.top).up;
    }
}
