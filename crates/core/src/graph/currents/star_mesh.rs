//! Solves long, thin networks, on which iteration needs a round for every step from end to end.
//!
//! A vertex with few neighbours is replaced by links between them that carry the same currents.
//! Paths, trees and narrow strips vanish altogether, and whatever remains is well knit.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::kirchhoff::{Kirchhoff, Link};
use crate::graph::membership;

/// Removing a vertex links every two of its neighbours, so past this many it stays.
const MOST_NEIGHBOURS: usize = 24;

/// The conductances that meet at an inner vertex.
#[derive(Default)]
struct Junction {
    to_a: f64,
    to_b: f64,
    neighbours: BTreeMap<u32, f64>,
}

/// A vertex as it was when it was removed.
struct Star {
    centre: u32,
    to_a: f64,
    total: f64,
    rays: Vec<(u32, f64)>,
}

impl Junction {
    fn total(&self) -> f64 {
        self.to_a + self.to_b + self.neighbours.values().sum::<f64>()
    }
}

/// The potential of each inner vertex.
pub(super) fn solve(laws: &Kirchhoff) -> Vec<f64> {
    let mut junctions = junctions(laws);
    let stars = remove_stars(&mut junctions);
    let is_gone = membership(junctions.len(), stars.iter().map(|it| it.centre as usize));
    let core: Vec<usize> = (0..junctions.len()).filter(|&it| !is_gone[it]).collect();
    let mut potentials = vec![0.0; junctions.len()];
    let settled = core_laws(&junctions, &core).iterate(usize::MAX);
    for (&vertex, potential) in core.iter().zip(settled.unwrap_or_default()) {
        potentials[vertex] = potential;
    }
    for star in stars.iter().rev() {
        let pull = |&(to, conductance): &(u32, f64)| conductance * potentials[to as usize];
        let inflow = star.to_a + star.rays.iter().map(pull).sum::<f64>();
        potentials[star.centre as usize] = inflow / star.total;
    }
    potentials
}

fn junctions(laws: &Kirchhoff) -> Vec<Junction> {
    let unlinked = |(&total, &to_a): (&f64, &f64)| Junction {
        to_a,
        to_b: total - to_a,
        neighbours: BTreeMap::new(),
    };
    let mut junctions: Vec<_> = laws.totals.iter().zip(&laws.supply).map(unlinked).collect();
    for link in &laws.links {
        for (from, to) in [(link.low, link.high), (link.high, link.low)] {
            let junction = &mut junctions[from as usize];
            junction.to_b -= link.conductance;
            *junction.neighbours.entry(to).or_default() += link.conductance;
        }
    }
    junctions
}

/// Fewest neighbours first, which adds the fewest links. Nothing is subtracted, so rounding
/// errors stay small however long the network is.
fn remove_stars(junctions: &mut [Junction]) -> Vec<Star> {
    let entry = |vertex: u32, junction: &Junction| Reverse((junction.neighbours.len(), vertex));
    let mut queue: BinaryHeap<_> = (0..)
        .zip(&*junctions)
        .map(|(at, it)| entry(at, it))
        .collect();
    let mut is_removed = vec![false; junctions.len()];
    let mut stars = Vec::new();
    while let Some(Reverse((count, centre))) = queue.pop()
        && count <= MOST_NEIGHBOURS
    {
        if is_removed[centre as usize] || count != junctions[centre as usize].neighbours.len() {
            continue;
        }
        is_removed[centre as usize] = true;
        let star = remove_star(junctions, centre);
        for &(vertex, _) in &star.rays {
            queue.push(entry(vertex, &junctions[vertex as usize]));
        }
        stars.push(star);
    }
    stars
}

fn remove_star(junctions: &mut [Junction], centre: u32) -> Star {
    let removed = std::mem::take(&mut junctions[centre as usize]);
    let total = removed.total();
    let rays: Vec<(u32, f64)> = removed.neighbours.into_iter().collect();
    for &(from, ray) in &rays {
        let junction = &mut junctions[from as usize];
        junction.neighbours.remove(&centre);
        junction.to_a += ray * removed.to_a / total;
        junction.to_b += ray * removed.to_b / total;
        for &(to, other_ray) in rays.iter().filter(|&&(to, _)| to != from) {
            *junction.neighbours.entry(to).or_default() += ray * other_ray / total;
        }
    }
    Star {
        centre,
        to_a: removed.to_a,
        total,
        rays,
    }
}

/// `core` lists the vertices that are left, rising.
fn core_laws(junctions: &[Junction], core: &[usize]) -> Kirchhoff {
    let mut links = Vec::new();
    for (low, &vertex) in (0..).zip(core) {
        for (&to, &conductance) in junctions[vertex].neighbours.range(vertex as u32..) {
            let high = core.partition_point(|&it| it < to as usize) as u32;
            links.push(Link {
                low,
                high,
                conductance,
            });
        }
    }
    Kirchhoff {
        totals: core.iter().map(|&it| junctions[it].total()).collect(),
        links,
        supply: core.iter().map(|&it| junctions[it].to_a).collect(),
    }
}
