//! The board as it is drawn once each tie has become one vertex, or one cell.

use serde::{Deserialize, Serialize};

use super::{Ground, Proof};
use crate::games::Side;
use crate::games::switching::{Colour, EdgeId, Position};
use crate::graph::Point;
use crate::graph::geometry::bounds;
use crate::graph::layout::folded::fold_up;
use crate::graph::wall::{Wall, nearest_on};

/// Empty for Green where the drawing has no wall.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collapsed {
    /// For each spot.
    pub places: Vec<Point>,
    /// For each edge: its route for Red, and its link for Green. One that is gone has no length.
    pub lines: Vec<Vec<Point>>,
    /// Green's two.
    pub shores: Vec<Vec<Point>>,
}

impl Collapsed {
    pub fn of(position: &Position, proof: &Proof) -> Self {
        match proof.side {
            Side::Red => of_vertices(position, proof),
            Side::Green => of_cells(position, proof).unwrap_or_default(),
        }
    }
}

fn of_vertices(position: &Position, proof: &Proof) -> Collapsed {
    let (board, ground) = (position.board(), Ground::of(position, proof, None));
    let tied = proof.applied_to(position);
    // An edge within a tie would be a loop, and is of no more use.
    let colour = |edge: EdgeId| match tied.colour(edge) {
        Colour::Black if !ground.is_left(edge) => Colour::Red,
        colour => colour,
    };
    let colours = board.edge_ids().map(colour).collect();
    let reduced = Position::coloured(board.clone(), colours, Side::Red).reduced();
    let kept = Vec::from_iter(reduced.edge_ids.iter().map(|edge| edge.index()));
    let (network, points) = (board.network(), board.drawing());
    let folded = fold_up(
        network,
        &points,
        &reduced.network,
        &reduced.merged_into,
        &kept,
    );
    let place = |vertex: u32| folded.places[reduced.merged_into[vertex as usize] as usize];
    let line = |edge: EdgeId| match reduced.edge_ids.binary_search(&edge) {
        Ok(index) => folded.routes[index].clone(),
        Err(_) => board.ends(edge).map(place).to_vec(),
    };
    Collapsed {
        places: (0..network.size as u32).map(place).collect(),
        lines: board.edge_ids().map(line).collect(),
        shores: Vec::new(),
    }
}

/// Tied edges are as good as cut, so the cells beside them run together, and the shores move in.
fn of_cells(position: &Position, proof: &Proof) -> Option<Collapsed> {
    let (board, points) = (position.board(), position.board().drawing());
    let whole = Wall::of(board.network(), &points)?;
    let ground = Ground::of(position, proof, Some(&whole.network));
    let left = Vec::from_iter(board.edge_ids().filter(|&edge| ground.is_left(edge)));
    let indices = Vec::from_iter(left.iter().map(|edge| edge.index()));
    let Some(rest) = Wall::of_part(board.network(), &points, &indices) else {
        return Some(where_shores_meet(&whole, proof));
    };
    // For each leader that is left, its cell in what is left.
    let mut cells = vec![None; whole.network.size];
    for (&edge, beside) in left.iter().zip(&rest.network.edges) {
        for (leader, &cell) in ground.ends(edge)?.into_iter().zip(beside) {
            cells[leader as usize] = Some(cell);
        }
    }
    let shores = whole.network.terminals.iter().zip(&rest.shores);
    let place_near = |leader: u32, former: Point| match shores.clone().find(|it| *it.0 == leader) {
        Some((_, shore)) => nearest_on(shore, former),
        None => {
            (cells[leader as usize].and_then(|cell| rest.spots[cell as usize])).unwrap_or(former)
        }
    };
    let line = |edge: EdgeId| match left.binary_search(&edge) {
        Ok(index) => Some(rest.links[index].to_vec()),
        Err(_) => Some(vec![
            place_near(
                ground.ends(edge)?[0],
                whole.links[edge.index()][1]
            );
            3
        ]),
    };
    let leaders = ground.leaders().iter().enumerate();
    Some(Collapsed {
        places: leaders
            .map(|(cell, &leader)| place_near(leader, whole.place(cell)))
            .collect(),
        lines: board.edge_ids().map(line).collect::<Option<_>>()?,
        shores: rest.shores.to_vec(),
    })
}

/// Everything runs into the middle of the last tie.
fn where_shores_meet(wall: &Wall, proof: &Proof) -> Collapsed {
    let last = proof.ties.last().into_iter().flat_map(|tie| tie.edges());
    let mut edges = Vec::from_iter(last.map(EdgeId::index));
    if edges.is_empty() {
        edges.extend(0..wall.links.len());
    }
    let [low, high] = bounds(edges.into_iter().map(|edge| wall.links[edge][1]));
    let middle = [0, 1].map(|axis| low[axis].midpoint(high[axis]));
    Collapsed {
        places: vec![middle; wall.network.size],
        lines: vec![vec![middle; 3]; wall.links.len()],
        shores: vec![vec![middle; 2]; 2],
    }
}
