//! A graph while it is being read, and how it gets its terminals in every format.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::options::find_terminals;
use super::{LoadError, Question};
use crate::encoding::limits::{MAX_EDGES, MAX_VERTICES, too_many_edges, too_many_vertices};
use crate::games::switching::Colour;
use crate::graph::Point;
use crate::text::{Message, msg};

/// Vertex names in the order of their first mention.
#[derive(Default)]
pub(super) struct Names(IndexSet<String, FxBuildHasher>);

impl Names {
    pub(super) fn vertex(&mut self, name: &str) -> Result<u32, Message> {
        match self.0.get_index_of(name) {
            Some(vertex) => Ok(vertex as u32),
            None if self.0.len() == MAX_VERTICES => Err(too_many_vertices()),
            None => Ok(self.0.insert_full(name.to_owned()).0 as u32),
        }
    }

    pub(super) fn find(&self, name: &str) -> Option<u32> {
        self.0.get_index_of(name).map(|vertex| vertex as u32)
    }

    pub(super) fn all(&self) -> &indexmap::set::Slice<String> {
        self.0.as_slice()
    }

    pub(super) fn into_list(self) -> Vec<String> {
        self.0.into_iter().collect()
    }
}

#[derive(Default)]
pub(super) struct RawGraph {
    pub(super) title: String,
    pub(super) names: Vec<String>,
    /// Other names by which a terminal may be asked for.
    pub(super) labels: Vec<(u32, String)>,
    pub(super) edges: Vec<[u32; 2]>,
    /// Of the first so many edges. The rest are black.
    pub(super) colours: Vec<Colour>,
    pub(super) points: Option<Vec<Point>>,
    pub(super) terminals: Option<[String; 2]>,
    /// Its parallel edges are meant, as in a board that we exported.
    pub(super) is_ours: bool,
}

impl RawGraph {
    /// `count` vertices, named by number from `first`.
    pub(super) fn numbered(first: u64, count: u64) -> Result<Self, Message> {
        if count > MAX_VERTICES as u64 {
            return Err(too_many_vertices());
        }
        Ok(Self {
            names: (first..first + count).map(|it| it.to_string()).collect(),
            ..Self::default()
        })
    }

    pub(super) fn add_edge(&mut self, ends: [u32; 2]) -> Result<(), Message> {
        if self.edges.len() == MAX_EDGES {
            return Err(too_many_edges());
        }
        self.edges.push(ends);
        Ok(())
    }

    /// The places of the edges that only go back along an earlier one of their colour.
    pub(super) fn return_arcs(&self) -> Vec<usize> {
        let mut unanswered = FxHashMap::<_, usize>::default();
        let is_return = |&place: &usize| {
            let [from, to] = self.edges[place];
            let colour = *self.colours.get(place).unwrap_or(&Colour::Black) as u8;
            let outward = unanswered.get_mut(&(to, from, colour));
            if let Some(count) = outward.filter(|it| **it > 0 && from != to) {
                *count -= 1;
                return true;
            }
            *unanswered.entry((from, to, colour)).or_default() += 1;
            false
        };
        (0..self.edges.len()).filter(is_return).collect()
    }

    pub(super) fn terminals(&self, asked: Option<&[String; 2]>) -> Result<[u32; 2], LoadError> {
        let usual = ["A", "B"].map(String::from);
        let given = asked.or(self.terminals.as_ref());
        let wanted = given.unwrap_or(&usual);
        let labelled = |name: &String| {
            let mut bearers = self.labels.iter().filter(|(_, label)| label == name);
            let only = bearers.next().filter(|_| bearers.next().is_none());
            only.map(|&(vertex, _)| vertex)
        };
        let cause = match (
            find_terminals(&self.names, wanted),
            wanted.each_ref().map(labelled),
        ) {
            (Ok(terminals), _) => return Ok(terminals),
            (_, [Some(a), Some(b)]) if a != b => return Ok([a, b]),
            _ if self.names.len() < 2 => return Err(msg!("too-few-vertices").into()),
            (Err(cause), _) if given.is_some() => cause,
            _ => {
                let cause = msg!("no-terminals");
                let has = |letter: &str| self.names.iter().any(|name| name == letter);
                match has("А") || has("В") {
                    true => msg!("cyrillic-terminals", cause = cause),
                    false => cause,
                }
            }
        };
        Err(LoadError::from(cause).asking(Question::Terminals(self.names.clone())))
    }
}
