//! The campaign: a row of live thumbnails for each chapter, and one for the bonus levels.

mod card;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{self, Align, Ui, vec2};

use super::notebook::{OpenNotebook, has_page};
use super::visit::AddScreen;
use crate::app::data::Data;
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::notices::Notices;
use crate::app::play::{OpenStored, PlayLevel, Playing, Start};
use crate::app::theme::{
    Button, DialogBox, Header, Page, Surface, Themed, Type, cells, label, paint_emblem, paint_star,
    pane, right_text, scroll, size,
};
use crate::app::thumbnail::Thumbnail;
use crate::app::words;
use card::{LevelCard, Press};
use shannon_core::campaign::{Chapter, Entry, campaign};
use shannon_core::clock::now_seconds;
use shannon_core::session::Session;
use shannon_core::store::Store;
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

const NOTEBOOK_WIDTH: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Visit>(Screen::Campaign)
        .draw_screen(Screen::Campaign, draw)
        .draw_dialog(Screen::Campaign, Dialog::Menu, offer_games);
}

#[derive(Resource, Default)]
struct Visit {
    thumbnails: HashMap<&'static str, Thumbnail>,
    has_scrolled: bool,
    /// The level whose stored games are on offer.
    games_of: Option<&'static Entry>,
}

struct Row {
    chapter: Option<&'static Chapter>,
    title: text::Message,
    motto: text::Message,
    entries: &'static [Entry],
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
    let next = data.up_next();
    let just_left = playing.and_then(|it| it.session().entry());
    let focus = just_left
        .filter(|it| data.is_open(it))
        .or(next)
        .or(campaign().entries().next());
    let is = |one: Option<&Entry>, other: &Entry| one.is_some_and(|one| one.id == other.id);
    let page = ui.available_rect_before_wrap();
    let (list, foot) = page.split_top_bottom_at_y(page.bottom() - size::CONTROL);
    let list = &mut pane(ui, "list", list.with_max_y(list.bottom() - size::GAP));
    scroll(list, |ui| {
        for row in rows(&data) {
            for (entry, rect) in row.entries.iter().zip(lay_out(ui, &row, &data)) {
                if is(focus, entry) && !visit.has_scrolled {
                    ui.scroll_to_rect_animation(rect, Some(Align::Center), ScrollAnimation::none());
                }
                let thumbnail = visit.thumbnails.entry(&entry.id);
                let card = LevelCard {
                    entry,
                    picture: thumbnail.or_insert_with(|| Thumbnail::at_start(&entry.level.start)),
                    is_next: is(next, entry),
                    has_focus: is(focus, entry),
                };
                match card.show(ui, rect, &data) {
                    Some(Press::Play) => commands.trigger(PlayLevel(entry)),
                    Some(Press::Locked) => notices.remark(msg!("level-locked")),
                    Some(Press::Games) => {
                        visit.games_of = Some(entry);
                        commands.trigger(Show(Dialog::Menu));
                    }
                    None => {}
                }
            }
        }
    });
    visit.has_scrolled = true;
    notebook(ui, &mut commands, foot, &data);
}

fn notebook(ui: &mut Ui, commands: &mut Commands, foot: egui::Rect, store: &Store) {
    let chapters = &campaign().chapters;
    let collected = Vec::from_iter(chapters.iter().filter(|it| has_page(store, it)));
    let words = msg!(
        "notebook-pages",
        count = collected.len(),
        total = chapters.len()
    );
    let place = egui::Rect::from_center_size(foot.center(), vec2(NOTEBOOK_WIDTH, foot.height()));
    if Button::new(words).show(&mut pane(ui, "notebook", place)) {
        let latest = collected
            .iter()
            .rfind(|it| store.progress().has_completed(it));
        commands.trigger(OpenNotebook {
            chapter: latest.unwrap_or(&&chapters[0]),
            closing: None,
        });
    }
}

fn paint_tally(ui: &Ui, corner: egui::Rect, store: &Store) {
    let [earned, most] = store.progress().tally(campaign());
    let total = ui.say(&msg!("out-of", count = earned, total = most));
    let words = right_text(ui, corner, Type::Strong, &total);
    paint_star(ui, words.left_center() - vec2(16.0, 0.0), size::STAR, true);
}

fn rows(store: &Store) -> Vec<Row> {
    let chapters = campaign().chapters.iter().map(|chapter| Row {
        chapter: Some(chapter),
        title: words::numbered(chapter.number, &chapter.title),
        motto: chapter.motto.clone(),
        entries: &chapter.entries,
    });
    let mut rows: Vec<Row> = chapters.collect();
    for path in campaign().side_paths.iter().rev() {
        let is_open = path.entries.iter().any(|entry| store.is_open(entry));
        let row = Row {
            chapter: None,
            title: path.title.clone(),
            motto: msg!(if is_open {
                "bonus-motto"
            } else {
                "bonus-locked"
            }),
            entries: &path.entries,
        };
        rows.insert(path.chapter, row);
    }
    rows
}

/// Draws the row's heading, beside its cards or above them. Returns a place for each card.
fn lay_out(ui: &mut Ui, row: &Row, store: &Store) -> Vec<egui::Rect> {
    const ACROSS: usize = 7;
    const NARROWEST_CARD: f32 = 104.0;
    const HEADING_WIDTH: f32 = 220.0;
    const EMBLEM: f32 = 19.0;
    let width = ui.available_width();
    let heading = |ui: &mut Ui| {
        ui.horizontal_top(|ui| {
            if let Some(chapter) = row.chapter {
                let (_, square) = ui.allocate_space(vec2(2.0 * EMBLEM, 2.0 * size::LINE));
                let is_complete = store.progress().has_completed(chapter);
                let centre = square.center();
                paint_emblem(ui.painter(), centre, EMBLEM, chapter.number, is_complete);
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                label(ui, Type::Heading, &row.title);
                label(ui, Type::Note, &row.motto);
            });
        });
    };
    let is_beside = width > HEADING_WIDTH + 960.0;
    let indent = if is_beside { HEADING_WIDTH } else { 0.0 };
    if !is_beside {
        ui.scope(heading);
    }
    let fitting = ((width - indent + size::GAP) / (NARROWEST_CARD + size::GAP)) as usize;
    let across = if fitting >= ACROSS {
        ACROSS
    } else {
        fitting.clamp(1, 4)
    };
    let height = ((width - indent) / across as f32 * 0.62 + 76.0).min(220.0);
    let mut places = Vec::new();
    for _ in 0..row.entries.len().div_ceil(across) {
        let (_, line) = ui.allocate_space(vec2(width, height));
        let indented = line.with_min_x(line.left() + indent);
        places.extend(cells(indented, across, size::GAP));
    }
    if let Some(first) = places.first().filter(|_| is_beside) {
        let corner = first.left_center() - vec2(HEADING_WIDTH, size::LINE);
        let room = egui::Rect::from_min_size(corner, vec2(HEADING_WIDTH - size::GAP, height / 2.0));
        heading(&mut pane(ui, &row.entries[0].id, room));
    }
    places
}

fn offer_games(mut dialog: DialogBox, data: Res<Data>, visit: Res<Visit>) {
    let Some(entry) = visit.games_of else {
        return;
    };
    let standing = data
        .progress()
        .standing(&entry.id)
        .cloned()
        .unwrap_or_default();
    dialog.show(&words::title(&entry.level), size::DIALOG, |ui, commands| {
        if Button::new(msg!("play-again")).primary().show(ui) {
            let session = Session::attempt(entry, now_seconds());
            commands.trigger(Start::new(session, Origin::Campaign));
        }
        for (key, game) in [
            ("watch-last", standing.last_game),
            ("watch-best", standing.best_game),
        ] {
            if Button::new(msg!(key)).enabled(game.is_some()).show(ui)
                && let Some(game) = game
            {
                commands.trigger(OpenStored(game));
            }
        }
    });
}
