//! A digraph on a sheet: drawn in tiers, or listed where no drawing could be read.

use super::wording::situation_in_words;
use super::{Digraph, SituationId, Token};
use crate::encoding::error::shortened_to;
use crate::games::interface::Print;
use crate::games::{Kind, Move, Outcome};
use crate::graph::Point;
use crate::graph::geometry::{between, bounds, distance};
use crate::graph::layered::Layered;
use crate::paper::frame::Frame;
use crate::paper::palette::{INK, PAPER, PROOF, SOFT_INK};
use crate::paper::sheet::Sheet;
use crate::paper::{Drawing, Lettering, Paint, Pen};
use crate::text::lists::MOST_LISTED;
use crate::text::{Message, msg};

const NAME_SIZE: f64 = 19.0;
const LONGEST_NAME: usize = 16;
/// Half the height of a situation.
const RADIUS: f64 = 23.0;
/// The arcs keep clear of a box that takes this share of the room between its neighbours.
const FILL: f64 = 0.5;
const WIDEST_STEP: f64 = 190.0;
const LEAST_SCALE: f64 = 0.2;

impl Print for Token {
    fn print(&self, sheet: &mut Sheet, best: Option<&[Move]>, _: bool) -> Vec<Message> {
        draw(sheet, self, best.unwrap_or_default());
        Vec::new()
    }
}

/// `best` are the moves to pick out.
fn draw(sheet: &mut Sheet, token: &Token, best: &[Move]) {
    let digraph = token.digraph();
    sheet.remark(&msg!("sheet-digraph", at = digraph.name(token.at())));
    let arcs = Vec::from_iter(digraph.every_arc());
    let ends: Vec<_> = arcs.iter().map(|arc| arc.map(index)).collect();
    let layered = Layered::new(digraph.situation_count(), &ends);
    let Some((layered, scale)) = layered.and_then(|it| fitted(it, digraph, sheet)) else {
        return list(sheet, digraph);
    };

    let frame = |situation: SituationId| Frame {
        centre: layered.points[index(situation)],
        half: [half_width(digraph, situation) * scale, RADIUS * scale],
    };
    for (&[from, to], route) in arcs.iter().zip(&layered.routes) {
        if from == token.at() && best.contains(&Move::Step(to)) {
            sheet
                .drawing
                .line(route, Pen::solid(PROOF[0], 13.0 * scale));
        }
    }
    for (&[_, to], route) in arcs.iter().zip(&layered.routes) {
        let is_round = digraph.result(to).is_none();
        arrow(&mut sheet.drawing, route, frame(to), is_round, scale);
    }
    for situation in digraph.situations() {
        node(sheet, token, situation, frame(situation));
    }
    sheet.remark(&msg!("sheet-finals"));
    if !best.is_empty() {
        sheet.remark(&msg!("sheet-best-arcs"));
    }
}

fn index(situation: SituationId) -> usize {
    situation.0 as usize
}

fn name(digraph: &Digraph, situation: SituationId) -> String {
    shortened_to(digraph.name(situation), LONGEST_NAME)
}

fn half_width(digraph: &Digraph, situation: SituationId) -> f64 {
    let words = Lettering::plain(NAME_SIZE, INK).width(&name(digraph, situation));
    RADIUS.max(words / 2.0 + 9.0)
}

/// Moves the drawing onto the sheet, and takes its room there. It comes back with its scale.
fn fitted(mut layered: Layered, digraph: &Digraph, sheet: &mut Sheet) -> Option<(Layered, f64)> {
    let all = layered.routes.iter().flatten().chain(&layered.points);
    let [low, high] = bounds(all.copied());
    let widest = digraph.situations().map(|it| half_width(digraph, it));
    let least_step = [widest.fold(RADIUS, f64::max), RADIUS].map(|half| 2.0 * half / FILL);
    let cells = [0, 1].map(|axis| high[axis] - low[axis] + FILL + 0.1);
    let width = sheet.drawing.width;
    let scale = (width / (cells[0] * least_step[0]))
        .min((sheet.tallest_picture + 60.0) / (cells[1] * least_step[1]))
        .min(1.0);
    sheet.label_scale = scale;
    if scale < LEAST_SCALE {
        return None;
    }
    let step_x = (width / cells[0])
        .min(WIDEST_STEP)
        .max(least_step[0] * scale);
    let step_y = least_step[1] * scale;
    let middle = sheet.drawing.height + 8.0 + cells[1] * step_y / 2.0;
    for [x, y] in (layered.routes.iter_mut().flatten()).chain(&mut layered.points) {
        *x = width / 2.0 + (*x - high[0] / 2.0) * step_x;
        *y = middle - (*y - (low[1] + high[1]) / 2.0) * step_y;
    }
    sheet.skip(cells[1] * step_y + 16.0);
    Some((layered, scale))
}

/// Its head touches the rim of `target`.
fn arrow(drawing: &mut Drawing, route: &[Point], target: Frame, is_round: bool, scale: f64) {
    let is_inside = |point: Point| {
        let [x, y] = [0, 1].map(|axis| (point[axis] - target.centre[axis]).abs());
        let [half_width, radius] = target.half;
        match is_round {
            true => distance([(x - half_width + radius).max(0.0), y], [0.0; 2]) < radius,
            false => x < half_width && y < radius,
        }
    };
    let last_outside = route.iter().rposition(|&it| !is_inside(it)).unwrap_or(0);
    let (from, to) = (route[last_outside], route[last_outside + 1]);
    let mut steps = (0..=200).map(|step| between(from, to, f64::from(step) / 200.0));
    let tip = steps.find(|&it| is_inside(it)).unwrap_or(to);
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / distance(from, to) * 15.0 * scale);
    let wing = |side: f64| [tip[0] - dx - side * dy, tip[1] - dy + side * dx];
    drawing.line(route, Pen::solid(INK, 2.0 * scale));
    drawing.polygon(&[tip, wing(0.36), wing(-0.36)], Paint::flat(INK));
}

fn node(sheet: &mut Sheet, token: &Token, situation: SituationId, frame: Frame) {
    let (fill, ink) = match situation == token.at() {
        true => (INK, PAPER),
        false => (PAPER, INK),
    };
    let ([x, y], [half_width, radius]) = (frame.centre, frame.half);
    let (scale, name) = (radius / RADIUS, name(token.digraph(), situation));
    let drawing = &mut sheet.drawing;
    let Some(result) = token.digraph().result(situation) else {
        // A thick line with round ends is a circle, stretched for a long name.
        let spine = [-1.0, 1.0].map(|side| [x + side * (half_width - radius + 0.1), y]);
        drawing.line(&spine, Pen::solid(INK, 2.0 * radius));
        drawing.line(&spine, Pen::solid(fill, 2.0 * radius - 4.0 * scale));
        return drawing.label(frame.centre, &name, NAME_SIZE * scale, ink);
    };
    let result = match result {
        Outcome::Win(side) => Kind::Digraph.side_label(side),
        Outcome::Draw => msg!("sheet-draw-mark"),
    };
    drawing.polygon(&frame.corners(), Paint::rimmed(fill, INK, 2.0 * scale));
    drawing.label([x, y - 0.48 * radius], &name, 17.0 * scale, ink);
    let rule = [-0.8, 0.8].map(|side| [x + side * half_width, y]);
    drawing.line(&rule, Pen::solid(SOFT_INK, 0.8 * scale));
    let result = result.said_in(sheet.language);
    drawing.label([x, y + 0.48 * radius], &result, 17.0 * scale, ink);
}

fn list(sheet: &mut Sheet, digraph: &Digraph) {
    for situation in digraph.situations().take(MOST_LISTED) {
        sheet.say(&situation_in_words(digraph, situation));
    }
    if digraph.situation_count() > MOST_LISTED {
        sheet.remark(&msg!(
            "sheet-left-out",
            count = digraph.situation_count() - MOST_LISTED
        ));
    }
}
