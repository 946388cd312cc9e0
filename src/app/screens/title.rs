//! The title screen: a picture, and a few buttons.

use bevy::prelude::*;
use egui::{Ui, vec2};

use super::notebook::EnterLevel;
use super::visit::AddScreen;
use crate::app::data::{Data, DataIntent, Shelves, shelves_changed};
use crate::app::navigation::{Dialog, Go, Quit, Screen, Show};
use crate::app::platform::Host;
use crate::app::play::Resume;
use crate::app::theme::{Button, Form, Page, Surface, Themed, Type, label, pane, row, size};
use crate::app::thumbnail::{Thumbnail, emblem};
use crate::app::words;
use shannon_core::store::{Shelf, Store};
use shannon_core::text::{self, Language, msg};

const NAME_HEIGHT: f32 = 92.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), begin)
        .add_systems(
            Update,
            begin.run_if(in_state(Screen::Title).and_then(shelves_changed)),
        )
        .draw_screen(Screen::Title, draw);
}

#[derive(Resource)]
struct Visit {
    picture: Option<Thumbnail>,
    /// The title of the unfinished game.
    unfinished: Option<text::Message>,
}

fn begin(mut commands: Commands, mut shelves: Shelves) {
    let unfinished = (*shelves.progress().unfinished).clone();
    let game = unfinished.and_then(|it| shelves.load(Shelf::Games, &it.game));
    commands.insert_resource(Visit {
        picture: emblem().as_ref().map(Thumbnail::of),
        unfinished: game.map(|(game, _)| words::title(&game.level)),
    });
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    data: Res<Data>,
    visit: Res<Visit>,
    host: Res<Host>,
) {
    let ui = &mut Page::new(&surface, "title").ui;
    let [name, picture, buttons] = places(ui);
    if let Some(title_picture) = &visit.picture {
        title_picture.draw(ui, picture.shrink(size::GAP), false);
    }
    pane(ui, "name", name).vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        label(ui, Type::Display, &msg!("game-name"));
        label(ui, Type::Note, &msg!("tagline"));
    });
    let ui = &mut pane(ui, "buttons", buttons);
    carry_on(ui, &mut commands, &data, visit.unfinished.as_ref());
    for pair in [
        [("campaign", Screen::Campaign), ("puzzles", Screen::Puzzles)],
        [("versus", Screen::Versus), ("my-games", Screen::MyGames)],
    ] {
        for ((key, screen), mut ui) in pair.into_iter().zip(row::<2>(ui)) {
            if Button::new(msg!(key)).show(&mut ui) {
                commands.trigger(Go(screen));
            }
        }
    }
    links(ui, &mut commands, &data, &host);
}

/// For the name, the picture and the buttons.
fn places(ui: &Ui) -> [egui::Rect; 3] {
    let (page, buttons) = (ui.max_rect(), size::rows(4));
    if ui.form() == Form::Tall {
        let column =
            egui::Rect::from_center_size(page.center(), page.size().min(vec2(460.0, 860.0)));
        let column = column.with_min_y(column.top() + column.height() / 24.0);
        let (name, rest) = column.split_top_bottom_at_y(column.top() + NAME_HEIGHT);
        let (picture, buttons) = rest.split_top_bottom_at_y(rest.bottom() - buttons);
        return [name, picture.shrink(size::GAP), buttons];
    }
    let whole = egui::Rect::from_center_size(page.center(), page.size().min(vec2(1080.0, 520.0)));
    let (left, picture) = whole.split_left_right_at_x(whole.left() + 380.0);
    let height = NAME_HEIGHT + size::PADDING + buttons;
    let left = egui::Rect::from_center_size(left.center(), vec2(left.width(), height));
    let (name, buttons) = left.split_top_bottom_at_y(left.bottom() - buttons);
    [
        name,
        picture.with_min_x(picture.left() + size::MARGIN),
        buttons,
    ]
}

/// The unfinished game, or else the next level, or else the campaign to improve on.
fn carry_on(ui: &mut Ui, commands: &mut Commands, store: &Store, title: Option<&text::Message>) {
    let unfinished = store.progress().unfinished.as_ref().zip(title);
    let next = store.up_next();
    let words = match (unfinished, next) {
        _ if store.progress().is_new_player() => msg!("play"),
        (Some((_, title)), _) => msg!("continue-at", title = title.clone()),
        (None, Some(entry)) => msg!("continue-at", title = words::title(&entry.level)),
        (None, None) => msg!("continue"),
    };
    if Button::new(words).primary().show(ui) {
        match (unfinished, next) {
            (Some((unfinished, _)), _) => commands.trigger(Resume(unfinished.game.clone())),
            (None, Some(entry)) => commands.trigger(EnterLevel(entry)),
            (None, None) => commands.trigger(Go(Screen::Campaign)),
        }
    }
}

fn links(ui: &mut Ui, commands: &mut Commands, store: &Store, host: &Host) {
    let mut keys = vec!["how-to-play", "settings", "other-language"];
    // A window has its own way to close, which the full screen hides.
    if store.settings().full_screen && host.can_quit {
        keys.push("quit");
    }
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let widths: Vec<f32> = keys
        .iter()
        .map(|&key| Button::link_width(ui, &msg!(key)))
        .collect();
    let gap = (line.width() - widths.iter().sum::<f32>()) / keys.len() as f32;
    let mut left = line.left() + gap / 2.0;
    let other = Language::ALL
        .into_iter()
        .find(|&it| it != Themed::language(ui));
    for (key, width) in keys.into_iter().zip(widths) {
        let place = egui::Rect::from_x_y_ranges(left..=left + width, line.y_range());
        if Button::link(msg!(key)).show(&mut pane(ui, key, place)) {
            match key {
                "how-to-play" => commands.trigger(Show(Dialog::HowToPlay)),
                "settings" => commands.trigger(Show(Dialog::Settings)),
                "quit" => commands.trigger(Quit),
                _ => commands.trigger(DataIntent::settings(move |it| it.language = other)),
            }
        }
        left += width + gap;
    }
}
