//! A graph while it is being read, and the rules that make a level of it in every format.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::formats::options::{find_terminals, merge_parallel};
use crate::formats::{LoadError, Loaded, Question, ReadOptions};
use crate::graph::{Network, Point};
use crate::level::error::shortened;
use crate::level::limits::{MAX_BOARDS, MAX_EDGES, MAX_PARTS, MAX_VERTICES};
use crate::level::limits::{too_many_boards, too_many_edges, too_many_vertices};
use crate::level::{Level, SavedGame};
use crate::rules::switching::{Board, Position};
use crate::rules::{GameState, Side};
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

    fn terminals(&self, asked: Option<&[String; 2]>) -> Result<[u32; 2], LoadError> {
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

    /// Two names that were likely meant as one vertex.
    fn look_alikes(&self) -> Option<[&str; 2]> {
        let mut seen = FxHashMap::default();
        let is_odd = |name: &String| appearance(name) != *name;
        if !self.names.iter().any(is_odd) {
            return None;
        }
        (self.names.iter()).find_map(|name| Some([seen.insert(appearance(name), &**name)?, name]))
    }
}

/// The same for names that differ in alphabet or width, in a number's spelling, or by a comment.
fn appearance(name: &str) -> String {
    const CYRILLIC: &str = "АВЕКМНОРСТХаеорсух";
    const LATIN: &[u8] = b"ABEKMHOPCTXaeopcyx";
    let name = name.split(" #").next().unwrap_or(name).trim();
    if let Some(number) = name.parse::<f64>().ok().filter(|it| it.abs() < 1e15) {
        return number.to_string();
    }
    let latin = |c: char| match c {
        ..='\x7f' => c,
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => (CYRILLIC.chars().position(|it| it == c)).map_or(c, |it| LATIN[it].into()),
    };
    name.chars().map(latin).collect()
}

/// What one file has yielded so far.
pub(super) struct Boards<'a> {
    pub(super) options: &'a ReadOptions,
    pub(super) notices: Vec<Message>,
    games: Vec<SavedGame>,
    parts: usize,
    repeated_edges: usize,
}

impl<'a> Boards<'a> {
    pub(super) fn new(options: &'a ReadOptions) -> Self {
        Self {
            options,
            notices: Vec::new(),
            games: Vec::new(),
            parts: 0,
            repeated_edges: 0,
        }
    }

    /// Readers whose files can hold many boards call it before they build each one.
    pub(super) fn make_room(&mut self, vertices_and_edges: usize) -> Result<(), Message> {
        self.parts += vertices_and_edges;
        if self.parts > MAX_PARTS {
            return Err(too_many_boards());
        }
        Ok(())
    }

    pub(super) fn add(&mut self, raw: RawGraph) -> Result<(), LoadError> {
        let level = self.level_of(raw)?;
        self.add_built(level.into())
    }

    /// A black board with Red to move.
    pub(super) fn level_of(&mut self, raw: RawGraph) -> Result<Level, LoadError> {
        let terminals = raw.terminals(self.options.terminals.as_ref())?;
        if !raw.is_ours && !self.options.simple {
            self.repeated_edges += merge_parallel(&mut raw.edges.clone());
        }
        if let Some([one, other]) = self.games.is_empty().then(|| raw.look_alikes()).flatten() {
            let (one, other) = (shortened(one), shortened(other));
            self.notices
                .push(msg!("look-alikes", one = one, other = other));
        }
        let network = Network {
            size: raw.names.len(),
            edges: raw.edges,
            terminals,
        };
        let board = Board::new(&network, raw.names, raw.points);
        let start = GameState::Switching(Position::new(board, Side::Red));
        Ok(Level::new(raw.title, start))
    }

    /// For a level from [`Self::level_of`], which has its terminals already.
    pub(super) fn add_built(&mut self, game: SavedGame) -> Result<(), LoadError> {
        let options = ReadOptions {
            terminals: None,
            ..*self.options
        };
        self.push(options.apply(game)?)
    }

    pub(super) fn add_game(&mut self, game: SavedGame) -> Result<(), LoadError> {
        self.push(self.options.apply(game)?)
    }

    fn push(&mut self, game: SavedGame) -> Result<(), LoadError> {
        if self.games.len() == MAX_BOARDS {
            return Err(too_many_boards().into());
        }
        self.games.push(game);
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Loaded, Message> {
        if self.games.is_empty() {
            return Err(msg!("no-board"));
        }
        self.notices.dedup();
        Ok(Loaded {
            games: self.games,
            notices: self.notices,
            repeated_edges: self.repeated_edges,
        })
    }
}
