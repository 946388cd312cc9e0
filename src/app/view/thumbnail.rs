//! A small picture of any position.

use bevy_egui::egui::{Rect, Stroke, Ui};

use super::pen::Pen;
use super::rack::Rack;
use super::sketch::Sketch;
use super::token::Map;
use crate::app::theme::{Themed, size};
use crate::level::{Level, SavedGame};
use crate::rules::GameState;
use crate::rules::switching::{Board, Colour, EdgeId, referee};

pub(crate) struct Thumbnail(Picture);

enum Picture {
    Board(Sketch, Inks),
    Matches { full: Vec<u32>, left: Vec<u32> },
    Digraph(Option<Map>),
}

/// The board of the title screen and the ending, with a few moves played.
pub(crate) fn emblem() -> Option<SavedGame> {
    SavedGame::from_ron(include_str!("../../../assets/boards/emblem.ron")).ok()
}

struct Inks {
    edges: Vec<Colour>,
    red_vertices: Vec<bool>,
}

impl Thumbnail {
    pub(crate) fn of(level: &Level) -> Self {
        Self::new(&level.start, &level.start)
    }

    pub(crate) fn of_game(game: &SavedGame) -> Self {
        Self::new(&game.level.start, &game.state())
    }

    /// `state` is a later moment of the game that begins at `start`, or that same one.
    pub(crate) fn new(start: &GameState, state: &GameState) -> Self {
        Self(match (start, state) {
            (_, GameState::Switching(position)) => {
                let (board, edges) = (position.board(), position.colours().to_vec());
                let red_vertices = referee(&board.network(), &edges).live;
                Picture::Board(
                    Sketch::new(board),
                    Inks {
                        edges,
                        red_vertices,
                    },
                )
            }
            (GameState::Nim(full), GameState::Nim(left)) => Picture::Matches {
                full: full.sizes().to_vec(),
                left: left.sizes().to_vec(),
            },
            _ => Picture::Digraph(Map::new(start)),
        })
    }

    pub(crate) fn draw(&self, ui: &Ui, rect: Rect, faded: bool) {
        let (palette, painter) = (ui.palette(), ui.painter());
        match &self.0 {
            _ if !ui.is_rect_visible(rect) => {}
            Picture::Board(sketch, inks) => _ = draw_board(ui, rect, (sketch, inks), faded, |_| {}),
            Picture::Matches { full, left } => {
                let rack = Rack::new(full, rect);
                for (heap, (&size, &left)) in (0..).zip(full.iter().zip(left)) {
                    for index in 0..size {
                        rack.draw(
                            painter,
                            [heap, index],
                            0.0,
                            if faded || index >= left { 0.35 } else { 1.0 },
                        );
                    }
                }
            }
            Picture::Digraph(map) => {
                let ink = Stroke::new(size::RULE, if faded { palette.faint } else { palette.ink });
                for chart in map.iter().map(|map| map.chart(rect)) {
                    chart.arcs().for_each(|arc| _ = painter.line(arc.0, ink));
                    chart.places().for_each(|at| {
                        _ = painter.circle(at, 0.7 * chart.radius, palette.card, ink)
                    });
                }
            }
        }
    }

    /// A board, with something of the caller's drawn under its edges.
    pub(crate) fn draw_over(&self, ui: &Ui, rect: Rect, beneath: impl FnOnce(&Pen)) {
        if let Picture::Board(sketch, inks) = &self.0 {
            draw_board(ui, rect, (sketch, inks), false, beneath);
        }
    }

    /// A board, with the names of its vertices.
    pub(crate) fn draw_named(&self, ui: &Ui, rect: Rect, board: &Board) {
        if let Picture::Board(sketch, inks) = &self.0 {
            let mut pen = draw_board(ui, rect.shrink(size::GAP), (sketch, inks), false, |_| {});
            pen.painter = ui.painter_at(rect);
            pen.vertex_names(board);
        }
    }

    /// A board, with one path standing out.
    pub(crate) fn draw_path(&self, ui: &Ui, rect: Rect, path: &[EdgeId]) {
        self.draw_over(ui, rect, |pen| {
            let colour = pen.palette.wash(pen.palette.blue, 0.6);
            path.iter()
                .for_each(|edge| pen.band(edge.index(), 6.0 / pen.unit, colour));
        });
    }
}

fn draw_board<'a>(
    ui: &Ui,
    rect: Rect,
    (sketch, inks): (&'a Sketch, &Inks),
    faded: bool,
    beneath: impl FnOnce(&Pen),
) -> Pen<'a> {
    let terminal = (rect.size().min_elem() / 18.0).clamp(3.0, size::TERMINAL);
    let lettered = terminal >= 9.0 && !faded;
    let margin = 1.4
        * if lettered {
            terminal.max(size::SMALLEST_TERMINAL)
        } else {
            terminal
        };
    let mut pen = Pen::new(ui, rect, sketch, sketch.fitted(rect.shrink(margin)));
    (pen.faded, pen.unit) = (faded, pen.unit.min(terminal / 17.0));
    beneath(&pen);
    for layer in [Colour::Green, Colour::Black, Colour::Red] {
        for edge in (0..inks.edges.len()).filter(|&edge| inks.edges[edge] == layer) {
            pen.edge(pen.curve(edge), layer, 1.0);
        }
    }
    for (vertex, &red) in (0..).zip(&inks.red_vertices) {
        pen.vertex(vertex, if red { Colour::Red } else { Colour::Black });
    }
    if lettered {
        pen.terminals();
    } else {
        for vertex in sketch.terminals {
            pen.dot(pen.point(vertex), terminal / pen.unit, pen.palette.red);
        }
    }
    pen
}
