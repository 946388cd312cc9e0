//! A largest union of two forests, built by offering it one edge at a time.
//!
//! This is matroid partition with the breadth-first labelling of Roskind and Tarjan. A search that
//! fails has found a *clump*: a vertex set with two disjoint spanning trees. The clump is merged
//! into one vertex, so all failed searches together look at each edge once.

mod batch;
mod owners;

use petgraph::unionfind::UnionFind;

use super::forest::Forest;
use super::order::easy_order;
use crate::graph::Network;

/// Labels spent on single searches before the rest go in as a batch. Only large boards need so many.
const PATIENCE: usize = 500_000;

/// An edge that a search has labelled.
#[derive(Clone, Copy)]
struct Label {
    edge: u32,
    /// The place in the queue of the edge that could take this one's place in its forest.
    pushed_by: u32,
}

#[derive(Clone)]
pub(super) struct Packing {
    size: usize,
    ends: Vec<[u32; 2]>,
    /// For each edge, the forest that holds it.
    homes: Vec<Option<u8>>,
    forests: [Forest; 2],
    clumps: UnionFind<u32>,
    /// The last search: the offered edge, then every edge labelled.
    queue: Vec<Label>,
    path: Vec<u32>,
}

impl Packing {
    /// Knows the network's edges by their indices, and has been offered none of them.
    pub(super) fn empty(network: &Network) -> Self {
        let room = network.edges.len() + 2;
        let (mut ends, mut homes) = (Vec::with_capacity(room), Vec::with_capacity(room));
        ends.extend_from_slice(&network.edges);
        homes.resize(ends.len(), None);
        let clumps = UnionFind::new(network.size);
        Self {
            size: network.size,
            ends,
            homes,
            forests: [(); 2].map(|()| Forest::new(&clumps)),
            clumps,
            queue: Vec::with_capacity(room),
            path: Vec::with_capacity(network.size),
        }
    }

    pub(super) fn of(network: &Network) -> Self {
        Self::with_patience(network, PATIENCE)
    }

    pub(super) fn with_patience(network: &Network, mut patience: usize) -> Self {
        let mut packing = Self::empty(network);
        let mut crowded = easy_order(network);
        crowded.retain(|&edge| !packing.place(edge as usize));
        // A grid leaves about this many, and its searches are cheaper than a batch.
        let few = network.edges.len().isqrt();
        while crowded.len() > few {
            let offered = packing.offer_while_cheap(&crowded, patience);
            crowded.drain(..offered);
            if crowded.len() > few {
                crowded = packing.repack(&crowded);
            }
            // A batch leaves some edges out, so single searches must be allowed to finish.
            patience = patience.saturating_mul(4);
        }
        for edge in crowded {
            packing.offer(edge as usize);
        }
        packing
    }

    /// Stops once the searches that succeed have labelled `patience` edges, and says how many
    /// edges were offered. Those that fail pay for themselves by merging.
    fn offer_while_cheap(&mut self, edges: &[u32], mut patience: usize) -> usize {
        for (offered, &edge) in edges.iter().enumerate() {
            if patience == 0 {
                return offered;
            }
            if self.offer(edge as usize) {
                patience = patience.saturating_sub(self.queue.len());
            }
        }
        edges.len()
    }

    /// Offers new edges in this order while that is cheap. After that, those that need no search go
    /// first: along a path, each edge would otherwise push the next aside by a walk round the board.
    pub(super) fn offer_roughly_in_order(&mut self, edges: Vec<[u32; 2]>) {
        let (mut walked, mut crowded) = (0, Vec::new());
        for ends in edges {
            let edge = self.new_edge(ends);
            if walked < PATIENCE {
                self.path.clear();
                if self.offer(edge) {
                    walked += self.path.len();
                }
            } else if !self.place(edge) {
                crowded.push(edge);
            }
        }
        for edge in crowded {
            self.offer(edge);
        }
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn ends(&self) -> &[[u32; 2]] {
        &self.ends
    }

    pub(super) fn home(&self, edge: usize) -> Option<usize> {
        self.homes[edge].map(usize::from)
    }

    /// For each forest, the tree of each vertex.
    pub(super) fn trees(&self) -> [Vec<u32>; 2] {
        self.forests.each_ref().map(Forest::trees)
    }

    /// For each vertex, the one that stands for its clump.
    pub(super) fn clumps(&self) -> Vec<u32> {
        self.clumps.clone().into_labeling()
    }

    /// The clumps that hold the two ends of an edge.
    pub(super) fn clumps_at(&mut self, edge: usize) -> [u32; 2] {
        self.ends[edge].map(|end| self.clumps.find_mut(end))
    }

    /// Makes one more edge known, without offering it.
    pub(super) fn new_edge(&mut self, ends: [u32; 2]) -> usize {
        self.ends.push(ends);
        self.homes.push(None);
        self.ends.len() - 1
    }

    /// Takes the edge in if the forests can make room, and merges the clump in its way if not.
    pub(super) fn offer(&mut self, edge: usize) -> bool {
        let accepted = self.try_fit(edge);
        if !accepted {
            self.merge_circuit();
        }
        accepted
    }

    /// Takes the edge in if the forests can make room. If not, `circuit` tells why.
    pub(super) fn try_fit(&mut self, edge: usize) -> bool {
        self.try_fit_for(edge, None)
    }

    /// The same, but `leaving` may lose its home to make the room.
    pub(super) fn try_fit_for(&mut self, edge: usize, leaving: Option<usize>) -> bool {
        self.queue.clear();
        let [from, to] = self.clumps_at(edge);
        from != to && (self.place(edge) || self.search(edge, leaving))
    }

    /// After a refusal: the edges between clumps whose removal would have made room.
    pub(super) fn circuit(&self) -> impl Iterator<Item = usize> {
        self.queue.iter().skip(1).map(|label| label.edge as usize)
    }

    pub(super) fn merge_circuit(&mut self) {
        let Some(offered) = self.queue.first() else {
            return;
        };
        for label in &self.queue {
            let [from, to] = self.ends[label.edge as usize];
            self.clumps.union(from, to);
        }
        let clump = self.clumps.find_mut(self.ends[offered.edge as usize][0]);
        for forest in &mut self.forests {
            forest.collapse_reached(clump);
        }
    }

    /// Puts the edge where it closes no cycle, if there is such a forest.
    fn place(&mut self, edge: usize) -> bool {
        let ends = self.ends[edge];
        let home = self.forests.iter_mut().position(|it| !it.joins(ends));
        home.inspect(|&home| self.put(edge, home, None)).is_some()
    }

    fn put(&mut self, edge: usize, home: usize, replacing: Option<u32>) {
        let ends = self.clumps_at(edge);
        self.forests[home].add(edge as u32, ends, replacing, &mut self.clumps);
        self.homes[edge] = Some(home as u8);
    }

    /// Looks for a shortest chain of edges, each pushing the next out of its forest, whose last
    /// fits into the other forest as it stands, or is `leaving`.
    fn search(&mut self, offered: usize, leaving: Option<usize>) -> bool {
        let [start, _] = self.clumps_at(offered);
        for forest in &mut self.forests {
            forest.start_search(start);
        }
        self.queue.push(Label {
            edge: offered as u32,
            pushed_by: 0,
        });
        let mut next = 0;
        while let Some(&Label { edge, .. }) = self.queue.get(next) {
            let ends = self.clumps_at(edge as usize);
            for forest in 0..2 {
                if self.home(edge as usize) != Some(forest)
                    && self.label_cycle(next, ends, forest, leaving)
                {
                    self.shift_chain(1 - forest, leaving);
                    return true;
                }
            }
            next += 1;
        }
        false
    }

    /// Labels what is new on the cycle that a queued edge closes in a forest, and stops at an
    /// edge that fits into the other one, or is `leaving`.
    fn label_cycle(
        &mut self,
        queued: usize,
        ends: [u32; 2],
        forest: usize,
        leaving: Option<usize>,
    ) -> bool {
        // One end is always reached already, because labels spread outwards from the start.
        self.path.clear();
        for end in ends {
            self.forests[forest].reach(end, &mut self.path, &mut self.clumps);
        }
        self.path.iter().any(|&edge| {
            self.queue.push(Label {
                edge,
                pushed_by: queued as u32,
            });
            leaving == Some(edge as usize)
                || !self.forests[1 - forest].joins(self.ends[edge as usize])
        })
    }

    /// Works from the far end: on a shortest chain, that leaves the earlier cycles as they were.
    fn shift_chain(&mut self, mut home: usize, leaving: Option<usize>) {
        let (mut at, mut replacing) = (self.queue.len() - 1, None);
        loop {
            let Label { edge, pushed_by } = self.queue[at];
            let vacated = self.home(edge as usize);
            if leaving == Some(edge as usize) {
                self.homes[edge as usize] = None;
            } else {
                self.put(edge as usize, home, replacing);
            }
            let Some(vacated) = vacated else { return };
            (at, home, replacing) = (pushed_by as usize, vacated, Some(edge));
        }
    }
}
