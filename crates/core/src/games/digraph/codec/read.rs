//! Reads a digraph game from a level file or a share code, with the same checks for both.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::encoding::error::shortened;
use crate::encoding::limits::is_coordinate;
use crate::encoding::lists::Entries;
use crate::encoding::locate::Fault;
use crate::encoding::locate::Step::{Field, Item, Value};
use crate::encoding::unpacker::Unpacker;
use crate::games::codec::{Played, Written, repeated};
use crate::games::digraph::{MAX_SITUATIONS, Token};
use crate::games::{Move, Outcome, Side};
use crate::text::msg;

/// As a level file has them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fields {
    pub start: String,
    #[serde(default)]
    pub arcs: Entries<String, Vec<String>, MAX_SITUATIONS>,
    pub results: Entries<String, Ending, MAX_SITUATIONS>,
    #[serde(default)]
    pub places: Entries<String, (f64, f64), MAX_SITUATIONS>,
    #[serde(default)]
    pub moves: Vec<String>,
    #[serde(default)]
    pub redo: Vec<String>,
}

/// A Cyrillic А or В looks just like the Latin letter, so it counts as that.
#[derive(Clone, Copy, Deserialize)]
pub enum Ending {
    #[serde(alias = "a", alias = "А", alias = "а")]
    A,
    #[serde(alias = "b", alias = "В", alias = "в")]
    B,
    #[serde(alias = "draw", alias = "Ничья", alias = "ничья")]
    Draw,
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::A => Self::Win(Side::A),
            Ending::B => Self::Win(Side::B),
            Ending::Draw => Self::Draw,
        }
    }
}

impl Written for Fields {
    fn build(self: Box<Self>) -> Result<Played, Fault> {
        let token = token(&self.start, self.arcs.0, self.results.0)?;
        let token = placed(token, self.places.0)?;
        let digraph = token.digraph().clone();
        Played::new(token.into(), [self.moves, self.redo], |name| {
            let step = digraph.find(&name).map(Move::Step);
            step.ok_or_else(|| msg!("unknown-situation", name = shortened(&name)))
        })
    }
}

fn token(
    start: &str,
    arcs: Vec<(String, Vec<String>)>,
    results: Vec<(String, Ending)>,
) -> Result<Token, Fault> {
    let results = (results.into_iter()).map(|(name, ending)| (name, Outcome::from(ending)));
    let (arcs, results) = (unique(arcs, "arcs")?, unique(results, "results")?);
    Token::new(start, &arcs, &results).map_err(|flaw| {
        let name = &flaw.situation;
        let as_target = || {
            arcs.values().enumerate().find_map(|(from, targets)| {
                let index = targets.iter().position(|target| target == name)?;
                Some(vec![Field("arcs"), Value(from), Item(index)])
            })
        };
        let path = match (results.get_index_of(name), arcs.get_index_of(name)) {
            (Some(index), _) => vec![Field("results"), Item(index)],
            (_, Some(index)) => vec![Field("arcs"), Item(index)],
            _ => as_target().unwrap_or(vec![Field("start")]),
        };
        Fault::new(flaw.message, path)
    })
}

fn placed(token: Token, places: Vec<(String, (f64, f64))>) -> Result<Token, Fault> {
    if places.is_empty() {
        return Ok(token);
    }
    let is_bad = |&(_, (x, y)): &(String, (f64, f64))| !is_coordinate(x) || !is_coordinate(y);
    if let Some(index) = places.iter().position(is_bad) {
        return Err(Fault::new(
            msg!("bad-coordinate"),
            [Field("places"), Value(index)],
        ));
    }
    let places = places.into_iter().map(|(name, place)| (name, place.into()));
    let placed = token.with_places(&unique(places, "places")?);
    placed.map_err(|cause| Fault::new(cause, [Field("places")]))
}

fn unique<V>(
    entries: impl IntoIterator<Item = (String, V)>,
    field: &'static str,
) -> Result<IndexMap<String, V>, Fault> {
    let mut map = IndexMap::new();
    for (name, value) in entries {
        if map.contains_key(&name) {
            return Err(repeated(&name, field, map.len()));
        }
        map.insert(name, value);
    }
    Ok(map)
}

pub(crate) fn unpack(input: &mut Unpacker) -> Option<Box<dyn Written>> {
    let names = input.list(Unpacker::text)?;
    let situation = |input: &mut Unpacker| input.number().and_then(|it| input.name(&names, it));
    let (mut arcs, mut results) = (Vec::new(), Vec::new());
    for name in &names {
        match input.choice(&[Some(Ending::A), Some(Ending::B), Some(Ending::Draw), None])? {
            Some(ending) => results.push((name.clone(), ending)),
            None => arcs.push((name.clone(), input.list(situation)?)),
        }
    }
    Some(Box::new(Fields {
        start: situation(input)?,
        arcs: Entries(arcs),
        results: Entries(results),
        places: Entries::default(),
        moves: input.list(situation)?,
        redo: Vec::new(),
    }))
}
