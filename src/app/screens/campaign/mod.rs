//! The campaign as a map: a trail that turns red as it is walked, with its side paths.

mod games;
mod land;
mod layout;
mod stop;

use std::collections::HashMap;

use bevy::prelude::*;
use egui::style::ScrollAnimation;
use egui::{Align, Ui, vec2};

use super::notebook::{EnterLevel, OpenNotebook, has_page};
use super::visit::AddScreen;
use crate::app::data::Data;
use crate::app::dialogs::book;
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::notices::Notices;
use crate::app::play::Playing;
use crate::app::theme::{
    Button, Header, Page, Surface, Themed, Type, announce_painted, cells, centred_text,
    focus_ring_around, hold_focus, paint_star, pane, right_text, scroll, size, tile,
};
use layout::Layout;
use shannon_core::campaign::{Entry, campaign};
use shannon_core::store::Store;
use shannon_core::text::msg;
use stop::{Face, Press};

/// Of the book and the buttons beside a roomy map.
const BESIDE: f32 = 208.0;
const WIDEST_TRAIL: f32 = 1200.0;
const REDDENING_SECONDS: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Visit>(Screen::Campaign)
        .draw_screen(Screen::Campaign, draw)
        .draw_dialog(Screen::Campaign, Dialog::Menu, games::draw);
}

#[derive(Resource, Default)]
struct Visit {
    /// By a level's id, and whether it is proved: an import can change that during a visit.
    faces: HashMap<(&'static str, bool), Face>,
    since: Option<f64>,
    /// The level to bring into sight.
    sought: Option<&'static Entry>,
    /// The level whose stored games are on offer.
    games_of: Option<&'static Entry>,
}

impl Visit {
    fn face(&mut self, entry: &'static Entry, store: &Store) -> &Face {
        let is_proved = store.progress().is_proved(entry);
        let face = self.faces.entry((&entry.id, is_proved));
        face.or_insert_with(|| Face::of(entry, is_proved))
    }
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    data: Res<Data>,
    playing: Option<Res<Playing>>,
    mut visit: ResMut<Visit>,
    mut notices: ResMut<Notices>,
) {
    let ui = &mut Page::new(&surface, "campaign").ui;
    let header = Header::new(msg!("menu"), msg!("campaign"))
        .with_corner(104.0)
        .show(ui);
    if header.back {
        commands.trigger(Go(Screen::Title));
    }
    paint_tally(ui, header.corner, &data);
    let session = playing.as_ref().map(|it| it.session());
    let just_left = session.and_then(|it| it.entry());
    let here = (just_left.filter(|it| data.is_open(it)))
        .or(data.up_next())
        .or(campaign().entries().next());
    if visit.since.is_none() {
        visit.sought = here;
    }
    let grown = ui.animation(*visit.since.get_or_insert(ui.now()), REDDENING_SECONDS);
    let just_won = just_left.filter(|_| session.is_some_and(|it| it.stars().is_some()));

    let (page, window) = (ui.available_rect_before_wrap(), surface.viewport_rect());
    let mut land = window.with_min_y(page.top());
    let (trail, controls) = if ui.is_roomy() {
        let (left, beside) = page.split_left_right_at_x(page.right() - BESIDE);
        let width = (left.width() - size::MARGIN).min(WIDEST_TRAIL);
        let left = left.center().x - (width + size::MARGIN) / 2.0;
        (left..=left + width, beside)
    } else {
        let foot = page.with_min_y(page.bottom() - size::CONTROL);
        land.max.y = foot.top() - size::GAP;
        (page.left() + 2.0..=page.right() - size::PADDING, foot)
    };
    let mut in_sight = None;
    scroll(&mut pane(ui, "land", land), |ui| {
        let top = ui.cursor().top();
        let layout = Layout::new(campaign(), egui::Rect::from_x_y_ranges(trail, top..=top));
        ui.allocate_space(vec2(ui.available_width(), layout.height));
        land::paint(ui, &layout, &data, just_won.zip(Some(grown)));
        in_sight = chapter_in_sight(&layout, land, here);
        match show_stops(ui, &layout, &data, here, &mut visit) {
            Some((entry, Press::Play)) => commands.trigger(EnterLevel(entry)),
            Some((_, Press::Locked)) => notices.remark(msg!("level-locked")),
            Some((entry, Press::Games)) => {
                visit.games_of = Some(entry);
                commands.trigger(Show(Dialog::Menu));
            }
            None => {}
        }
    });
    show_controls(ui, &mut commands, controls, &data, in_sight, &mut visit);
}

/// That of `here`, until the map is scrolled away from it.
fn chapter_in_sight(layout: &Layout, land: egui::Rect, here: Option<&Entry>) -> Option<usize> {
    let stops = || layout.stops.iter().filter(|it| it.entry.chapter.is_some());
    let is_here = |entry: &Entry| here.is_some_and(|it| it.id == entry.id);
    let stop = stops().find(|it| is_here(it.entry) && land.intersects(it.disc()));
    let middle = stops().min_by_key(|it| (it.disc().center().y - land.center().y).abs() as u32);
    stop.or(middle)?.entry.chapter
}

/// The keys start from `here`.
fn show_stops(
    ui: &Ui,
    layout: &Layout,
    store: &Store,
    here: Option<&Entry>,
    visit: &mut Visit,
) -> Option<(&'static Entry, Press)> {
    let (next, sought, mut pressed) = (store.up_next(), visit.sought.take(), None);
    for stop in &layout.stops {
        let entry = stop.entry;
        let is = |other: Option<&Entry>| other.is_some_and(|it| it.id == entry.id);
        let (response, press) = stop.control(ui, store);
        let whole = stop.disc().union(stop.caption());
        if is(sought) {
            ui.scroll_to_rect_animation(whole, Some(Align::Center), ScrollAnimation::none());
            if store.is_open(entry) {
                response.request_focus();
            }
        } else if is(here) {
            hold_focus(ui, &response);
        }
        let ring = stop.disc().expand(size::GAP / 2.0);
        focus_ring_around(ui, &response, ring, ring.width() / 2.0);
        if ui.is_rect_visible(whole) {
            let face = visit.face(entry, store);
            let is_lit = response.hovered() && store.is_open(entry);
            stop.paint(ui, face, store, is(next), is_lit);
        }
        pressed = pressed.or(Some(entry).zip(press));
    }
    pressed
}

/// At the foot of the column beside the map, or in a row under it.
fn show_controls(
    ui: &mut Ui,
    commands: &mut Commands,
    room: egui::Rect,
    store: &Store,
    chapter_in_sight: Option<usize>,
    visit: &mut Visit,
) {
    let (opens_book, places) = if ui.is_roomy() {
        let [book, notebook, nim] = [3, 2, 1].map(|rows| room.bottom() - size::rows(rows));
        let card = room.with_min_y(book - 0.6 * BESIDE);
        let is_pressed = show_book(ui, card.with_max_y(notebook - size::GAP), store);
        (is_pressed, [notebook, nim].map(|top| room.with_min_y(top)))
    } else {
        let row = Vec::from_iter(cells(room, 3, size::GAP));
        let is_pressed =
            Button::new(book::count(store.progress())).show(&mut pane(ui, "book", row[0]));
        (is_pressed, [row[1], row[2]])
    };
    if opens_book {
        commands.trigger(Show(Dialog::Book));
    }
    if Button::new(msg!("notebook")).show(&mut pane(ui, "notebook", places[0])) {
        let chapters = &campaign().chapters;
        let mut open = chapters.iter().filter(|it| has_page(store, it));
        let chapter = open.rfind(|it| Some(it.number) <= chapter_in_sight);
        commands.trigger(OpenNotebook(chapter.unwrap_or(&chapters[0])));
    }
    if Button::new(msg!("map-nim")).show(&mut pane(ui, "nim", places[1])) {
        visit.sought = campaign().entries().find(|it| it.chapter.is_none());
        ui.ctx().request_repaint();
    }
}

fn show_book(ui: &Ui, card: egui::Rect, store: &Store) -> bool {
    let name = book::count(store.progress());
    let response = tile(ui, card, ui.id().with("book"), &name, true, None);
    let inner = card.shrink(size::GAP);
    let (line, knots) = inner.split_top_bottom_at_y(inner.top() + size::LINE + size::GAP);
    centred_text(ui, line, Type::Strong, &ui.say(&name));
    book::paint_small(ui, knots, store.progress());
    response.clicked()
}

fn paint_tally(ui: &Ui, corner: egui::Rect, store: &Store) {
    let [earned, most] = store.progress().tally(campaign());
    let name = msg!("map-stars", count = earned, total = most);
    announce_painted(ui, ui.id().with("tally"), corner, &name);
    let total = ui.say(&msg!("out-of", count = earned, total = most));
    let words = right_text(ui, corner, Type::Strong, &total);
    paint_star(ui, words.left_center() - vec2(16.0, 0.0), size::STAR, true);
}
