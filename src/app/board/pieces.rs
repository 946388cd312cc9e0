//! Vertices and edges, and the marks that they can carry.

use bevy::prelude::*;

use crate::app::table::Since;
use crate::graph::Point;
use crate::rules::switching::{self, EdgeId};

/// With its number on the board. Its `Name` is what the level calls it.
#[derive(Component)]
#[require(Colour)]
pub(crate) struct Vertex(pub(crate) u32);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place(pub(crate) Point);

#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Terminal {
    A,
    B,
}

#[derive(Component)]
#[require(Colour, Route, Since)]
pub(crate) struct Edge {
    pub(crate) id: EdgeId,
    pub(crate) ends: [Entity; 2],
}

/// The line that an edge follows from its first end to its second.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub(crate) struct Route(pub(crate) Vec<Point>);

/// A vertex is red when red edges join it to a terminal.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Colour(pub(crate) switching::Colour);

/// On the tabletop: its vertices and edges, each in the order of their numbers.
#[derive(Component)]
pub(crate) struct Roster {
    pub(super) vertices: Vec<Entity>,
    pub(super) edges: Vec<Entity>,
}

#[derive(Component, Default)]
pub(super) struct LastMove;

/// Of the path that the player is looking at.
#[derive(Component, Default)]
pub(super) struct OnPath;

/// The words beside the board name it.
#[derive(Component, Default)]
pub(super) struct Labelled;

/// An edge of a proof's first tree, or of its second.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Tree {
    Blue,
    Gold,
}

/// A vertex of one of the islands of Green's proof, or an edge within one.
#[derive(Component, Default)]
pub(super) struct Island;

/// An edge on A's side of Green's finished cut.
#[derive(Component, Default)]
pub(super) struct Shore;

/// As a share of the strongest, and negative where it runs from the second end to the first.
#[derive(Component)]
pub(super) struct Current(pub(super) f32);

impl Terminal {
    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::B => "B",
        }
    }
}

impl Roster {
    pub(super) fn edge(&self, id: EdgeId) -> Option<Entity> {
        self.edges.get(id.index()).copied()
    }
}
