//! Reads the switching game from a level file or a share code, with the same checks for both.

use std::borrow::Cow;

use serde::Deserialize;

use super::edges::{Edges, Names, edge};
use crate::encoding::error::{shortened, suggesting};
use crate::encoding::limits::{MAX_EDGES, MAX_VERTICES, is_coordinate};
use crate::encoding::lists::{Entries, List, Name};
use crate::encoding::locate::Fault;
use crate::encoding::locate::Step::{Field, Item, Value};
use crate::encoding::unpacker::Unpacker;
use crate::games::codec::{Played, Player, Written, repeated};
use crate::games::switching::{Board, Colour, Position};
use crate::games::{Move, Side};
use crate::graph::{Network, Point};
use crate::text::{Message, msg};

/// As a level file has them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fields<'a> {
    #[serde(default, borrow)]
    pub vertices: Entries<Name<'a>, (f64, f64), MAX_VERTICES>,
    #[serde(default, borrow)]
    pub names: List<Name<'a>, MAX_VERTICES>,
    #[serde(borrow)]
    pub edges: Edges<'a>,
    #[serde(borrow)]
    pub terminals: (Name<'a>, Name<'a>),
    pub first: Option<Player>,
    #[serde(default)]
    pub red: Vec<u32>,
    #[serde(default)]
    pub green: Vec<u32>,
    #[serde(default)]
    pub moves: Vec<u32>,
    #[serde(default)]
    pub redo: Vec<u32>,
}

impl Written for Fields<'_> {
    fn build(self: Box<Self>) -> Result<Played, Fault> {
        let board = board(&self.vertices.0, &self.names.0, self.edges, &self.terminals)?;
        let count = board.edge_count();
        let colours = colours(count, &self.red, &self.green)?;
        let start = Position::coloured(board, colours, self.first.map_or(Side::Red, Side::from));
        Played::new(start.into(), [self.moves, self.redo], |number| {
            edge(number, count).map(Move::Edge)
        })
    }
}

fn board(
    vertices: &[(Name, (f64, f64))],
    names: &[Name],
    edges: Edges,
    terminals: &(Name, Name),
) -> Result<Board, Fault> {
    if !vertices.is_empty() && !names.is_empty() {
        return Err(Fault::new(msg!("names-and-vertices"), [Field("names")]));
    }
    let mut known = Names::default();
    let placed = vertices.iter().map(|(name, _)| (name, "vertices"));
    for (name, field) in placed.chain(names.iter().map(|name| (name, "names"))) {
        if !known.insert(Cow::Borrowed(&name.0)) {
            return Err(repeated(&name.0, field, known.len()));
        }
    }
    let points: Vec<Point> = vertices.iter().map(|&(_, point)| point.into()).collect();
    if let Some(index) = (points.as_flattened().iter()).position(|&it| !is_coordinate(it)) {
        let path = [Field("vertices"), Value(index / 2), Item(index % 2)];
        return Err(Fault::new(msg!("bad-coordinate"), path));
    }
    let (known, ends) = if known.is_empty() {
        (edges.names, edges.ends)
    } else {
        let ends = among_listed(&known, &edges)?;
        (known, ends)
    };
    let terminal_fault = |end, cause| Fault::new(cause, [Field("terminals"), Item(end)]);
    let a = find(&known, &terminals.0.0).map_err(|cause| terminal_fault(0, cause))?;
    let b = find(&known, &terminals.1.0).map_err(|cause| terminal_fault(1, cause))?;
    if a == b {
        return Err(terminal_fault(1, msg!("equal-terminals")));
    }
    let network = Network {
        size: known.len(),
        edges: ends,
        terminals: [a, b],
    };
    let points = (!points.is_empty()).then_some(points);
    Ok(Board::named(&network, &known, points))
}

/// The ends of the edges, numbered as the file lists its vertices.
fn among_listed(listed: &Names, edges: &Edges) -> Result<Vec<[u32; 2]>, Fault> {
    let mut vertices = Vec::with_capacity(edges.names.len());
    for (number, name) in (0..).zip(&edges.names) {
        vertices.push(find(listed, name).map_err(|cause| {
            let ends = edges.ends.as_flattened();
            let first_use = ends.iter().take_while(|&&end| end != number).count();
            Fault::new(
                cause,
                [Field("edges"), Item(first_use / 2), Item(first_use % 2)],
            )
        })?);
    }
    let renumbered = |ends: &[u32; 2]| ends.map(|end| vertices[end as usize]);
    Ok(edges.ends.iter().map(renumbered).collect())
}

fn find(known: &Names, name: &str) -> Result<u32, Message> {
    let vertex = known.get_index_of(name).map(|index| index as u32);
    vertex.ok_or_else(|| {
        let cause = msg!("unknown-vertex", name = shortened(name));
        suggesting(cause, name, known.iter().map(AsRef::as_ref))
    })
}

fn colours(count: usize, red: &[u32], green: &[u32]) -> Result<Vec<Colour>, Fault> {
    let mut colours = vec![Colour::Black; count];
    for (field, numbers, colour) in [("red", red, Colour::Red), ("green", green, Colour::Green)] {
        for (index, &number) in numbers.iter().enumerate() {
            let fault = |cause| Fault::new(cause, [Field(field), Item(index)]);
            let slot = &mut colours[edge(number, count).map_err(fault)?.index()];
            match std::mem::replace(slot, colour) {
                Colour::Black => {}
                old if old == colour => return Err(fault(msg!("repeated-edge", edge = number))),
                _ => return Err(fault(msg!("red-and-green", edge = number))),
            }
        }
    }
    Ok(colours)
}

pub(crate) fn unpack(input: &mut Unpacker) -> Option<Box<dyn Written>> {
    let names = input
        .list(Unpacker::text)
        .filter(|names| !names.is_empty())?;
    let pair = |input: &mut Unpacker| {
        let (number, size) = (input.number::<u64>()?, names.len() as u64);
        let mut name = |index| Some(Name(input.name(&names, index)?.into()));
        Some((name(number / size)?, name(number % size)?))
    };
    let edges = input.list(pair).filter(|edges| edges.len() <= MAX_EDGES)?;
    let terminals = pair(input)?;
    let mut names = names.into_iter().map(|name| Name(name.into()));
    let mut vertices = Vec::new();
    if let Some(decimals) = input.number::<u32>()?.checked_sub(1) {
        let unit = f64::from(10_u32.checked_pow(decimals)?);
        let mut coordinate = || {
            let number = input.number::<u64>()?;
            Some((number >> 1) as f64 / if number & 1 == 1 { -unit } else { unit })
        };
        for name in names.by_ref() {
            vertices.push((name, (coordinate()?, coordinate()?)));
        }
    }
    Some(Box::new(Fields {
        vertices: Entries(vertices),
        names: List(names.collect()),
        edges: edges.into_iter().collect(),
        terminals,
        first: Some(input.choice(&[Player::Red, Player::Green])?),
        red: input.list(Unpacker::number)?,
        green: input.list(Unpacker::number)?,
        moves: input.list(Unpacker::number)?,
        redo: Vec::new(),
    }))
}
