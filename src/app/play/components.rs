//! The pieces on the table.

use bevy::prelude::*;

use crate::rules::switching::{self, EdgeId};

/// The parent of all the pieces of one game.
#[derive(Component)]
pub(crate) struct Table {
    pub(crate) start: crate::rules::GameState,
}

#[derive(Component)]
#[require(Colour)]
pub(crate) struct Vertex(pub(crate) u32);

#[derive(Component)]
pub(crate) struct Edge {
    pub(crate) id: EdgeId,
    pub(crate) ends: [u32; 2],
}

/// A vertex is red when red edges join it to a terminal.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Colour(pub(crate) switching::Colour);

/// Matches are taken from the highest index down.
#[derive(Component)]
pub(crate) struct Matchstick {
    pub(crate) heap: u32,
    pub(crate) index: u32,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Taken(pub(crate) bool);
