//! The digraph cut into tiers, with every link between one tier and the next.

use crate::graph::{directed, longest_ways};

/// Vertices, bends and links together.
const MOST_PARTS: usize = 20_000;

/// The nodes are the vertices, and after them the bends.
pub(super) struct Tiers {
    vertex_count: usize,
    pub(super) tier_of: Vec<usize>,
    /// Each tier's nodes, from the top.
    pub(super) rows: Vec<Vec<usize>>,
    /// Each node's neighbours in the tier before its own.
    pub(super) before: Vec<Vec<usize>>,
    pub(super) after: Vec<Vec<usize>>,
    /// Each arc's nodes, from tail to head.
    pub(super) chains: Vec<Vec<usize>>,
}

impl Tiers {
    pub(super) fn new(size: usize, arcs: &[[usize; 2]]) -> Option<Self> {
        if size + arcs.len() > MOST_PARTS {
            return None;
        }
        let mut tier_of = longest_ways(&directed(size, arcs.iter().copied()))?;
        let links: usize = arcs.iter().map(|&[a, b]| tier_of[b] - tier_of[a]).sum();
        let bends = links - arcs.len();
        if size + bends + links > MOST_PARTS {
            return None;
        }

        let mut chains = Vec::new();
        for &[tail, head] in arcs {
            let mut chain = vec![tail];
            for tier in tier_of[tail] + 1..tier_of[head] {
                chain.push(tier_of.len());
                tier_of.push(tier);
            }
            chain.push(head);
            chains.push(chain);
        }
        let mut before = vec![Vec::new(); tier_of.len()];
        let mut after = before.clone();
        for link in chains.iter().flat_map(|chain| chain.windows(2)) {
            after[link[0]].push(link[1]);
            before[link[1]].push(link[0]);
        }
        let mut rows = vec![Vec::new(); tier_of.iter().max().map_or(0, |last| last + 1)];
        for (node, &tier) in tier_of.iter().enumerate() {
            rows[tier].push(node);
        }
        Some(Self {
            vertex_count: size,
            tier_of,
            rows,
            before,
            after,
            chains,
        })
    }

    pub(super) fn is_bend(&self, node: usize) -> bool {
        node >= self.vertex_count
    }

    pub(super) fn link_count(&self) -> usize {
        self.after.iter().map(Vec::len).sum()
    }
}
