//! A finite game given as a digraph: a token moves along the arcs until it reaches a final situation.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use petgraph::algo::{astar, toposort};
use petgraph::graph::NodeIndex;
use serde::{Deserialize, Serialize};

use crate::encoding::error::shortened;
use crate::games::{Outcome, Rules, Side};
use crate::graph::{Point, directed};
use crate::text::{Message, msg};

pub const MAX_SITUATIONS: usize = 1_000_000;

/// Situations are numbered in the order of their names, so sorted moves are sorted as spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SituationId(pub u32);

/// It has no cycle, and exactly the situations without arcs have a result.
#[derive(Clone, Debug)]
pub struct Digraph {
    names: IndexSet<String>,
    arcs: Vec<Vec<SituationId>>,
    results: Vec<Option<Outcome>>,
    finals_first: Vec<SituationId>,
    /// Where each situation was put in the editor.
    places: Option<Vec<Point>>,
}

/// However it is drawn, it is the same game.
impl PartialEq for Digraph {
    fn eq(&self, other: &Self) -> bool {
        (&self.names, &self.arcs, &self.results) == (&other.names, &other.arcs, &other.results)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    digraph: Arc<Digraph>,
    at: SituationId,
    to_move: Side,
}

/// Why a digraph is refused, and a situation whose mention in the file is the place to look.
#[derive(Debug)]
pub struct Flaw {
    pub message: Message,
    pub situation: String,
}

fn flaw(message: Message, situation: &str) -> Flaw {
    Flaw {
        message: message.with("situation", situation),
        situation: situation.to_owned(),
    }
}

impl Digraph {
    fn new(
        arcs: &IndexMap<String, Vec<String>>,
        results: &IndexMap<String, Outcome>,
    ) -> Result<Self, Flaw> {
        let mut names: IndexSet<String> = arcs.keys().chain(results.keys()).cloned().collect();
        if let Some(name) = names.get_index(MAX_SITUATIONS) {
            return Err(flaw(
                msg!("too-many-situations", limit = MAX_SITUATIONS),
                name,
            ));
        }
        names.sort_unstable();
        let mut digraph = Self {
            results: names
                .iter()
                .map(|name| results.get(name).copied())
                .collect(),
            names,
            arcs: Vec::new(),
            finals_first: Vec::new(),
            places: None,
        };
        for name in &digraph.names {
            let find = |to: &String| {
                let nowhere = || flaw(msg!("arc-to-nowhere", from = name.as_str()), to);
                digraph.find(to).ok_or_else(nowhere)
            };
            let listed = arcs.get(name).into_iter().flatten();
            let mut targets = listed.map(find).collect::<Result<Vec<_>, _>>()?;
            targets.sort_unstable();
            targets.dedup();
            match (targets.is_empty(), results.contains_key(name)) {
                (true, false) => return Err(flaw(msg!("final-without-result"), name)),
                (false, true) => return Err(flaw(msg!("result-with-arcs"), name)),
                _ => digraph.arcs.push(targets),
            }
        }
        digraph.finals_first = digraph.order()?;
        Ok(digraph)
    }

    fn order(&self) -> Result<Vec<SituationId>, Flaw> {
        let arcs = self.every_arc().map(|arc| arc.map(|it| it.0 as usize));
        let graph = directed(self.situation_count(), arcs);
        let id = |node: NodeIndex| SituationId(node.index() as u32);
        match toposort(&graph, None) {
            Ok(order) => Ok(order.into_iter().rev().map(id).collect()),
            Err(cycle) => {
                let start = cycle.node_id();
                let closes = |node| graph.contains_edge(node, start);
                let (_, mut path) =
                    astar(&graph, start, closes, |_| 1, |_| 0).unwrap_or((0, vec![start]));
                // The same cycle is then named alike, wherever it was entered.
                let first = (0..path.len()).min_by_key(|&at| path[at]).unwrap_or(0);
                path.rotate_left(first);
                Err(self.cycle_flaw(&Vec::from_iter(path.into_iter().map(id))))
            }
        }
    }

    fn cycle_flaw(&self, cycle: &[SituationId]) -> Flaw {
        const NAMED: usize = 20;
        let mut names: Vec<&str> = cycle.iter().take(NAMED).map(|&it| self.name(it)).collect();
        names.extend((cycle.len() > NAMED).then_some("…"));
        names.push(names[0]);
        flaw(msg!("digraph-cycle", cycle = names.join(" → ")), names[0])
    }

    pub fn situation_count(&self) -> usize {
        self.names.len()
    }

    pub fn situations(&self) -> impl Iterator<Item = SituationId> + use<> {
        (0..self.situation_count() as u32).map(SituationId)
    }

    /// Every situation comes after all that it leads to.
    pub fn finals_first(&self) -> &[SituationId] {
        &self.finals_first
    }

    pub fn find(&self, name: &str) -> Option<SituationId> {
        self.names
            .get_index_of(name)
            .map(|index| SituationId(index as u32))
    }

    pub fn name(&self, situation: SituationId) -> &str {
        &self.names[situation.0 as usize]
    }

    pub fn arcs(&self, from: SituationId) -> &[SituationId] {
        &self.arcs[from.0 as usize]
    }

    /// Each with its tail first, in order.
    pub(super) fn every_arc(&self) -> impl Iterator<Item = [SituationId; 2]> {
        self.situations()
            .flat_map(move |from| self.arcs(from).iter().map(move |&to| [from, to]))
    }

    pub fn places(&self) -> Option<&[Point]> {
        self.places.as_deref()
    }

    pub fn result(&self, situation: SituationId) -> Option<Outcome> {
        self.results[situation.0 as usize]
    }
}

impl Token {
    pub fn new(
        start: &str,
        arcs: &IndexMap<String, Vec<String>>,
        results: &IndexMap<String, Outcome>,
    ) -> Result<Self, Flaw> {
        let digraph = Digraph::new(arcs, results)?;
        Ok(Self {
            at: digraph
                .find(start)
                .ok_or_else(|| flaw(msg!("no-such-start"), start))?,
            digraph: Arc::new(digraph),
            to_move: Side::A,
        })
    }

    /// Every situation needs a place, and every place a situation.
    pub fn with_places(mut self, places: &IndexMap<String, Point>) -> Result<Self, Message> {
        let digraph = Arc::make_mut(&mut self.digraph);
        if let Some(name) = places.keys().find(|name| digraph.find(name).is_none()) {
            return Err(msg!("unknown-situation", name = shortened(name)));
        }
        let place = |name: &String| {
            let place = places.get(name).copied();
            place.ok_or_else(|| msg!("situation-without-place", name = shortened(name)))
        };
        digraph.places = Some(digraph.names.iter().map(place).collect::<Result<_, _>>()?);
        Ok(self)
    }

    pub fn digraph(&self) -> &Arc<Digraph> {
        &self.digraph
    }

    pub fn at(&self) -> SituationId {
        self.at
    }
}

impl Rules for Token {
    type Move = SituationId;

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        self.digraph.result(self.at)
    }

    fn moves(&self) -> Vec<SituationId> {
        self.digraph.arcs(self.at).to_vec()
    }

    fn play(&mut self, to: SituationId) -> Result<(), Message> {
        let digraph = &self.digraph;
        if digraph.arcs(self.at).binary_search(&to).is_err() {
            let to = digraph
                .names
                .get_index(to.0 as usize)
                .map_or("?", String::as_str);
            return Err(msg!("no-such-arc", from = digraph.name(self.at), to = to));
        }
        self.at = to;
        self.to_move = self.to_move.other();
        Ok(())
    }
}
