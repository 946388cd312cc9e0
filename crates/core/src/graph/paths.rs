//! Counts and lists the simple A–B paths. Parallel edges make different paths.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::adjacency::{Adjacency, Exit, FAR};
use super::bridges::relevant_edges;
use super::{Network, membership};

/// Edges looked at before a count gives up: a few hundredths of a second.
const WORK: usize = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathCount {
    pub count: u64,
    /// Otherwise there are `count` paths or more.
    pub exact: bool,
}

/// Counts up to `cap` paths, with bounded work.
pub fn count_paths(network: &Network, cap: u64) -> PathCount {
    let at_least = forward_paths(network);
    let mut count = 0;
    let exact = at_least <= cap
        && visit_paths(network, WORK, |_| {
            count += 1;
            count <= cap
        });
    PathCount {
        count: count.max(at_least).min(cap),
        exact,
    }
}

/// Shows `visit` each path while it answers true and `work` lasts. True if it saw them all.
pub fn visit_paths(
    network: &Network,
    mut work: usize,
    mut visit: impl FnMut(&[Exit]) -> bool,
) -> bool {
    let [a, b] = network.terminals;
    if a == b {
        return visit(&[]);
    }
    let adjacency = relevant_adjacency(network);
    let mut on_path = vec![false; network.size];
    let mut path: Vec<Exit> = Vec::new();
    // Each untried exit, with the length of the path that it continues.
    let mut untried: Vec<(usize, Exit)> =
        adjacency.exits(a).iter().map(|&exit| (0, exit)).collect();
    on_path[a as usize] = true;
    while let Some((length, step)) = untried.pop() {
        for left in path.drain(length..) {
            on_path[left.to as usize] = false;
        }
        path.push(step);
        let mut cost = 1;
        if step.to == b {
            cost += path.len();
            if !visit(&path) {
                return false;
            }
        } else {
            on_path[step.to as usize] = true;
            let free = |vertex: u32| !on_path[vertex as usize];
            let exits = adjacency.exits(step.to).iter().filter(|exit| free(exit.to));
            // Every step taken can still reach B, so a lone exit needs no check.
            let distances = exits.clone().nth(1).map(|_| adjacency.distances(b, free));
            let leads_on = |exit: &&Exit| {
                distances
                    .as_ref()
                    .is_none_or(|it| it[exit.to as usize] != FAR)
            };
            untried.extend(exits.filter(leads_on).map(|&exit| (path.len(), exit)));
            cost += distances.map_or(0, |_| network.edges.len());
        }
        match work.checked_sub(cost) {
            Some(left) => work = left,
            None => return untried.is_empty(),
        }
    }
    true
}

/// The `most` shortest paths, shortest first, each as its edges in order from A.
pub fn list_paths(network: &Network, most: usize) -> Vec<Vec<usize>> {
    let [a, b] = network.terminals;
    let adjacency = relevant_adjacency(network);
    // The beginnings of paths, as a tree: each is a step and the index of the beginning before it.
    let mut steps = vec![(Exit { edge: 0, to: a }, 0)];
    // Best first by the length of the shortest completion, and the newest among equals.
    let mut frontier = BinaryHeap::from([(Reverse(0), 0)]);
    let mut paths = Vec::new();
    while paths.len() < most
        && let Some((_, mut last)) = frontier.pop()
    {
        let mut path: Vec<Exit> = std::iter::successors(Some(last), |&at| Some(steps[at].1))
            .take_while(|&at| at != 0)
            .map(|at| steps[at].0)
            .collect();
        path.reverse();
        let passed = path.iter().map(|step| step.to).chain([a]);
        let mut on_path = membership(network.size, passed.map(|it| it as usize));
        let mut tip = steps[last].0.to;
        // Every beginning can still reach B, so a lone exit needs no search.
        while tip != b
            && let Some(exit) = lone_exit(&adjacency, tip, &on_path)
        {
            steps.push((exit, last));
            (last, tip) = (steps.len() - 1, exit.to);
            on_path[tip as usize] = true;
            path.push(exit);
        }
        if tip == b {
            paths.push(path.iter().map(|it| it.edge as usize).collect());
            continue;
        }
        let distances = adjacency.distances(b, |vertex| !on_path[vertex as usize]);
        for &exit in adjacency.exits(tip).iter().rev() {
            let rest = distances[exit.to as usize];
            if rest != FAR {
                frontier.push((Reverse(path.len() + 1 + rest as usize), steps.len()));
                steps.push((exit, last));
            }
        }
    }
    paths
}

/// The way on from a vertex, if there is just one.
fn lone_exit(adjacency: &Adjacency, vertex: u32, on_path: &[bool]) -> Option<Exit> {
    let exits = adjacency.exits(vertex).iter();
    let mut free = exits.filter(|exit| !on_path[exit.to as usize]);
    free.next().copied().filter(|_| free.next().is_none())
}

fn relevant_adjacency(network: &Network) -> Adjacency {
    let relevant = relevant_edges(network);
    let edges = network.edges.iter().copied().enumerate();
    Adjacency::new(network.size, edges.filter(|&(edge, _)| relevant[edge]))
}

/// Counts the paths that only ever move on in one order of the vertices: a quick lower bound,
/// which on a large board is past any cap.
fn forward_paths(network: &Network) -> u64 {
    let adjacency = Adjacency::of(network);
    let [from_a, from_b] = network
        .terminals
        .map(|it| adjacency.distances(it, |_| true));
    let rank = |vertex: u32| {
        let [behind, ahead] = [&from_a, &from_b].map(|it| i64::from(it[vertex as usize]));
        (behind - ahead, behind, vertex)
    };
    let mut order: Vec<u32> = (0..network.size as u32).collect();
    order.sort_unstable_by_key(|&vertex| rank(vertex));
    let [a, b] = network.terminals;
    let mut counts = vec![0u64; network.size];
    counts[a as usize] = 1;
    for vertex in order.into_iter().filter(|&vertex| vertex != b) {
        for &Exit { to, .. } in adjacency.exits(vertex) {
            if to == b || rank(to) > rank(vertex) {
                counts[to as usize] = counts[to as usize].saturating_add(counts[vertex as usize]);
            }
        }
    }
    counts[b as usize]
}

#[cfg(test)]
mod tests;
