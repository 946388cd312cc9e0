//! Checks what a parsed file means, and makes a level of it.

use std::borrow::Cow;

use indexmap::IndexMap;

use super::edges::{Edges, Names, edge};
use super::locate::Fault;
use super::locate::Step::{Field, Item, Value};
use super::schema::{self, Ending, File};
use super::syntax::unknown;
use crate::games::digraph::Token;
use crate::games::nim::{Heaps, Take};
use crate::games::switching::{Board, Colour, Position};
use crate::games::{Game, GameState, Move, Opponent, Outcome, Side};
use crate::graph::{Network, Point};
use crate::level::error::{shortened, suggesting};
use crate::level::file::schema::Name;
use crate::level::limits::is_coordinate;
use crate::level::{Level, Record, SavedGame, Seat};
use crate::text::{Message, msg};

impl File<'_> {
    pub fn build(self) -> Result<SavedGame, Fault> {
        let game = self.game.build().map_err(|fault| fault.within("game"))?;
        let opponent = self.opponent.map(|name| opponent(&name, "opponent"));
        let record = self.record.map(record).transpose();
        if self.puzzle.is_some() && game.level.start.position().is_none() {
            let cause = msg!("field-of-another-game", field = "puzzle");
            return Err(Fault::new(cause, [Field("puzzle")]));
        }
        let level = Level {
            title: self.title,
            lesson: self.lesson,
            human: self.human.map(Side::from),
            opponent: opponent.transpose()?,
            aids: self.aids,
            goal: self.puzzle,
            start: game.level.start,
        };
        let mut game = SavedGame {
            level,
            record: record.map_err(|fault| fault.within("record"))?,
            ..game
        };
        if let Some(marks) = self.marks {
            marks
                .add_to(&mut game)
                .map_err(|fault| fault.within("marks"))?;
        }
        Ok(game)
    }
}

fn opponent(name: &str, field: &'static str) -> Result<Opponent, Fault> {
    use serde::Deserialize;
    use serde::de::value::StrDeserializer;
    Opponent::deserialize(StrDeserializer::new(name)).map_err(|error| {
        let known = match error {
            ron::Error::NoSuchEnumVariant { expected, .. } => expected,
            _ => &[],
        };
        Fault::new(unknown("unknown-opponent", name, known), [Field(field)])
    })
}

fn record(record: schema::Record) -> Result<Record, Fault> {
    let seat = |name: &str, field| match name {
        "human" => Ok(Seat::Human),
        _ => opponent(name, field).map(Seat::Computer),
    };
    Ok(Record {
        seats: [seat(&record.red, "red")?, seat(&record.green, "green")?],
        names: [record.red_name, record.green_name],
        level: record.level,
        started: record.started,
        used_hint: record.used_hint,
        used_undo: record.used_undo,
        to_last_edge: record.to_last_edge,
    })
}

impl schema::Game<'_> {
    fn build(self) -> Result<SavedGame, Fault> {
        match self {
            Self::Switching {
                vertices,
                names,
                edges,
                terminals,
                first,
                red,
                green,
                moves,
                redo,
            } => {
                let board = board(&vertices.0, &names.0, edges, &terminals)?;
                let count = board.edge_count();
                let colours = colours(count, &red, &green)?;
                let first = first.map_or(Side::Red, Side::from);
                let start = GameState::Switching(Position::coloured(board, colours, first));
                played(start, moves, redo, |number| {
                    edge(number, count).map(Move::Edge)
                })
            }
            Self::Nim {
                heaps,
                take,
                last,
                moves,
                redo,
            } => {
                let field = if heaps.is_empty() { "heaps" } else { "take" };
                let heaps = Heaps::new(heaps, take, last);
                let start =
                    GameState::Nim(heaps.map_err(|cause| Fault::new(cause, [Field(field)]))?);
                played(start, moves, redo, |(heap, count)| {
                    let heap = heap.checked_sub(1);
                    let take = heap.map(|heap| Move::Take(Take { heap, count }));
                    take.ok_or_else(|| msg!("no-such-heap", heap = 0))
                })
            }
            Self::Digraph {
                start,
                arcs,
                results,
                moves,
                redo,
            } => {
                let token = token(&start, arcs.0, results.0)?;
                let digraph = token.digraph().clone();
                played(GameState::Digraph(token), moves, redo, |name| {
                    let step = digraph.find(&name).map(Move::Step);
                    step.ok_or_else(|| msg!("unknown-situation", name = shortened(&name)))
                })
            }
        }
    }
}

fn repeated(name: &str, field: &'static str, index: usize) -> Fault {
    let cause = msg!("repeated-name", name = shortened(name));
    Fault::new(cause, [Field(field), Item(index)])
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

/// The game in which these moves, as the file spells them, follow `start`.
fn played<T>(
    start: GameState,
    moves: Vec<T>,
    redo: Vec<T>,
    read: impl Fn(T) -> Result<Move, Message>,
) -> Result<SavedGame, Fault> {
    let mut game = SavedGame::from(Level::new("", start.clone()));
    let (mut state, mut number) = (start, 0);
    for (field, spelt, list) in [
        ("moves", moves, &mut game.moves),
        ("redo", redo, &mut game.redo),
    ] {
        for choice in spelt {
            number += 1;
            let made = read(choice).and_then(|choice| state.play(choice).map(|()| choice));
            let path = [Field(field), Item(list.len())];
            list.push(made.map_err(|cause| Fault::new(illegal(number, cause), path))?);
        }
    }
    Ok(game)
}

/// For a game that was put together some other way.
pub fn check_moves(game: &SavedGame) -> Result<(), Message> {
    let mut state = game.level.start.clone();
    let mut moves = (1..).zip(game.moves.iter().chain(&game.redo));
    moves.try_for_each(|(number, &it)| state.play(it).map_err(|cause| illegal(number, cause)))
}

fn illegal(number: usize, cause: Message) -> Message {
    msg!("illegal-move", number = number, cause = cause)
}
