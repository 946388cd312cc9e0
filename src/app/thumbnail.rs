//! A still picture of any position, with no entities behind it.

use bevy_egui::egui::{Pos2, Rect, Stroke, Ui};

use super::board::curve::Curve;
use super::games::digraph::Map;
use super::games::nim::MatchLayout;
use super::games::switching::{Extent, Pen, draw_trees};
use super::theme::{Themed, size};
use shannon_core::games::GameState;
use shannon_core::games::switching::{Colour, EdgeId, Position, referee};
use shannon_core::graph::Point;
use shannon_core::graph::geometry::edge_curves;
use shannon_core::level::SavedGame;

pub(crate) enum Thumbnail {
    Board(Box<Sketch>),
    Matches { full: Vec<u32>, left: Vec<u32> },
    Digraph(Option<Map>),
}

pub(crate) struct Sketch {
    position: Position,
    points: Vec<Point>,
    routes: Vec<Vec<Point>>,
    extent: Extent,
    is_red: Vec<bool>,
}

/// The board of the title screen and the ending, with a few moves played.
pub(crate) fn emblem() -> Option<SavedGame> {
    SavedGame::from_ron(include_str!("../../assets/boards/emblem.ron")).ok()
}

impl Thumbnail {
    pub(crate) fn of(game: &SavedGame) -> Self {
        Self::new(&game.level.start, &game.state())
    }

    pub(crate) fn at_start(start: &GameState) -> Self {
        Self::new(start, start)
    }

    fn new(start: &GameState, state: &GameState) -> Self {
        let sizes = |state: &GameState| match state {
            GameState::Nim(heaps) => heaps.sizes().to_vec(),
            GameState::Switching(_) | GameState::Digraph(_) => Vec::new(),
        };
        match state {
            GameState::Switching(position) => Self::Board(Box::new(Sketch::new(position))),
            GameState::Nim(_) => Self::Matches {
                full: sizes(start),
                left: sizes(state),
            },
            GameState::Digraph(_) => Self::Digraph(Map::new(start)),
        }
    }

    pub(crate) fn draw(&self, ui: &Ui, rect: Rect, faded: bool) {
        if !ui.is_rect_visible(rect) || !rect.is_positive() {
            return;
        }
        match self {
            Self::Board(sketch) => {
                let mut pen = sketch.pen(ui, rect);
                pen.faded = faded;
                sketch.draw_with(&pen, rect);
            }
            Self::Matches { full, left } => draw_matches(ui, rect, full, left, faded),
            Self::Digraph(Some(map)) => draw_digraph(ui, rect, map, faded),
            Self::Digraph(None) => {}
        }
    }
}

fn draw_matches(ui: &Ui, rect: Rect, full: &[u32], left: &[u32], faded: bool) {
    let layout = MatchLayout::new(full, rect);
    for (heap, (&size, &left)) in (0..).zip(full.iter().zip(left)) {
        for index in 0..size {
            let presence = if faded || index >= left { 0.35 } else { 1.0 };
            layout.draw(ui.painter(), heap, index, 0.0, presence);
        }
    }
}

fn draw_digraph(ui: &Ui, rect: Rect, map: &Map, faded: bool) {
    let (palette, chart) = (ui.palette(), map.chart(rect));
    let ink = Stroke::new(size::RULE, if faded { palette.faint } else { palette.ink });
    for arc in chart.arcs() {
        ui.painter().line(arc.0, ink);
    }
    for at in chart.places() {
        ui.painter()
            .circle(at, 0.45 * chart.radius, palette.card, ink);
    }
}

impl Sketch {
    pub(crate) fn new(position: &Position) -> Self {
        let (points, network) = (
            position.board().drawing().into_owned(),
            position.board().network(),
        );
        let routes = edge_curves(&network.edges, &points);
        Self {
            extent: Extent::of(points.iter().copied(), routes.iter().map(Vec::as_slice)),
            is_red: referee(&network, position.colours()).live,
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
        for curve in self.curves(&pen, path) {
            pen.band(
                curve,
                6.0 / pen.unit,
                pen.palette.wash(pen.palette.blue, 0.6),
            );
        }
        self.draw_with(&pen, rect);
    }

    /// With the names of its vertices.
    pub(crate) fn draw_named(&self, ui: &Ui, rect: Rect) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        let mut pen = self.pen(ui, rect.shrink(size::PADDING));
        pen.painter = ui.painter_at(rect);
        self.draw_with(&pen, rect);
        let (board, network) = (self.position.board(), self.position.board().network());
        let place = |vertex: u32| pen.lens.point(self.points[vertex as usize]);
        for vertex in 0..network.size as u32 {
            let terminal = network.terminals.iter().position(|&it| it == vertex);
            if terminal.is_some_and(|it| board.name(vertex) == ["A", "B"][it]) {
                continue;
            }
            let edges = network.edges.iter().filter(|ends| ends.contains(&vertex));
            let around: Vec<Pos2> = edges.flat_map(|ends| ends.map(place)).collect();
            pen.vertex_name(
                place(vertex),
                terminal.is_some(),
                board.name(vertex),
                &around,
            );
        }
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
        for (vertex, letter) in self
            .position
            .board()
            .terminals()
            .into_iter()
            .zip(["A", "B"])
        {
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
