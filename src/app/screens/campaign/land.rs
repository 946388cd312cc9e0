//! What lies under the levels: each chapter's band and heading, and the ways between them.

use egui::{Color32, Mesh, Shape, Stroke, Ui, pos2, vec2};

use super::layout::{Band, Layout, Stop};
use crate::app::theme::{
    Themed, Type, announce_painted, bottom_text, centred_text, paint_emblem, size, top_text,
};
use shannon_core::campaign::Entry;
use shannon_core::store::Store;

/// `fresh` is the level that was just won, with how far the way on from it has turned red.
pub(super) fn paint(ui: &Ui, layout: &Layout, store: &Store, fresh: Option<(&Entry, f32)>) {
    for band in &layout.bands {
        paint_band(ui, band);
        paint_heading(ui, band, store);
    }
    for (place, title) in &layout.side_headings {
        centred_text(ui, *place, Type::Tag, &ui.say(title));
    }
    // The trail goes over the side paths where they share a margin.
    for is_on_trail in [false, true] {
        for stop in (layout.stops.iter()).filter(|it| it.entry.is_on_trail == is_on_trail) {
            paint_way(ui, stop, store, fresh);
        }
    }
}

/// From its wavy upper side to the bottom of the page. The next band covers the rest.
fn paint_band(ui: &Ui, band: &Band) {
    const STEPS: u16 = 48;
    const SWELL: f32 = 7.0;
    let (sight, number) = (ui.clip_rect(), band.chapter.number);
    if !band.heights.expand(SWELL).intersects(sight.y_range()) {
        return;
    }
    let colour = ui.palette().band(number);
    let top = band.heights.min + SWELL;
    let rim = Vec::from_iter((0..=STEPS).map(|step| {
        let x = sight.left() + sight.width() * f32::from(step) / f32::from(STEPS);
        pos2(x, top + SWELL * (x / 150.0 + 2.2 * number as f32).sin())
    }));
    let mut mesh = Mesh::default();
    for (step, &point) in (0..).zip(&rim) {
        mesh.colored_vertex(point, colour);
        mesh.colored_vertex(pos2(point.x, point.y.max(sight.bottom())), colour);
        if step > 0 {
            mesh.add_triangle(2 * step - 2, 2 * step - 1, 2 * step);
            mesh.add_triangle(2 * step - 1, 2 * step, 2 * step + 1);
        }
    }
    ui.painter().add(mesh);
    ui.painter().line(rim, Stroke::new(1.5, colour));
}

fn paint_heading(ui: &Ui, band: &Band, store: &Store) {
    const EMBLEM: f32 = 20.0;
    let (chapter, place) = (band.chapter, band.heading);
    announce_painted(ui, ui.id().with(chapter.number), place, &chapter.title);
    let (upper, lower) = place.split_top_bottom_at_fraction(0.5);
    let left = place.left() + 2.0 * EMBLEM + size::GAP;
    let [upper, lower] = [upper, lower].map(|it| it.with_min_x(left));
    let title = Type::Title.tinted(ui.palette().accent(chapter.number));
    bottom_text(ui, upper, title, &ui.say(&chapter.title));
    let two_lines = lower.with_max_y(lower.top() + 36.0);
    top_text(ui, two_lines, Type::Note, &ui.say(&chapter.motto));
    let centre = place.left_center() + vec2(EMBLEM, -3.0);
    let is_complete = store.progress().has_completed(chapter);
    paint_emblem(ui.painter(), centre, EMBLEM, chapter.number, is_complete);
}

/// Broad and red once it is walked, thin where it is open, and dotted beyond.
fn paint_way(ui: &Ui, stop: &Stop, store: &Store, fresh: Option<(&Entry, f32)>) {
    const DOT_STEP: f32 = 9.0;
    let (Some((before, way)), palette) = (&stop.way_in, ui.palette()) else {
        return;
    };
    let line = |points, width, colour: Color32| {
        ui.painter()
            .add(Shape::line(points, Stroke::new(width, colour)));
    };
    if store.is_open(stop.entry) {
        line(way.0.clone(), size::RIM, palette.soft_ink);
    } else {
        let dots = way.beads((way.length() / DOT_STEP) as usize, 0.5);
        for (at, _) in dots.filter(|it| ui.clip_rect().contains(it.0)) {
            ui.painter().circle_filled(at, 1.6, palette.faint);
        }
    }
    // The trail is red up to the next level, and a side path only where it has been taken.
    let is_won = |entry: &Entry| store.progress().is_won(entry);
    if is_won(before) && (stop.entry.is_on_trail || is_won(stop.entry)) {
        let grown = fresh.filter(|it| it.0.id == before.id);
        let walked = way.clone().part(grown.map_or(1.0, |it| it.1));
        let width = if stop.entry.is_on_trail { 7.0 } else { 4.0 };
        line(walked.0, width, palette.red);
    }
}
