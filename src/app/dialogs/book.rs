//! The book of knots: the six that have names, and a count of larger ones.

use bevy::prelude::*;
use egui::{Ui, vec2};

use crate::app::data::Data;
use crate::app::games::switching::paint_knot;
use crate::app::theme::{
    DialogBox, Themed, Type, announce_painted, cells, centred_text, label, paint_card, size,
};
use shannon_core::games::switching::ties::Knot;
use shannon_core::progress::Progress;
use shannon_core::text::{self, msg};

const ACROSS: usize = 3;

fn named_found(progress: &Progress) -> usize {
    let named = Knot::named();
    named
        .iter()
        .filter(|it| progress.has_knot(it.key()))
        .count()
}

/// "Knots 2 / 6", for whatever opens the book.
pub(crate) fn count(progress: &Progress) -> text::Message {
    let (count, total) = (named_found(progress), Knot::named().len());
    msg!("book-count", count = count, total = total)
}

pub(super) fn draw(mut dialog: DialogBox, data: Res<Data>) {
    let progress = data.progress();
    dialog.show(&msg!("book"), size::DIALOG, |ui, _| {
        label(ui, Type::Note, &msg!("book-about"));
        let height = 2.0 * (ui.available_width() / ACROSS as f32 + size::GAP);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        for (knot, place) in places(room, size::GAP) {
            paint_card(ui.painter(), place);
            let is_found = progress.has_knot(knot.key());
            let inner = place.shrink(size::GAP);
            let (picture, line) = inner.split_top_bottom_at_y(inner.bottom() - size::LINE);
            paint_or_blank(ui, picture, &knot, is_found);
            let count = knot.drawing().map_or(0, |(network, _)| network.size);
            let (kind, words, name) = match knot.name().filter(|_| is_found) {
                Some(name) => (Type::Strong, name.clone(), name),
                None => {
                    let name = msg!("book-not-found", count = count);
                    (Type::Note, msg!("book-blank", count = count), name)
                }
            };
            centred_text(ui, line, kind, &ui.say(&words));
            announce_painted(ui, ui.id().with(knot.key()), place, &name);
        }
        let larger = progress.knots().len() - named_found(progress);
        label(ui, Type::Body, &msg!("book-larger", count = larger));
    });
}

/// The six knots, small and without words.
pub(crate) fn paint_small(ui: &Ui, room: egui::Rect, progress: &Progress) {
    for (knot, place) in places(room, 0.0) {
        paint_or_blank(ui, place.shrink(4.0), &knot, progress.has_knot(knot.key()));
    }
}

fn places(room: egui::Rect, gap: f32) -> impl Iterator<Item = (Knot, egui::Rect)> {
    let (upper, lower) = room.split_top_bottom_at_fraction(0.5);
    let rows = [upper, lower].map(|it| it.shrink2(vec2(0.0, gap / 2.0)));
    let places = rows.into_iter().flat_map(move |it| cells(it, ACROSS, gap));
    Knot::named().into_iter().zip(places)
}

fn paint_or_blank(ui: &Ui, place: egui::Rect, knot: &Knot, is_found: bool) {
    let palette = ui.palette();
    if is_found {
        paint_knot(ui.painter(), place, knot, palette.ink);
    } else {
        let radius = 0.36 * place.size().min_elem();
        (ui.painter()).circle_filled(place.center(), radius, palette.paper);
        let sign = ui.say(&msg!("symbol-bad"));
        centred_text(ui, place, Type::Title.tinted(palette.soft_ink), &sign);
    }
}
