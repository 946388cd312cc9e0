//! Reads the result off coloured edges, and finds the line or the cut that shows it.

use std::collections::VecDeque;

use super::{Colour, EdgeId, result};
use crate::games::Side;
use crate::graph::{Network, groups};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ruling {
    /// For each vertex, whether red edges join it to a terminal.
    pub live: Vec<bool>,
    pub winner: Option<Side>,
    pub finish: Option<Finish>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finish {
    /// A shortest red path, in order from A to B.
    Line(Vec<EdgeId>),
    /// Green edges that separate A from B, none of them spare.
    Cut(Vec<EdgeId>),
}

pub fn referee(network: &Network, colours: &[Colour]) -> Ruling {
    let join = |keep: &dyn Fn(Colour, [u32; 2]) -> bool| {
        let coloured = network.edges.iter().zip(colours);
        let kept = coloured.filter(|&(&ends, &colour)| keep(colour, ends));
        groups(network.size, kept.map(|(&ends, _)| ends))
    };
    let [a, b] = network.terminals;
    let red = join(&|colour, _| colour == Colour::Red);
    let winner = result::winner(network, colours, &red);
    let finish = winner.map(|side| {
        if side == Side::Red {
            return Finish::Line(red_line(network, colours));
        }
        let open = join(&|colour, _| colour != Colour::Green);
        // Pockets that hang on A's side alone belong to it, so their edges are no part of the cut.
        let near = |vertex| open.equiv(vertex, a);
        let beyond = join(&|_, [from, to]| !near(from) && !near(to));
        let crosses = |[from, to]: [u32; 2]| beyond.equiv(from, b) != beyond.equiv(to, b);
        let cut = (0..colours.len()).filter(|&edge| crosses(network.edges[edge]));
        Finish::Cut(cut.map(EdgeId::from_index).collect())
    });
    let live = (0..network.size as u32).map(|it| red.equiv(it, a) || red.equiv(it, b));
    Ruling {
        live: live.collect(),
        winner,
        finish,
    }
}

fn red_line(network: &Network, colours: &[Colour]) -> Vec<EdgeId> {
    let mut neighbours = vec![Vec::new(); network.size];
    for (edge, &[from, to]) in network.edges.iter().enumerate() {
        if colours[edge] == Colour::Red {
            neighbours[from as usize].push((edge, to));
            neighbours[to as usize].push((edge, from));
        }
    }
    let [a, b] = network.terminals;
    let mut towards_b = vec![None; network.size];
    let mut queue = VecDeque::from([b]);
    while let Some(vertex) = queue.pop_front() {
        for &(edge, next) in &neighbours[vertex as usize] {
            if next != b && towards_b[next as usize].is_none() {
                towards_b[next as usize] = Some((edge, vertex));
                queue.push_back(next);
            }
        }
    }
    std::iter::successors(towards_b[a as usize], |&(_, next)| towards_b[next as usize])
        .map(|(edge, _)| EdgeId::from_index(edge))
        .collect()
}
