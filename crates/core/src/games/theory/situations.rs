//! The digraph of a game's situations, each marked won, lost or drawn, and laid out for drawing.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::budget::{Budget, too_many_situations};
use crate::games::{GameState, Move, Outcome, Rules, Side, Situation};
use crate::graph::layered::Layered;
use crate::graph::{Point, directed, longest_ways};
use crate::text::Message;

/// How a situation stands for whoever is to move in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Won,
    Lost,
    Drawn,
    /// Either side can be to move, and they fare differently. Never in Nim.
    Depends,
    /// A digraph's final situation, whose result is fixed whoever comes to it.
    Final,
}

#[derive(Clone, Debug)]
pub struct Vertex {
    /// One of the states that show this situation; it has the `label()` and the `outcome()`.
    pub state: GameState,
    /// Each move, with the vertex that it leads to.
    pub arcs: Vec<(Move, usize)>,
    /// The value with A to move, and with B; `None` where that side never is.
    pub values: [Option<Outcome>; 2],
    /// x is the tier, from 0 at the start, and every arc leads to a higher one. A tier's vertices
    /// are at least 1 apart, and the whole is centred on y = 0. A single heap makes a single row.
    pub point: Point,
    /// A line for each of `arcs`, or none at all.
    routes: Vec<Vec<Point>>,
}

/// The situations that can be reached from a start, which is vertex 0.
#[derive(Clone, Debug)]
pub struct Situations(IndexMap<Situation, Vertex, FxBuildHasher>);

impl Mark {
    pub fn of(value: Outcome, mover: Side) -> Self {
        match value.worth(mover) {
            1 => Self::Won,
            -1 => Self::Lost,
            _ => Self::Drawn,
        }
    }
}

impl Vertex {
    fn new(state: GameState) -> Self {
        Self {
            state,
            arcs: Vec::new(),
            values: [None; 2],
            point: [0.0; 2],
            routes: Vec::new(),
        }
    }

    pub fn mark(&self) -> Mark {
        if self.state.kind().facts().has_named_situations && self.state.outcome().is_some() {
            return Mark::Final;
        }
        let mark = |side: Side| self.values[side as usize].map(|value| Mark::of(value, side));
        match Side::BOTH.map(mark) {
            [Some(a), Some(b)] if a != b => Mark::Depends,
            [a, b] => a.or(b).unwrap_or(Mark::Drawn),
        }
    }
}

impl Situations {
    /// Refuses a game of more than `most` situations.
    pub fn new(start: &GameState, most: usize) -> Result<Self, Message> {
        Self::within(start, usize::MAX, most)
    }

    /// Only those within `depth` moves, and no arcs from the furthest. A digraph still comes whole,
    /// because a longer way to a situation may bring the other side to move in it.
    pub fn within(start: &GameState, depth: usize, most: usize) -> Result<Self, Message> {
        let is_whole = start.kind().facts().has_named_situations;
        let depth = if is_whole { usize::MAX } else { depth };
        let mut all = Self::explore(start, depth, most)?;
        let tiers = all.tiers();
        all.mark(&tiers.concat(), start)?;
        if start.place_in_row().is_some() {
            all.line_up();
        } else if let Some(drawing) = all.layered() {
            all.adopt(drawing);
        } else {
            all.stack(tiers);
        }
        Ok(all)
    }

    pub fn vertices(&self) -> impl ExactSizeIterator<Item = &Vertex> {
        self.0.values()
    }

    pub fn vertex(&self, index: usize) -> &Vertex {
        &self.0[index]
    }

    /// The last tier, and the greatest height above the middle.
    pub fn reach(&self) -> Point {
        let points = self.vertices().map(|it| &it.point);
        let bends = self.vertices().flat_map(|it| it.routes.iter().flatten());
        let farther = |[x, y]: Point, &[u, v]: &Point| [x.max(u), y.max(v.abs())];
        points.chain(bends).fold([0.0; 2], farther)
    }

    /// An arc's line from centre to centre, around the vertices between. Only a digraph has them:
    /// Nim's arcs are too many to tell apart.
    pub fn route(&self, from: usize, to: usize) -> Option<&[Point]> {
        let vertex = self.vertex(from);
        let arc = vertex.arcs.iter().position(|arc| arc.1 == to)?;
        vertex.routes.get(arc).map(Vec::as_slice)
    }

    #[cfg(test)]
    pub fn find(&self, state: &GameState) -> Option<usize> {
        self.0.get_index_of(&state.situation())
    }

    /// The vertices that a play from the start passes through, the start included.
    pub fn trace(&self, play: &[Move]) -> Vec<usize> {
        let steps = play.iter().scan(0, |at, &choice| {
            *at = self.0[*at].arcs.iter().find(|arc| arc.0 == choice)?.1;
            Some(*at)
        });
        std::iter::once(0).chain(steps).collect()
    }

    fn explore(start: &GameState, depth: usize, most: usize) -> Result<Self, Message> {
        let at_least = situations_at_least(start, depth);
        if at_least > most as u64 {
            return Err(too_many_situations(most));
        }
        let mut budget = Budget::for_game(start);
        budget.allows(at_least as usize - 1)?;
        let mut found = IndexMap::from_iter([(start.situation(), Vertex::new(start.clone()))]);
        // Breadth first: the vertices before `nearer` are fewer than `distance` moves away.
        let (mut from, mut nearer, mut distance) = (0, 0, 0);
        while from < found.len() {
            if from == nearer {
                if distance == depth {
                    break;
                }
                (nearer, distance) = (found.len(), distance + 1);
            }
            let state = found[from].state.clone();
            for choice in state.each_move() {
                budget.spend()?;
                let next = state.after(choice)?;
                let entry = found.entry(next.situation());
                let to = entry.index();
                if to >= most {
                    return Err(too_many_situations(most));
                }
                entry.or_insert_with(|| Vertex::new(next));
                found[from].arcs.push((choice, to));
            }
            from += 1;
        }
        Ok(Self(found))
    }

    fn arcs(&self) -> impl Iterator<Item = [usize; 2]> {
        let vertices = self.vertices().enumerate();
        vertices.flat_map(|(from, vertex)| vertex.arcs.iter().map(move |&(_, to)| [from, to]))
    }

    /// A vertex's tier is its longest way from the start.
    fn tiers(&self) -> Vec<Vec<usize>> {
        let tier_of = longest_ways(&directed(self.0.len(), self.arcs())).unwrap_or_default();
        let mut tiers = vec![Vec::new(); tier_of.iter().max().map_or(0, |last| last + 1)];
        for (vertex, tier) in tier_of.into_iter().enumerate() {
            tiers[tier].push(vertex);
        }
        tiers
    }

    /// In `order`, every vertex comes before all that it leads to.
    fn mark(&mut self, order: &[usize], start: &GameState) -> Result<(), Message> {
        let values = start.solver()?;
        let mut movers = vec![[false; 2]; order.len()];
        movers[0][start.to_move() as usize] = true;
        for &at in order {
            let (vertex, here) = (&mut self.0[at], movers[at]);
            for side in Side::BOTH.into_iter().filter(|&side| here[side as usize]) {
                vertex.values[side as usize] = Some(values.value_with(&vertex.state, side)?);
                for &(_, to) in &vertex.arcs {
                    movers[to][side.other() as usize] = true;
                }
            }
        }
        Ok(())
    }

    fn layered(&self) -> Option<Layered> {
        if !self.vertex(0).state.kind().facts().has_named_situations {
            return None;
        }
        Layered::new(self.0.len(), &Vec::from_iter(self.arcs()))
    }

    fn adopt(&mut self, drawing: Layered) {
        let mut routes = drawing.routes.into_iter();
        for (vertex, point) in self.0.values_mut().zip(drawing.points) {
            vertex.point = point;
            vertex.routes = routes.by_ref().take(vertex.arcs.len()).collect();
        }
    }

    fn line_up(&mut self) {
        let mut row: Vec<_> = self.0.values_mut().collect();
        row.sort_by_key(|vertex| std::cmp::Reverse(vertex.state.place_in_row()));
        for (place, vertex) in row.into_iter().enumerate() {
            vertex.point = [place as f64, 0.0];
        }
    }

    /// Within its tier, a vertex goes near its sources.
    fn stack(&mut self, tiers: Vec<Vec<usize>>) {
        let mut sources = vec![(0.0, 0.0); self.0.len()];
        for (tier, mut members) in tiers.into_iter().enumerate() {
            let height = |at: usize| sources[at].0 / f64::max(sources[at].1, 1.0);
            members.sort_by(|&a, &b| height(b).total_cmp(&height(a)).then(a.cmp(&b)));
            for (place, &at) in members.iter().enumerate() {
                let y = (members.len() - 1) as f64 / 2.0 - place as f64;
                self.0[at].point = [tier as f64, y];
                for &(_, to) in &self.0[at].arcs {
                    sources[to] = (sources[to].0 + y, sources[to].1 + 1.0);
                }
            }
        }
    }
}

/// A quick lower bound, so that a game with too many is refused at once. It counts the start.
pub(crate) fn situations_at_least(start: &GameState, depth: usize) -> u64 {
    if depth == 0 || start.outcome().is_some() {
        return 1;
    }
    start.situations_at_least(depth).max(1 + start.move_count())
}
