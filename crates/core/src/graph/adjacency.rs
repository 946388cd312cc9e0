//! The edges at each vertex of a network, packed into one array.

use super::Network;

/// The distance of a vertex that cannot be reached.
pub const FAR: u32 = u32::MAX;

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exit {
    pub edge: u32,
    pub to: u32,
}

impl Exit {
    /// Stands where there is no edge, as above a root.
    pub const NONE: Self = Self {
        edge: u32::MAX,
        to: 0,
    };
}

/// Loops are left out, since they lead nowhere.
#[derive(Clone, Debug)]
pub struct Adjacency {
    starts: Vec<u32>,
    exits: Vec<Exit>,
}

impl Adjacency {
    pub fn of(network: &Network) -> Self {
        Self::new(network.size, network.edges.iter().copied().enumerate())
    }

    /// `edges` gives each edge's index and ends. A vertex lists its exits in that order.
    pub fn new(size: usize, edges: impl Iterator<Item = (usize, [u32; 2])> + Clone) -> Self {
        let edges = edges.filter(|(_, [from, to])| from != to);
        // Shifted by one place, so that filling the exits leaves each start where it belongs.
        let mut starts = vec![0; size + 2];
        for (_, [from, to]) in edges.clone() {
            starts[from as usize + 2] += 1;
            starts[to as usize + 2] += 1;
        }
        for vertex in 2..starts.len() {
            starts[vertex] += starts[vertex - 1];
        }
        let mut exits = vec![Exit::default(); starts[size + 1] as usize];
        for (edge, [one, other]) in edges {
            for (from, to) in [(one, other), (other, one)] {
                let free = &mut starts[from as usize + 1];
                let edge = edge as u32;
                exits[*free as usize] = Exit { edge, to };
                *free += 1;
            }
        }
        starts.pop();
        Self { starts, exits }
    }

    pub fn size(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn exits(&self, vertex: u32) -> &[Exit] {
        let vertex = vertex as usize;
        &self.exits[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    /// How many edges each vertex is from `source`, on routes that enter only `passable` vertices.
    pub fn distances(&self, source: u32, passable: impl Fn(u32) -> bool) -> Vec<u32> {
        let mut distances = vec![FAR; self.size()];
        distances[source as usize] = 0;
        let mut queue = Vec::with_capacity(self.size());
        queue.push(source);
        let mut next = 0;
        while let Some(&vertex) = queue.get(next) {
            next += 1;
            for &Exit { to, .. } in self.exits(vertex) {
                if distances[to as usize] == FAR && passable(to) {
                    distances[to as usize] = distances[vertex as usize] + 1;
                    queue.push(to);
                }
            }
        }
        distances
    }

    /// The edges of a shortest path, in order; empty where there is none.
    pub fn shortest_path(&self, [from, to]: [u32; 2]) -> Vec<usize> {
        let distances = self.distances(to, |_| true);
        let nearer = |vertex: u32| {
            let mut exits = self.exits(vertex).iter();
            exits.find(|exit| distances[exit.to as usize] < distances[vertex as usize])
        };
        std::iter::successors(nearer(from), |exit| nearer(exit.to))
            .map(|exit| exit.edge as usize)
            .collect()
    }
}
