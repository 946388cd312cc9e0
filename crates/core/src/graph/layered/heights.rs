//! Gives each node a height near its neighbours', keeping the order and the gaps of its tier.

use super::tiers::Tiers;

const ROUNDS: usize = 24;
/// By how many of the two nodes are bends, which need less room than vertices.
const GAPS: [f64; 3] = [1.0, 0.6, 0.25];
/// Likewise for a link. Long arcs pull hardest, so that they run straight.
const PULLS: [f64; 3] = [1.0, 2.0, 8.0];

pub(super) fn straighten(tiers: &Tiers) -> Vec<f64> {
    let bends = |one, other| usize::from(tiers.is_bend(one)) + usize::from(tiers.is_bend(other));
    // How far below the top of its tier each node is, where the tier is packed tight.
    let mut depths = vec![0.0; tiers.tier_of.len()];
    let mut heights = depths.clone();
    for row in &tiers.rows {
        for pair in row.windows(2) {
            depths[pair[1]] = depths[pair[0]] + GAPS[bends(pair[0], pair[1])];
        }
        let middle = row.last().map_or(0.0, |&last| depths[last] / 2.0);
        for &node in row {
            heights[node] = middle - depths[node];
        }
    }

    for _ in 0..ROUNDS {
        for row in tiers.rows.iter().chain(tiers.rows.iter().rev()) {
            let wish = |&node: &usize| {
                // A faint pull to where it is holds a vertex that has no arcs.
                let mut wish = Block::one(heights[node] + depths[node], 1e-3);
                for &other in tiers.before[node].iter().chain(&tiers.after[node]) {
                    wish.pull(heights[other] + depths[node], PULLS[bends(node, other)]);
                }
                wish
            };
            let tops = never_rising(row.iter().map(wish));
            for (&node, top) in row.iter().zip(tops) {
                heights[node] = top - depths[node];
            }
        }
    }

    let low = heights.iter().copied().fold(f64::INFINITY, f64::min);
    let high = heights.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    heights.iter().map(|it| it - (low + high) / 2.0).collect()
}

/// Nodes that touch, and so move as one.
struct Block {
    count: usize,
    weight: f64,
    weighted_sum: f64,
}

impl Block {
    fn one(wanted: f64, weight: f64) -> Self {
        Self {
            count: 1,
            weight,
            weighted_sum: wanted * weight,
        }
    }

    fn pull(&mut self, wanted: f64, weight: f64) {
        self.weight += weight;
        self.weighted_sum += wanted * weight;
    }

    fn level(&self) -> f64 {
        self.weighted_sum / self.weight
    }
}

/// The nearest sequence to the wishes that never rises, by pooling adjacent violators.
fn never_rising(wishes: impl Iterator<Item = Block>) -> Vec<f64> {
    let mut blocks: Vec<Block> = Vec::new();
    for mut block in wishes {
        while let Some(above) = blocks.pop_if(|above| above.level() < block.level()) {
            block.pull(above.level(), above.weight);
            block.count += above.count;
        }
        blocks.push(block);
    }
    let levels = |block: &Block| std::iter::repeat_n(block.level(), block.count);
    blocks.iter().flat_map(levels).collect()
}
