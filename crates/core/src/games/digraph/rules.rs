//! A finite game given as a digraph: a token moves along the arcs until it reaches a final situation.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use crate::games::{Game, Outcome, Side};
use crate::text::{Message, msg};

pub const MAX_SITUATIONS: usize = 1_000_000;

/// Situations are numbered in the order of their names, so sorted moves are sorted as spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SituationId(pub u32);

/// It has no cycle, and exactly the situations without arcs have a result.
#[derive(Debug, PartialEq)]
pub struct Digraph {
    names: IndexSet<String>,
    arcs: Vec<Vec<SituationId>>,
    results: Vec<Option<Outcome>>,
    finals_first: Vec<SituationId>,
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

    /// Depth first with its own stack, since a chain may be a million situations long.
    fn order(&self) -> Result<Vec<SituationId>, Flaw> {
        let mut order = Vec::with_capacity(self.len());
        let (mut seen, mut done) = (vec![false; self.len()], vec![false; self.len()]);
        for root in self.situations() {
            if std::mem::replace(&mut seen[root.0 as usize], true) {
                continue;
            }
            let mut path = vec![(root, self.arcs(root).iter())];
            while let Some((at, targets)) = path.last_mut() {
                match targets.find(|to| !done[to.0 as usize]) {
                    Some(&to) if seen[to.0 as usize] => {
                        let cycle = path.iter().map(|step| step.0).skip_while(|&it| it != to);
                        return Err(self.cycle_flaw(&cycle.collect::<Vec<_>>()));
                    }
                    Some(&to) => {
                        seen[to.0 as usize] = true;
                        path.push((to, self.arcs(to).iter()));
                    }
                    None => {
                        done[at.0 as usize] = true;
                        order.push(*at);
                        path.pop();
                    }
                }
            }
        }
        Ok(order)
    }

    fn cycle_flaw(&self, cycle: &[SituationId]) -> Flaw {
        const NAMED: usize = 20;
        let mut names: Vec<&str> = cycle.iter().take(NAMED).map(|&it| self.name(it)).collect();
        names.extend((cycle.len() > NAMED).then_some("…"));
        names.push(names[0]);
        flaw(msg!("digraph-cycle", cycle = names.join(" → ")), names[0])
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn situations(&self) -> impl Iterator<Item = SituationId> + use<> {
        (0..self.len() as u32).map(SituationId)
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

    pub fn digraph(&self) -> &Arc<Digraph> {
        &self.digraph
    }

    pub fn at(&self) -> SituationId {
        self.at
    }
}

impl Game for Token {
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
