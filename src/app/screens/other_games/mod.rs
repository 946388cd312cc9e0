//! Other games: any board, and any two players.

mod board;
mod mine;
mod options;
mod players;

use bevy::prelude::*;
use egui::{Key, Ui};

use super::visit::AddScreen;
use crate::app::data::{Data, DataIntent, Seeds, Shelves};
use crate::app::navigation::{Dialog, Go, Invite, Screen, Show};
use crate::app::play::Start;
use crate::app::theme::{
    Button, DialogBox, Header, Page, PanelSize, Surface, Type, card, label, row, shortcut, size,
    toggle,
};
use shannon_core::clock::now_seconds;
use shannon_core::games::{Kind, Rules, Side};
use shannon_core::level::Level;
use shannon_core::session::Session;
use shannon_core::text::msg;
use shannon_core::versus::{BoardSource, Origin, Versus};

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Visit>(Screen::OtherGames)
        .draw_screen(Screen::OtherGames, draw)
        .draw_dialog(Screen::OtherGames, Dialog::Menu, draw_options);
}

#[derive(Resource, Default)]
struct Visit {
    board: board::BoardPicker,
    /// A name was being typed on the last frame.
    was_typing: bool,
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    mut shelves: Shelves,
    mut seeds: ResMut<Seeds>,
    mut visit: ResMut<Visit>,
) {
    let mut parts = Page::new(&surface, "other games").split(PanelSize::Snug, 1);
    let (visit, main) = (&mut *visit, &mut parts.main);
    if visit.was_typing {
        // That Escape has only left the field.
        shortcut(main, Key::Escape);
    }
    if Header::new(msg!("versus"), msg!("other-games"))
        .show(main)
        .back
    {
        commands.trigger(Go(Screen::Versus));
    }
    let mut versus = shelves.settings().versus.clone();
    options::source(main, &mut versus);
    // A fresh board is made from the next seed, so drawing one asks for another.
    let seed = seeds.clone().seed();
    let mut level = visit.board.show(main, &mut versus, &mut shelves, seed);
    let kind = match (versus.source, &level) {
        (BoardSource::Nim, _) => Kind::Nim,
        (_, Some(level)) => level.start.kind(),
        (_, None) => Kind::Switching,
    };
    versus.set_kind(kind);
    let shown = versus.clone();
    parts.panel.show(|ui| {
        card(ui, |ui| {
            options::of_source(ui, &mut commands, &mut versus, &mut seeds, &mut visit.board);
            players::show(ui, &mut versus, kind);
            if let Some(level) = &mut level {
                first_move(ui, &mut versus, level);
            }
        });
    });
    visit.was_typing = surface.text_edit_focused();
    let level = level.filter(|_| versus == shown);
    let [left, right] = &mut row(&mut parts.foot);
    if Button::new(msg!("by-link"))
        .enabled(level.is_some())
        .show(left)
        && let Some(level) = &level
    {
        commands.trigger(Invite(level.clone()));
    }
    let start = Button::new(msg!("start")).primary();
    if start.enabled(level.is_some()).show(right)
        && let Some(level) = level
    {
        let mut session = Session::new(level, versus.seats(kind), now_seconds());
        if players::are_named(&versus, kind) {
            session = session.with_names(&versus.names);
        }
        commands.trigger(Start::new(session, Origin::Versus));
    }
    keep(&mut commands, versus, &shelves.settings().versus);
}

fn keep(commands: &mut Commands, versus: Versus, before: &Versus) {
    if versus != *before {
        commands.trigger(DataIntent::settings(move |it| {
            it.versus.clone_from(&versus)
        }));
    }
}

/// Puts the level on those terms.
fn first_move(ui: &mut Ui, versus: &mut Versus, level: &mut Level) {
    let kind = level.start.kind();
    if versus.source == BoardSource::Fresh {
        // Who starts is part of what makes it a win for the side that was asked for.
        let side = kind.side_label(level.start.to_move());
        label(ui, Type::Note, &msg!("moves-first", side = side));
    } else if let Some(start) = level.start.started_by(versus.first) {
        level.start = start;
        let words = msg!("moves-first", side = kind.side_label(Side::Green));
        if toggle(ui, &words, &mut (versus.first == Side::Green)) {
            versus.first = versus.first.other();
        }
    }
}

/// Of a fresh board, or of Nim.
fn draw_options(mut dialog: DialogBox, data: Res<Data>) {
    let mut versus = data.settings().versus.clone();
    dialog.show(&options::title(&versus), size::DIALOG, |ui, commands| {
        match versus.source {
            BoardSource::Nim => options::nim(ui, &mut versus.nim),
            _ => options::fresh(ui, &mut versus),
        }
        if Button::new(msg!("done")).primary().show(ui) {
            commands.trigger(Show(Dialog::Closed));
        }
    });
    keep(&mut dialog.commands, versus, &data.settings().versus);
}
