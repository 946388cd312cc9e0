//! A still picture of a board.

use egui::{Pos2, Rect, Ui};

use super::{Extent, Pen, draw_trees};
use crate::app::board::curve::Curve;
use crate::app::games::StillPicture;
use crate::app::theme::size;
use shannon_core::games::switching::{Colour, EdgeId, Position, referee};
use shannon_core::graph::Point;
use shannon_core::graph::geometry::edge_curves;

pub(crate) struct Sketch {
    position: Position,
    points: Vec<Point>,
    routes: Vec<Vec<Point>>,
    extent: Extent,
    is_red: Vec<bool>,
}

impl StillPicture for Sketch {
    fn draw(&self, ui: &Ui, rect: Rect, faded: bool) {
        let mut pen = self.pen(ui, rect);
        pen.faded = faded;
        self.draw_with(&pen, rect);
    }

    fn draw_named(&self, ui: &Ui, rect: Rect) {
        let mut pen = self.pen(ui, rect.shrink(size::PADDING));
        pen.painter = ui.painter_at(rect);
        self.draw_with(&pen, rect);
        let (board, network) = (self.position.board(), self.position.board().network());
        let place = |vertex: u32| pen.lens.point(self.points[vertex as usize]);
        for vertex in 0..network.size as u32 {
            let name = board.name(vertex);
            let terminal = network.terminals.iter().position(|&it| it == vertex);
            if terminal.is_some_and(|it| name == ["A", "B"][it]) {
                continue;
            }
            let edges = network.edges.iter().filter(|ends| ends.contains(&vertex));
            let around: Vec<Pos2> = edges.flat_map(|ends| ends.map(place)).collect();
            pen.vertex_name(place(vertex), terminal.is_some(), name, &around);
        }
    }
}

impl Sketch {
    pub(crate) fn new(position: &Position) -> Self {
        let board = position.board();
        let (points, network) = (board.drawing().into_owned(), board.network());
        let routes = edge_curves(&network.edges, &points);
        Self {
            extent: Extent::of(points.iter().copied(), routes.iter().map(Vec::as_slice)),
            is_red: referee(network, position.colours()).live,
            position: position.clone(),
            points,
            routes,
        }
    }

    pub(crate) fn is_of(&self, position: &Position) -> bool {
        self.position == *position
    }

    /// With two trees under its edges.
    pub(crate) fn draw_proof(&self, ui: &Ui, rect: Rect, trees: [&[EdgeId]; 2]) {
        let pen = self.pen(ui, rect);
        draw_trees(&pen, trees.map(|tree| self.curves(&pen, tree)));
        self.draw_with(&pen, rect);
    }

    /// With one path standing out.
    pub(crate) fn draw_path(&self, ui: &Ui, rect: Rect, path: &[EdgeId]) {
        let pen = self.pen(ui, rect);
        let colour = pen.palette.wash(pen.palette.blue, 0.6);
        for curve in self.curves(&pen, path) {
            pen.band(curve, 6.0 / pen.unit, colour);
        }
        self.draw_with(&pen, rect);
    }

    fn curves(&self, pen: &Pen, edges: &[EdgeId]) -> Vec<Curve> {
        let routes = edges
            .iter()
            .filter_map(|edge| self.routes.get(edge.index()));
        routes.map(|route| pen.lens.curve(route)).collect()
    }

    fn pen(&self, ui: &Ui, rect: Rect) -> Pen {
        let terminal = terminal_radius(rect);
        let largest_unit = terminal / 17.0;
        let drawn = if is_lettered(rect) {
            (size::TERMINAL * largest_unit).clamp(size::SMALLEST_TERMINAL, size::TERMINAL)
        } else {
            terminal
        };
        let lens = self.extent.fitted(rect.shrink(1.4 * drawn), false);
        let mut pen = Pen::new(ui.painter_at(rect), &self.extent, lens);
        pen.unit = pen.unit.min(largest_unit);
        pen
    }

    fn draw_with(&self, pen: &Pen, rect: Rect) {
        for layer in [Colour::Green, Colour::Black, Colour::Red] {
            for edge in self.position.edges_of(layer) {
                pen.edge(pen.lens.curve(&self.routes[edge.index()]), layer, 1.0);
            }
        }
        for (&point, &is_red) in self.points.iter().zip(&self.is_red) {
            let colour = if is_red { Colour::Red } else { Colour::Black };
            pen.vertex(pen.lens.point(point), colour);
        }
        let terminals = self.position.board().terminals();
        for (vertex, letter) in terminals.into_iter().zip(["A", "B"]) {
            let at = pen.lens.point(self.points[vertex as usize]);
            if is_lettered(rect) && !pen.faded {
                pen.terminal(at, letter);
            } else {
                pen.dot(at, terminal_radius(rect) / pen.unit, pen.palette.red);
            }
        }
    }
}

fn terminal_radius(rect: Rect) -> f32 {
    (rect.size().min_elem() / 18.0).clamp(3.0, size::TERMINAL)
}

fn is_lettered(rect: Rect) -> bool {
    terminal_radius(rect) >= 8.0
}
