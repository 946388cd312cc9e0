//! The live board of the switching game, drawn from its entities.

use bevy_egui::egui::{Align2, CursorIcon, Response, Ui};

use super::curve::{arrows, nearest, towards};
use super::overlay;
use super::pen::Pen;
use super::proof::Exchange;
use super::table::{Marks, TableView, click_point, confirmed, is_steering};
use crate::app::theme::{Themed, size};
use crate::rules::switching::{Colour, EdgeId, Position};
use crate::rules::{Game, Kind, Move, Side};

impl TableView<'_, '_> {
    pub(super) fn show_board(
        &mut self,
        ui: &Ui,
        response: &Response,
        marks: &Marks,
        cursor: &mut Option<Move>,
    ) -> Option<Move> {
        let stage = self.stage.as_ref()?;
        let position = stage.state.position()?;
        let (sketch, mut zoom) = self.boards.single_mut().ok()?;
        let of_interest = match (marks.good, marks.region) {
            ([only], _) | (_, [only, ..]) => Some(only),
            _ => stage.moves.last(),
        };
        zoom.follow(
            of_interest.and_then(|it| it.edge()).map(EdgeId::index),
            sketch,
            response.rect,
        );
        let pen = Pen::new(ui, response.rect, sketch, zoom.steer(ui, response, sketch));
        let black = || position.edges_of(Colour::Black);
        let pick = |at| nearest(black().map(|edge| (edge, pen.curve(edge.index()))), at);

        let steering = is_steering(ui, response);
        for direction in arrows(ui).into_iter().filter(|_| steering) {
            let handle = |edge: EdgeId| pen.curve(edge.index()).handle();
            let from = cursor
                .or(stage.moves.last().copied())
                .and_then(Move::edge)
                .map_or(pen.point(sketch.terminals[0]), handle);
            let closest = || {
                black().min_by(|&one, &other| {
                    from.distance(handle(one))
                        .total_cmp(&from.distance(handle(other)))
                })
            };
            let ahead = towards(black().map(|edge| (edge, handle(edge))), from, direction);
            if let Some(edge) = ahead.filter(|_| cursor.is_some()).or_else(closest) {
                *cursor = Some(Move::Edge(edge));
                if !response
                    .rect
                    .shrink(size::BOARD_MARGIN)
                    .contains(handle(edge))
                {
                    zoom.look_at(sketch.curves[edge.index()][0]);
                }
            }
        }
        let is_black = |edge: &EdgeId| position.colours().get(edge.index()) == Some(&Colour::Black);
        let keyed = marks
            .typed
            .or(cursor.and_then(Move::edge).filter(|_| steering));
        let hovered = response
            .hover_pos()
            .filter(|_| !response.dragged())
            .and_then(pick);
        let pointed = keyed.or(hovered).filter(is_black);
        if hovered.is_some() && marks.playable {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }

        if let Some(last) = stage
            .moves
            .last()
            .and_then(|it| it.edge())
            .filter(|_| marks.proof.is_none())
        {
            let colour = pen
                .palette
                .side(Kind::Switching, position.to_move().other());
            pen.band(
                last.index(),
                pen.noticeable(size::GLOW),
                pen.palette.wash(colour, 0.15),
            );
        }
        let ended = ui.animation(
            self.last_change.0,
            if self.verdict.finish.is_some() {
                size::FINISH_SECONDS
            } else {
                f32::MIN_POSITIVE
            },
        );
        if let Some(finish) = &self.verdict.finish {
            overlay::finish_beneath(&pen, position, finish, ended);
        }
        overlay::beneath(&pen, position, marks);
        if let Some(edge) = keyed.filter(|edge| edge.index() < sketch.curves.len()) {
            // Blue, as the focus is everywhere, unless a proof's network has taken that colour.
            let ring = marks.proof.map_or(pen.palette.blue, |_| pen.palette.ink);
            pen.band(edge.index(), pen.noticeable(size::GLOW + 2.0), ring);
            pen.band(
                edge.index(),
                pen.noticeable(size::GLOW - 3.0),
                pen.palette.paper,
            );
        }
        let previewed = pointed.filter(|_| marks.playable);
        if let Some(edge) = previewed {
            let colour = pen.palette.side(Kind::Switching, position.to_move());
            pen.band(
                edge.index(),
                pen.noticeable(size::HALO),
                pen.palette.wash(colour, 0.38),
            );
        }
        // Red last, so that nothing is drawn across Red's line.
        for layer in [Colour::Green, Colour::Black, Colour::Red] {
            for (edge, _, since) in self.edges.iter().filter(|(_, colour, _)| colour.0 == layer) {
                let drawn = if layer == Colour::Black {
                    1.0
                } else {
                    ui.animation(since.0, size::MOVE_SECONDS)
                };
                let grows_back = drawn < 1.0 && !is_anchored(position, edge.id, edge.ends[0]);
                pen.edge(
                    pen.curve(edge.id.index()).reversed_if(grows_back),
                    layer,
                    drawn,
                );
            }
        }
        if let Some(edge) = previewed.filter(|_| position.to_move() == Side::Green) {
            pen.cut_mark(&pen.curve(edge.index()), 1.0, pen.palette.green);
        }
        let exchange = (marks.proof.filter(|_| marks.answers).zip(pointed))
            .and_then(|(proof, attack)| Exchange::new(proof, attack));
        exchange.iter().for_each(|it| it.draw_moves(&pen));
        overlay::currents(ui, &pen, marks.currents, self.last_change.0);
        for (vertex, colour) in &self.vertices {
            pen.vertex(vertex.0, colour.0);
        }
        if let Some(finish) = &self.verdict.finish {
            overlay::pulse(&pen, position, finish, ended);
        }
        pen.terminals();
        if marks.vertex_names {
            pen.vertex_names(position.board());
        }
        for edge in black()
            .filter(|_| (marks.edge_numbers || marks.typed.is_some()) && pen.has_room_for_tags())
        {
            pen.tag(
                pen.curve(edge.index()).handle(),
                Align2::CENTER_CENTER,
                edge.number().to_string(),
            );
        }
        overlay::above(&pen, position, marks);
        exchange.iter().for_each(|it| it.draw_captions(&pen));

        let entered =
            pointed.filter(|_| marks.typed.is_none() && keyed.is_some() && confirmed(ui, response));
        click_point(ui, response)
            .and_then(pick)
            .or(entered)
            .map(Move::Edge)
    }
}

/// Whether Red already stands on this end of the edge, so that the stroke should start there.
fn is_anchored(position: &Position, edge: EdgeId, end: u32) -> bool {
    let board = position.board();
    board.terminals().contains(&end)
        || position
            .edges_of(Colour::Red)
            .any(|other| other != edge && board.ends(other).contains(&end))
}
