//! Endless: one fresh board after another, each a little harder, while three lives last.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::fresh::FreshBoard;
use super::play::hearts;
use super::puzzles::suit_the_start;
use super::visit::AddScreen;
use crate::app::data::{Data, Seeds};
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::play::{Resume, Start};
use crate::app::theme::{
    Button, Header, Page, PanelSize, Surface, Themed, Type, card, confirm, label, pane, row, size,
};
use shannon_core::clock::now_seconds;
use shannon_core::games::{Kind, Opponent};
use shannon_core::level::Level;
use shannon_core::puzzles::Endless;
use shannon_core::session::Session;
use shannon_core::store::Store;
use shannon_core::text::{Message, msg};
use shannon_core::versus::Origin;

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Ahead>(Screen::Endless)
        .add_systems(
            OnEnter(Screen::Endless),
            (suit_the_start, suit_the_climb).chain(),
        )
        .draw_screen(Screen::Endless, draw)
        .draw_dialog(Screen::Endless, Dialog::Question, ask_to_give_up);
}

#[derive(Resource, Default)]
struct Ahead(FreshBoard);

/// Until a run is begun, its start follows the rating.
fn suit_the_climb(mut data: ResMut<Data>, mut seeds: ResMut<Seeds>) {
    let (progress, run) = (data.progress(), data.progress().endless);
    let is_suited = run != Endless::default() && run.request().difficulty == first_grade(&data);
    if run.is_untouched() && progress.endless_game.is_none() && !is_suited {
        climb_anew(&mut data, seeds.seed());
    }
}

/// A whole game is harder than a puzzle of its grade, and a run needs room to climb.
fn first_grade(store: &Store) -> u8 {
    (store.progress().puzzles.stream.grade() - 1).max(1)
}

fn climb_anew(store: &mut Store, seed: u64) {
    let grade = first_grade(store);
    store.change_progress(|progress| {
        progress.endless = progress.endless.anew(seed, grade);
        progress.endless_game = None;
    });
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    mut data: ResMut<Data>,
    mut seeds: ResMut<Seeds>,
    mut ahead: ResMut<Ahead>,
) {
    let climb = data.progress().endless;
    let mut parts = Page::new(&surface, "endless").split(PanelSize::Snug, 1);
    if Header::new(msg!("puzzles"), msg!("endless"))
        .show(&mut parts.main)
        .back
    {
        commands.trigger(Go(Screen::Puzzles));
    }
    let picture = parts.main.available_rect_before_wrap().shrink(size::GAP);
    if climb.is_over() {
        sum_up(&mut parts.main, picture, climb);
        if Button::new(msg!("endless-anew"))
            .primary()
            .show(&mut parts.foot)
        {
            climb_anew(&mut data, seeds.seed());
        }
        return;
    }
    let board = ahead.0.show(&mut parts.main, picture, climb.request());
    parts.panel.show(|ui| card(ui, |ui| describe(ui, climb)));
    let [play, anew] = &mut row(&mut parts.foot);
    if let Some(game) = &data.progress().endless_game {
        if Button::new(msg!("continue")).primary().show(play) {
            commands.trigger(Resume(game.clone()));
        }
    } else if Button::new(msg!("play"))
        .primary()
        .enabled(board.is_some())
        .show(play)
        && let Some(board) = board
    {
        let title = surface.say(&msg!("endless-title", number = board_number(climb)));
        let seats = Session::against(climb.request().side, Opponent::Perfect);
        let session = Session::new(Level { title, ..board }, seats, now_seconds());
        commands.trigger(Start::new(session, Origin::Endless(climb.serial())));
    }
    if Button::new(msg!("endless-anew")).show(anew) {
        if climb.is_untouched() {
            climb_anew(&mut data, seeds.seed());
        } else {
            commands.trigger(Show(Dialog::Question));
        }
    }
}

fn board_number(climb: Endless) -> u32 {
    climb.won.saturating_add(1)
}

fn describe(ui: &mut Ui, climb: Endless) {
    let request = climb.request();
    let terms = msg!(
        "endless-terms",
        side = Kind::Switching.side_label(request.side),
        grade = request.difficulty,
        best = climb.best
    );
    label(
        ui,
        Type::Title,
        &msg!("endless-board", number = board_number(climb)),
    );
    label(ui, Type::Body, &terms);
    label(ui, Type::Note, &msg!("endless-motto"));
    hearts(ui, climb, &msg!("help-costs"));
}

fn sum_up(ui: &mut Ui, room: Rect, climb: Endless) {
    let is_best = climb.won > 0 && climb.won == climb.best;
    pane(ui, "sum", room.with_min_y(room.center().y - 80.0)).vertical_centered(|ui| {
        label(ui, Type::Display, &Message::verbatim(climb.won.to_string()));
        label(ui, Type::Heading, &msg!("endless-over", count = climb.won));
        let best = msg!(
            if is_best {
                "endless-new-best"
            } else {
                "endless-best"
            },
            best = climb.best
        );
        label(ui, Type::Body, &best);
    });
}

fn ask_to_give_up(
    mut commands: Commands,
    surface: Res<Surface>,
    mut data: ResMut<Data>,
    mut seeds: ResMut<Seeds>,
) {
    let warning = msg!(
        "endless-anew-warning",
        number = board_number(data.progress().endless)
    );
    let answers = [msg!("cancel"), msg!("endless-give-up")];
    if let Some(gives_up) = confirm(&surface, &msg!("endless-anew-question"), &warning, answers) {
        if gives_up {
            climb_anew(&mut data, seeds.seed());
        }
        commands.trigger(Show(Dialog::Closed));
    }
}
