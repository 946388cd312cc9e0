//! A draft as a digraph game: its results, and what still keeps it from being one.

use indexmap::IndexMap;

use super::Draft;
use crate::games::digraph::{Digraph, Token};
use crate::games::switching::Colour;
use crate::games::{Outcome, Side};
use crate::graph::geometry::{detour, edge_curves};
use crate::graph::layered::Layered;
use crate::graph::{Network, Point};
use crate::text::Message;

/// What is wrong with a digraph, or of no use in it.
#[derive(Debug, Default, PartialEq)]
pub struct Gaps {
    /// It names one cycle.
    pub cycle: Option<Message>,
    /// The places among the edges of the arcs that lie on any cycle.
    pub cyclic_arcs: Vec<usize>,
    pub without_result: Vec<u32>,
    pub unreached: Vec<u32>,
}

pub(super) fn is_small(digraph: &Digraph) -> bool {
    let arcs = digraph.situations().map(|it| digraph.arcs(it).len());
    (2..=Draft::MOST_SITUATIONS).contains(&digraph.situation_count())
        && arcs.sum::<usize>() <= Draft::MOST_ARCS
}

/// The first vertex that is neither of these.
pub(super) fn spare_terminal(taken: [u32; 2]) -> u32 {
    (0..2).find(|it| !taken.contains(it)).unwrap_or(2)
}

impl Draft {
    pub(super) const MOST_SITUATIONS: usize = 100;
    pub(super) const MOST_ARCS: usize = 400;

    pub fn blank_digraph() -> Self {
        Self {
            names: vec!["H0".into(), "H1".into()],
            results: Some(vec![None; 2]),
            ..Self::blank()
        }
    }

    pub(super) fn of_digraph(token: &Token) -> Self {
        let (digraph, start) = (token.digraph(), token.at().0);
        let mut edges = Vec::new();
        for from in digraph.situations() {
            edges.extend(digraph.arcs(from).iter().map(|to| [from.0, to.0]));
        }
        let name = |situation| digraph.name(situation).to_owned();
        let mut draft = Self {
            names: digraph.situations().map(name).collect(),
            results: Some(digraph.situations().map(|it| digraph.result(it)).collect()),
            points: digraph.situations().map(|it| [it.0.into(), 0.0]).collect(),
            colours: vec![Colour::Black; edges.len()],
            network: Network {
                size: digraph.situation_count(),
                edges,
                terminals: [start, spare_terminal([start; 2])],
            },
            ..Self::blank()
        };
        match digraph.places() {
            Some(places) => draft.points = places.to_vec(),
            None => _ = draft.lay_out_in_tiers(),
        }
        draft
    }

    /// False for a board, and for a digraph with a cycle.
    pub fn lay_out_in_tiers(&mut self) -> bool {
        const STEP: Point = [2.5, 2.0];
        let arcs = self.network.edges.iter();
        let arcs: Vec<_> = arcs.map(|it| it.map(|end| end as usize)).collect();
        let layered = (self.results.as_ref()).and_then(|all| Layered::new(all.len(), &arcs));
        let Some(layered) = layered else {
            return false;
        };
        let place = |&[x, y]: &Point| Self::snap([x * STEP[0], y * STEP[1]]);
        self.points = layered.points.iter().map(place).collect();
        true
    }

    /// A line for each arc. One that ran through a situation would seem to stop there.
    pub fn arc_routes(&self) -> Vec<Vec<Point>> {
        let curves = edge_curves(&self.network.edges, &self.points).into_iter();
        let clear = |curve: Vec<Point>| match curve[..] {
            [from, to] => detour(from, to, &self.points, Self::GRID),
            _ => curve,
        };
        curves.map(clear).collect()
    }

    pub fn start(&self) -> u32 {
        self.network.terminals[0]
    }

    pub fn is_final(&self, vertex: u32) -> bool {
        self.targets(vertex).next().is_none()
    }

    pub fn result(&self, vertex: u32) -> Option<Outcome> {
        self.results.as_ref()?[vertex as usize].filter(|_| self.is_final(vertex))
    }

    /// A wins, B wins, a draw, and round again. Only a final situation has a result.
    pub fn next_result(&mut self, vertex: u32) {
        if self.is_final(vertex)
            && let Some(results) = &mut self.results
        {
            let result = &mut results[vertex as usize];
            *result = Some(match *result {
                None | Some(Outcome::Draw) => Outcome::Win(Side::A),
                Some(Outcome::Win(Side::A)) => Outcome::Win(Side::B),
                Some(Outcome::Win(Side::B)) => Outcome::Draw,
            });
        }
    }

    pub fn gaps(&self) -> Gaps {
        let reach: Vec<_> = self.vertices().map(|it| self.reach_of(it)).collect();
        let leads = |from: u32, to: u32| reach[from as usize][to as usize];
        let arcs = self.network.edges.iter().enumerate();
        let cyclic = arcs.filter(|&(_, &[from, to])| leads(to, from));
        let lacks_result = |&it: &u32| self.is_final(it) && self.result(it).is_none();
        let is_unreached = |&it: &u32| !leads(self.start(), it);
        Gaps {
            cycle: self.token(Some(Outcome::Draw)).err(),
            cyclic_arcs: cyclic.map(|(index, _)| index).collect(),
            without_result: self.vertices().filter(lacks_result).collect(),
            unreached: self.vertices().filter(is_unreached).collect(),
        }
    }

    /// `missing` stands in for each result that is not chosen yet.
    pub(super) fn token(&self, missing: Option<Outcome>) -> Result<Token, Message> {
        let name = |vertex| self.name(vertex).to_owned();
        let (mut arcs, mut results) = (IndexMap::new(), IndexMap::new());
        for vertex in self.vertices() {
            arcs.insert(name(vertex), self.targets(vertex).map(name).collect());
            let result = self.result(vertex).or(missing);
            if let Some(result) = result.filter(|_| self.is_final(vertex)) {
                results.insert(name(vertex), result);
            }
        }
        let token = Token::new(self.name(self.start()), &arcs, &results);
        let places = self.names.iter().cloned().zip(self.points.iter().copied());
        token
            .map_err(|flaw| flaw.message)?
            .with_places(&places.collect())
    }

    fn vertices(&self) -> std::ops::Range<u32> {
        0..self.network.size as u32
    }

    fn targets(&self, from: u32) -> impl Iterator<Item = u32> {
        let arcs = self.network.edges.iter();
        arcs.filter(move |arc| arc[0] == from).map(|arc| arc[1])
    }

    /// For each vertex, whether arcs lead there from this one.
    fn reach_of(&self, source: u32) -> Vec<bool> {
        let (mut is_reached, mut waiting) = (vec![false; self.network.size], vec![source]);
        while let Some(vertex) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[vertex as usize], true) {
                waiting.extend(self.targets(vertex));
            }
        }
        is_reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::geometry::distance_to_line;
    use crate::level::SavedGame;

    const CROWDED: &str = r#"(version: 2, game: Digraph(start: "H0", arcs: {
        "H0": ["H1", "H2", "H3", "H7", "H9", "H11"], "H1": ["H4", "H5", "H10", "H12"],
        "H2": ["H4", "H5", "H6", "H8"], "H3": ["H5", "H6", "H11"], "H4": ["H7", "H8", "H10"],
        "H5": ["H7", "H9", "H11"], "H6": ["H8", "H9", "H12"], "H7": ["H10", "H11"],
        "H8": ["H10", "H12"], "H9": ["H11", "H12"]}, results: {"H10": A, "H11": Draw, "H12": B}))"#;

    fn crowded() -> Draft {
        Draft::of(&SavedGame::from_ron(CROWDED).unwrap()).unwrap()
    }

    #[test]
    fn no_arc_runs_through_a_situation() {
        let draft = crowded();
        for (ends, route) in draft.network.edges.iter().zip(draft.arc_routes()) {
            for other in draft.vertices().filter(|it| !ends.contains(it)) {
                let gap = distance_to_line(draft.points[other as usize], &route);
                let names = ends.map(|it| draft.name(it));
                assert!(gap >= Draft::GRID, "{names:?} and {}", draft.name(other));
            }
        }
    }

    #[test]
    fn a_saved_digraph_keeps_its_places_and_a_file_must_place_all_or_none() {
        let mut draft = crowded();
        draft.move_vertex(3, [-7.25, 11.0]);
        let text = SavedGame::from(draft.level().unwrap()).to_ron();
        assert_eq!(Draft::of(&SavedGame::from_ron(&text).unwrap()), Some(draft));
        for (places, cause) in [
            (r#"{"H0": (0, 0)}"#, "“H1” has no place"),
            (r#"{"H99": (0, 0)}"#, "H99"),
            (r#"{"H0": (0, NaN)}"#, "coordinate"),
        ] {
            let text = CROWDED.replace("results:", &format!("places: {places}, results:"));
            let refusal = SavedGame::from_ron(&text).unwrap_err().message.to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
