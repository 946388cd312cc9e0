//! The statements of one DOT graph. Subgraphs nest on a stack of our own.

use std::borrow::Cow;
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::graph::{Graph, Value};
use super::lexer::{Lexer, Token};
use crate::encoding::limits::MAX_EDGES;
use crate::games::switching::Colour;
use crate::import::{LoadError, colour};
use crate::text::{Message, msg};

const MAX_DEPTH: usize = 1000;
/// Bounds what `strict` and repeated subgraphs can make us go through without adding an edge.
const MAX_WORK: usize = 20 * MAX_EDGES;

/// One side of an edge: stretches of the list of mentions.
type Operand = Vec<Range<usize>>;

struct Subgraph<'a> {
    name: Option<Cow<'a, str>>,
    first_mention: usize,
    /// What an edge joins it to, in `a -- {b c}`.
    tail: Option<Operand>,
    /// The first edge of the statement that it is part of.
    first_edge: usize,
    /// What new edges got before it opened.
    outer_colour: Colour,
}

pub(super) struct Parser<'a, 'b> {
    lexer: &'b mut Lexer<'a>,
    /// Shared by the graphs of a file.
    work: &'b mut usize,
    graph: Graph<'a>,
    /// The edges so far, where the graph is `strict`.
    unique: Option<FxHashSet<[u32; 2]>>,
    /// Every vertex each time it is named, so that a subgraph's members are a stretch of it.
    mentions: Vec<u32>,
    open: Vec<Subgraph<'a>>,
    /// Of new edges, as `edge [color=…]` has set it.
    colour: Colour,
    named: FxHashMap<Cow<'a, str>, Operand>,
}

/// Takes everything up to the opening brace, and says whether it is strict and whether directed.
pub(super) fn heading(lexer: &mut Lexer) -> Result<(bool, bool), LoadError> {
    let (is_strict, is_directed) = (lexer.take("strict")?, lexer.take("digraph")?);
    if !is_directed {
        lexer.expect("graph")?;
    }
    lexer.take_id()?;
    Ok((is_strict, is_directed))
}

impl<'a, 'b> Parser<'a, 'b> {
    pub(super) fn graph(
        lexer: &'b mut Lexer<'a>,
        work: &'b mut usize,
    ) -> Result<Graph<'a>, LoadError> {
        let (is_strict, is_directed) = heading(lexer)?;
        lexer.expect("{")?;
        let mut parser = Self {
            lexer,
            work,
            graph: Graph {
                is_directed,
                ..Graph::default()
            },
            unique: is_strict.then(FxHashSet::default),
            mentions: Vec::new(),
            open: Vec::new(),
            colour: Colour::Black,
            named: FxHashMap::default(),
        };
        loop {
            if !parser.lexer.take("}")? {
                parser.statement()?;
            } else if let Some(subgraph) = parser.open.pop() {
                parser.close(subgraph)?;
            } else {
                return Ok(parser.graph);
            }
        }
    }

    fn statement(&mut self) -> Result<(), LoadError> {
        if self.lexer.take(";")? || self.lexer.take(",")? {
            Ok(())
        } else if self.lexer.take("graph")? {
            self.attributes(Self::set_on_graph)
        } else if self.lexer.take("node")? {
            self.attributes(|_, _, _| {})
        } else if self.lexer.take("edge")? {
            self.colour = self.edge_attributes(None)?.unwrap_or(self.colour);
            Ok(())
        } else if let Some(id) = self.lexer.take_id()? {
            if self.lexer.take("=")? {
                let value = self.value()?;
                self.set_on_graph(id, value);
                return Ok(());
            }
            let vertices = self.vertices(&id)?;
            if self.lexer.token == Token::Mark("--") {
                return self.chain(vec![vertices], self.graph.raw.edges.len());
            }
            self.vertex_attributes(vertices)
        } else {
            self.enter(None, self.graph.raw.edges.len())
        }
    }

    /// `a`, `a:port:n` or `a, b, c`, with the first id already taken.
    fn vertices(&mut self, first: &str) -> Result<Range<usize>, LoadError> {
        let (start, mut id) = (self.mentions.len(), Cow::from(first));
        loop {
            let vertex = self.graph.names.vertex(&id);
            (self.mentions).push(vertex.map_err(|cause| self.lexer.error(cause))?);
            while self.lexer.take(":")? {
                self.lexer.expect_id()?;
            }
            if !self.lexer.take(",")? {
                return Ok(start..self.mentions.len());
            }
            id = self.lexer.expect_id()?;
        }
    }

    /// Goes on from one side of an edge, until the statement ends or a subgraph opens.
    /// Its edges are those from `first_edge` on.
    fn chain(&mut self, mut tail: Operand, first_edge: usize) -> Result<(), LoadError> {
        while self.lexer.take("--")? {
            let span = self.lexer.span.clone();
            let Some(id) = self.lexer.take_id()? else {
                return self.enter(Some(tail), first_edge);
            };
            let head = vec![self.vertices(&id)?];
            let joined = self.join(&tail, &head);
            joined.map_err(|cause| LoadError::at(cause, self.lexer.text, span))?;
            tail = head;
        }
        let count = self.graph.raw.edges.len() - first_edge;
        if count == 0 {
            return self.attributes(|_, _, _| {});
        }
        if let Some(colour) = self.edge_attributes((count == 1).then_some(first_edge))? {
            self.graph.raw.colours[first_edge..].fill(colour);
        }
        Ok(())
    }

    fn enter(&mut self, tail: Option<Operand>, first_edge: usize) -> Result<(), LoadError> {
        let name = match self.lexer.take("subgraph")? {
            true => self.lexer.take_id()?,
            false if self.lexer.token == Token::Mark("{") => None,
            false => return Err(self.lexer.refuse(msg!("expected-name"))),
        };
        if self.open.len() == MAX_DEPTH {
            return Err(self.lexer.error(msg!("dot-too-deep", limit = MAX_DEPTH)));
        }
        self.lexer.expect("{")?;
        self.open.push(Subgraph {
            name,
            first_mention: self.mentions.len(),
            tail,
            first_edge,
            outer_colour: self.colour,
        });
        Ok(())
    }

    fn close(&mut self, subgraph: Subgraph<'a>) -> Result<(), LoadError> {
        let stretch = subgraph.first_mention..self.mentions.len();
        let is_in_edge = subgraph.tail.is_some() || self.lexer.token == Token::Mark("--");
        // A subgraph that is opened again keeps its earlier members.
        let mut alone = Vec::new();
        let all = (subgraph.name).map_or(&mut alone, |name| self.named.entry(name).or_default());
        all.extend((!stretch.is_empty()).then_some(stretch));
        let members = if is_in_edge { all.clone() } else { Vec::new() };
        self.colour = subgraph.outer_colour;
        let first_edge = match subgraph.tail {
            Some(_) => subgraph.first_edge,
            None => self.graph.raw.edges.len(),
        };
        if let Some(tail) = subgraph.tail {
            let joined = self.join(&tail, &members);
            joined.map_err(|cause| self.lexer.error(cause))?;
        }
        self.chain(members, first_edge)
    }

    fn join(&mut self, tail: &Operand, head: &Operand) -> Result<(), Message> {
        self.spend(tail.iter().chain(head).map(Range::len).sum())?;
        let [tail, head] = [tail, head].map(|operand| {
            let mentions = operand.iter().flat_map(|it| &self.mentions[it.clone()]);
            mentions.copied().collect::<IndexSet<u32, FxBuildHasher>>()
        });
        self.spend(tail.len().saturating_mul(head.len()))?;
        for &from in &tail {
            for &to in &head {
                let key = match self.graph.is_directed {
                    true => [from, to],
                    false => [from.min(to), from.max(to)],
                };
                if self.unique.as_mut().is_none_or(|seen| seen.insert(key)) {
                    self.graph.raw.add_edge([from, to])?;
                    self.graph.raw.colours.push(self.colour);
                }
            }
        }
        Ok(())
    }

    fn spend(&mut self, work: usize) -> Result<(), Message> {
        *self.work = self.work.saturating_add(work);
        if *self.work > MAX_WORK {
            return Err(msg!("dot-too-many-pairs", limit = MAX_EDGES));
        }
        Ok(())
    }

    fn value(&mut self) -> Result<Value<'a>, LoadError> {
        let span = self.lexer.span.clone();
        Ok((self.lexer.expect_id()?, span))
    }

    fn attributes(
        &mut self,
        mut set: impl FnMut(&mut Self, Cow<'a, str>, Value<'a>),
    ) -> Result<(), LoadError> {
        while self.lexer.take("[")? {
            while !self.lexer.take("]")? {
                let name = self.lexer.expect_id()?;
                if self.lexer.take("=")? {
                    let value = self.value()?;
                    set(self, name, value);
                }
                while self.lexer.take(",")? || self.lexer.take(";")? {}
            }
        }
        Ok(())
    }

    /// A position or a label that a whole list shares tells its vertices nothing.
    fn vertex_attributes(&mut self, vertices: Range<usize>) -> Result<(), LoadError> {
        self.attributes(
            |parser, name, value| match (&parser.mentions[vertices.clone()], &*name) {
                (&[vertex], "pos") => _ = parser.graph.positions.insert(vertex, value),
                (&[vertex], "label") => _ = parser.graph.labels.insert(vertex, value),
                (vertices, "result") => {
                    let results = vertices.iter().map(|&vertex| (vertex, value.clone()));
                    parser.graph.results.extend(results);
                }
                _ => {}
            },
        )
    }

    /// `edge` is the one that they are for, where it is only one. Gives the colour, if they set one.
    fn edge_attributes(&mut self, edge: Option<usize>) -> Result<Option<Colour>, LoadError> {
        let mut colour = None;
        self.attributes(|parser, name, (value, _)| match &*name {
            "color" => colour = Some(colour::of(&value)),
            "style" => parser.graph.hides_edges |= value.contains("invis"),
            "label" => parser
                .graph
                .edge_labels
                .extend(edge.zip(value.parse().ok())),
            _ => {}
        })?;
        Ok(colour)
    }

    fn set_on_graph(&mut self, name: Cow<'a, str>, value: Value<'a>) {
        if self.open.is_empty() && super::ATTRIBUTES.contains(&&*name) {
            self.graph.attributes.insert(name, value);
        }
    }
}
