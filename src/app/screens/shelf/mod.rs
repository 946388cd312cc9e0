//! My games: the stored games, and the player's own boards. Only the cards in sight are ever read.

mod card;
mod records;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Ui, vec2};

use super::visit::AddScreen;
use crate::app::data::Data;
use crate::app::navigation::{Dialog, Go, Import, OpenEditor, Screen, Share, Show};
use crate::app::platform::ChooseFile;
use crate::app::play::{OpenStored, Resume, Start};
use crate::app::requests::Source;
use crate::app::theme::{
    Button, Form, Header, Page, Surface, Themed, Type, confirm, grid, label, pane, row, segments,
    size,
};
use crate::session::{Origin, Session};
use crate::store::Shelf;
use crate::text::{self, msg};
use crate::work::now_seconds;
use card::{Press, StoredCard};

const MOST_CACHED: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(records::plugin);
    for screen in [Screen::MyGames, Screen::MyLevels] {
        app.keep_during::<Visit>(screen)
            .draw_screen(screen, draw)
            .draw_dialog(screen, Dialog::Question, ask_to_delete);
    }
}

#[derive(Resource, Default)]
struct Visit {
    /// With the store's count of changes when they were listed.
    names: Option<(u64, Vec<String>)>,
    /// `None` for a file that cannot be shown.
    cards: HashMap<String, Option<StoredCard>>,
    /// Its shelf, name and title.
    doomed: Option<(Shelf, String, text::Message)>,
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    screen: Res<State<Screen>>,
    mut data: ResMut<Data>,
    mut visit: ResMut<Visit>,
) {
    let (shelf, empty) = if **screen == Screen::MyLevels {
        (Shelf::Levels, msg!("my-levels-empty"))
    } else {
        (Shelf::Games, msg!("replays-empty"))
    };
    let ui = &mut Page::new(&surface, "shelf").ui;
    if Header::new(msg!("menu"), msg!("my-games")).show(ui).back {
        commands.trigger(Go(Screen::Title));
    }
    toolbar(ui, &mut commands, **screen);
    let Visit {
        names,
        cards,
        doomed,
    } = &mut *visit;
    names.take_if(|(changes, _)| *changes != data.shelf_changes());
    let (_, names) = names.get_or_insert_with(|| (data.shelf_changes(), data.list(shelf)));
    if names.is_empty() {
        ui.add_space(ui.available_height() / 4.0);
        ui.vertical_centered(|ui| label(ui, Type::Note, &empty));
    }
    let mut in_sight = Vec::new();
    let ui = &mut pane(ui, empty.key(), ui.available_rect_before_wrap());
    grid(
        ui,
        names.len(),
        card::LEAST_SIZE,
        None,
        |ui, index, rect| {
            let name = &names[index];
            in_sight.push(name);
            let read = || StoredCard::read(&mut data, shelf, name);
            let Some(card) = cards.entry(name.clone()).or_insert_with(read) else {
                return card::show_unreadable(ui, rect, name);
            };
            match card.show(ui, rect, index == 0) {
                Some(Press::Delete) => {
                    *doomed = Some((shelf, name.clone(), card.title().clone()));
                    commands.trigger(Show(Dialog::Question));
                }
                Some(press) => follow(&mut commands, card, press),
                None => {}
            }
        },
    );
    if cards.len() > MOST_CACHED {
        cards.retain(|name, _| in_sight.contains(&name));
    }
}

fn follow(commands: &mut Commands, card: &StoredCard, press: Press) {
    let name = card.slot.name().to_owned();
    match press {
        Press::Watch => commands.trigger(OpenStored(name)),
        Press::Resume => commands.trigger(Resume(name)),
        Press::Play => {
            let session = Session::as_winner(card.bare_game(), now_seconds());
            commands.trigger(Start::new(session, Origin::MyLevels));
        }
        Press::Edit => commands.trigger(OpenEditor {
            game: Some(card.game.clone()),
            slot: Some(card.slot.clone()),
        }),
        Press::Export => commands.trigger(Share(card.game.clone())),
        Press::Delete => {}
    }
}

/// The shelves, and the ways to add to them: in one row where the page is wide.
fn toolbar(ui: &mut Ui, commands: &mut Commands, screen: Screen) {
    let rows = if ui.form() == Form::Tall { 2 } else { 1 };
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), size::rows(rows)));
    let whole = egui::Rect::from_center_size(whole.center(), whole.size().min(vec2(900.0, 200.0)));
    let (tabs, tools) = if rows == 2 {
        (whole, whole.with_min_y(whole.bottom() - size::CONTROL))
    } else {
        let (tabs, tools) = whole.split_left_right_at_fraction(0.5);
        (tabs.with_max_x(tabs.right() - size::MARGIN), tools)
    };
    let shelves = [
        (Screen::MyGames, msg!("replays")),
        (Screen::MyLevels, msg!("my-levels")),
        (Screen::Friends, msg!("friends")),
        (Screen::Sets, msg!("sets")),
    ];
    let mut chosen = screen;
    if segments(&mut pane(ui, "tabs", tabs), &mut chosen, &shelves) {
        commands.trigger(Go(chosen));
    }
    let [new, file, code] = &mut row(&mut pane(ui, "tools", tools));
    let (words, maker) = match screen {
        Screen::Sets => (msg!("new-set"), Some(Screen::NewSet)),
        Screen::Friends => (msg!("friend-new"), Some(Screen::Versus)),
        _ => (msg!("new-board"), None),
    };
    if Button::new(words).key(Key::N).show(new) {
        match maker {
            Some(screen) => commands.trigger(Go(screen)),
            None => commands.trigger(OpenEditor::default()),
        }
    }
    if Button::new(msg!("open-file")).key(Key::O).show(file) {
        commands.trigger(ChooseFile);
    }
    if Button::new(msg!("paste-code")).show(code) {
        commands.trigger(Import(Source::Text(String::new())));
    }
}

fn ask_to_delete(
    mut commands: Commands,
    surface: Res<Surface>,
    visit: Res<Visit>,
    mut data: ResMut<Data>,
) {
    let Some((shelf, name, title)) = &visit.doomed else {
        return;
    };
    let warning = msg!("delete-warning", title = title.clone());
    let answers = [msg!("keep"), msg!("delete-for-good")];
    if let Some(deletes) = confirm(&surface, &msg!("delete-question"), &warning, answers) {
        if deletes {
            data.delete(*shelf, name);
        }
        commands.trigger(Show(Dialog::Closed));
    }
}
